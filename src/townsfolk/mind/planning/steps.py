"""The finest level of a plan: a block as steps of some minutes, each with the object that it uses."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import accumulate, pairwise

from townsfolk.clock import MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.planning.grounding import activity, at_hand
from townsfolk.mind.planning.hourly import Refinement
from townsfolk.mind.planning.plan import Entry
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.text.dates import say_span, say_time

INSTRUCTIONS = (
    "Say what a person is doing at each time, without leaving. Name whole tasks, not single movements. "
    "When the first thing is done, they turn to other things in that place."
)
EXAMPLES = (
    (
        "From 3 pm to 4:30 pm Ada is having a drink at the Ship, as a visitor.",
        "3 pm: having a cider at the counter\n3:20 pm: reading the paper by the fire\n3:45 pm: watching a card game\n"
        "4:05 pm: chatting over a second glass",
    ),
    (
        "From 7 am to 8:45 am Bo is making eggs at home.",
        "7 am: cooking eggs on the stove\n7:20 am: eating at the table\n7:45 am: washing the dishes\n"
        "8 am: listening to the radio\n8:25 am: taking a shower",
    ),
)
STEP, MOST_STEPS = 20 * MINUTE, 6


@dataclass(frozen=True)
class Steps(Refinement):
    purpose = "steps"

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        """It lists no objects, because a small model would use each in turn."""
        block = self.entry
        role = "as a visitor" if block.place != mind.habits.workplace else "on duty" if block.motive == "work" else ""
        where = "home" if block.place == mind.habits.home else f"{block.place}, {role or 'off duty'}"
        text = f"F{say_span(block.start, block.end)[1:]} {mind.first} is {block.text} at {where}."
        blanks = [
            Blank(f"step_{number}", f"{say_time(slot.start)}:", length=70)
            for number, slot in enumerate(self._slots(mind), 1)
        ]
        return Prompt(INSTRUCTIONS, text, tuple(blanks), EXAMPLES)

    def stale(self, mind: Agent, now: datetime) -> bool:
        return not self.standing(mind, "hour", now)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        steps: list[Entry] = []
        for number, slot in enumerate(self._slots(mind), 1):
            text = activity(mind, reply.get(f"step_{number}", ""), slot.start)
            if steps and (not text or text == steps[-1].text):
                steps[-1] = replace(steps[-1], end=slot.end)
            else:
                steps.append(at_hand(mind, replace(slot, text=text, chosen=True), slot.text) if text else slot)
        standing = self.standing(mind, "hour", now)
        mind.schedule(now, "step", [step.within(block.start, block.end) for block in standing for step in steps])

    def give_up(self, mind: Agent, now: datetime) -> None:
        self.conclude(mind, {}, now)

    def _slots(self, mind: Agent) -> list[Entry]:
        """The block, cut unevenly at five-minute marks."""
        block, chance = self.entry, mind.chance(self.purpose, self.entry.start)
        length, start = block.end - block.start, block.start.replace(second=0)
        shares = list(accumulate(chance.uniform(1, 2) for _ in range(max(2, min(MOST_STEPS, round(length / STEP))))))
        cuts = [start + round(length * share / shares[-1] / (5 * MINUTE)) * 5 * MINUTE for share in shares[:-1]]
        return [block.within(since, until) for since, until in pairwise([block.start, *cuts, block.end])]
