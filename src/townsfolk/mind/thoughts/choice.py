"""A choice among the things that a game allows a person to do next."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import HOUR
from townsfolk.mind.dates import say_part_of_day, say_time
from townsfolk.mind.memory import NOTABLE
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.thought import Thought

INSTRUCTIONS = "Choose what a person does next, true to their character and to what is happening."
EXAMPLES = (
    (
        "Bo is gruff.\n- Bo likes darts\n- A storm is coming\nBo can: play darts; tie up the boat; eat",
        "Bo thinks: the storm could wreck my boat.\nSo Bo decides to tie up the boat",
    ),
)


@dataclass(frozen=True)
class Choice(Thought):
    purpose = "choice"

    options: tuple[str, ...]
    scene: tuple[str, ...] = ()

    @classmethod
    def of(cls, mind: Mind, options: tuple[str, ...], scene: tuple[str, ...], now: datetime) -> "Choice":
        lately = [m for m in mind.stream.latest(30) if m.kind != "seed" and m.line is None and now - m.time < HOUR]
        pressing = [m.id for m in lately if m.importance is None or mind.stream.importance(m) >= NOTABLE][:3]
        related = mind.recall(" ".join((*scene, *options)), now, 4, lambda m: m.line is None and m.id not in pressing)
        return cls(options, scene, evidence=(*reversed(related), *reversed(pressing)))

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        name, planned = mind.first, mind.plan.day.at(now)
        lines = [
            f"{mind.introduce()} It is {say_time(now)}, {say_part_of_day(now)}.",
            f"{name} meant to be {planned.text} at {planned.place}." if planned and planned.place else "",
            mind.list_memories(self.evidence, now),
            *(f"- {fact}" for fact in self.scene),
            f"{name} can: {'; '.join(self.options)}",
        ]
        blanks = (
            Blank("reason", f"{name} thinks:", length=100),
            Blank("choice", f"So {name} decides to", self.options),
        )
        return Prompt(INSTRUCTIONS, "\n".join(filter(None, lines)), blanks, EXAMPLES, creative=False)
