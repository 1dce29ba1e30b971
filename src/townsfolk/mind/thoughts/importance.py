"""Importance: how much a memory matters. Rated once, in words, with no persona in the prompt."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.memory import UNRATED, Rated
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought

BATCH = 10
SCALE = {"routine": 2, "interesting": 6, "serious": 9}  # a small model's numbers are noise; its words are not
INSTRUCTIONS = (
    "Rate each item. routine: daily life, habits and small talk. "
    "interesting: news, events and plans that people would talk about. serious: danger, loss or crisis."
)
EXAMPLE = (
    "1. Bo is sweeping the floor\n2. Ada is opening a new shop next week\n3. Cy likes tea\n"
    "4. Bo fell off a ladder and cannot move\n5. Ada is talking with Cy",
    "1. routine\n2. interesting\n3. routine\n4. serious\n5. routine",
)


@dataclass(frozen=True)
class Importance(Thought):
    purpose = "importance"

    memories: tuple[int, ...]

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        numbered = list(enumerate(self.memories, 1))
        items = "\n".join(f"{number}. {mind.stream[id].text[:300]}" for number, id in numbered)
        blanks = tuple(Blank(f"item_{number}", f"{number}.", tuple(SCALE)) for number, _ in numbered)
        return Prompt(INSTRUCTIONS, items, blanks, (EXAMPLE,), creative=False)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        for number, id in enumerate(self.memories, 1):
            if id in mind.stream.unrated:
                mind.write(Rated(now, mind.name, id, SCALE.get(reply.get(f"item_{number}", ""), UNRATED)))

    def give_up(self, mind: Mind, now: datetime) -> None:
        self.conclude(mind, {}, now)
