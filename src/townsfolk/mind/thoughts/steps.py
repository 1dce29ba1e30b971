"""The finest level of a plan: a block as steps of some minutes, each with the object that it uses."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import accumulate, pairwise

from townsfolk.clock import MINUTE
from townsfolk.mind.mind import Mind
from townsfolk.mind.plan import Entry
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thoughts.hours import Refinement
from townsfolk.mind.whereabouts import activity, at_hand

INSTRUCTIONS = "List the small steps of an activity, in order. Each takes a few words and happens in that place."
EXAMPLES = (
    ("Bo is making breakfast at home.", "1. frying eggs on the stove\n2. eating at the table\n3. washing up"),
    (
        "Ada is serving customers at the Ship.",
        "1. pouring a round of beer\n2. joking with a regular\n3. wiping down the counter\n4. counting the change",
    ),
)
MOST_STEPS = 6


@dataclass(frozen=True)
class Steps(Refinement):
    purpose = "steps"

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        block = self.entry
        where = "home" if block.place == mind.habits.home else block.place
        text = f"{mind.first} is {block.text} at {where}."  # no list of objects: a small model would use each in turn
        count = max(2, min(MOST_STEPS, round((block.end - block.start) / (18 * MINUTE))))
        blanks = tuple(Blank(f"step_{number}", f"{number}.", length=70) for number in range(1, count + 1))
        return Prompt(INSTRUCTIONS, text, blanks, EXAMPLES)

    def stale(self, mind: Mind, now: datetime) -> bool:
        return not self.standing(mind, "hour", now)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        block, chance = self.entry, mind.chance(self.purpose, now)
        texts = [text for text in dict.fromkeys(activity(mind, words, block.start) for words in reply.values()) if text]
        if not texts:
            return self.give_up(mind, now)
        shares = list(accumulate(chance.uniform(1, 2) for _ in texts))
        minutes = (block.end - block.start) // MINUTE
        cuts = [block.start + round(minutes * share / shares[-1]) * MINUTE for share in shares[:-1]]
        steps = [
            at_hand(mind, replace(block, start=start, end=end, text=text, chosen=True))
            for text, (start, end) in zip(texts, pairwise([block.start, *cuts, block.end]), strict=True)
        ]
        standing = self.standing(mind, "hour", now)
        return mind.paint(now, "step", [step.within(b.start, b.end) for b in standing for step in steps])

    def give_up(self, mind: Mind, now: datetime) -> None:
        mind.paint(now, "step", self.standing(mind, "hour", now))
