"""Importance: how much a memory matters. Rated once, in words, with no persona in the prompt."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import EMERGENCY, NEWS, ORDINARY, UNRATED
from townsfolk.mind.memory.stream import Rated
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought

SCALE = {
    "ordinary": ORDINARY,
    "news": NEWS,
    "emergency": EMERGENCY,
}  # a small model's numbers are noise; its words are not
INSTRUCTIONS = (
    "Sort each item. ordinary: daily life, jobs, habits, family and small talk. "
    "news: something new or coming that people would talk about. emergency: danger, injury or death."
)
EXAMPLE = (
    "Go through them.",
    "Bo is sweeping the floor: ordinary\nAda is holding a sale next week: news\n"
    "Cy is married to Ada, who keeps bees: ordinary\nBo fell off a ladder and cannot move: emergency\n"
    "Cy owns the mill and worries about Bo: ordinary\nAda said that she lost her job: news\n"
    "Bo is checking the ropes: ordinary",
)


@dataclass(frozen=True)
class Importance(Thought):
    purpose = "importance"

    memories: tuple[int, ...]

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        # Each item leads its own blank: a small model loses its place in a numbered list.
        blanks = [
            Blank(f"item_{number}", f"{mind.stream[id].text[:300].rstrip('.')}:", tuple(SCALE))
            for number, id in enumerate(self.memories, 1)
        ]
        return Prompt(INSTRUCTIONS, EXAMPLE[0], tuple(blanks), (EXAMPLE,), creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        for number, id in enumerate(self.memories, 1):
            if id in mind.stream.unrated:
                mind.write(Rated(now, mind.name, id, SCALE.get(reply.get(f"item_{number}", ""), UNRATED)))

    def give_up(self, mind: Agent, now: datetime) -> None:
        self.conclude(mind, {}, now)
