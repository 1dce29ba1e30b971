"""Doubt: when news bears on something that a person already holds, they weigh the two, and may drop either."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import MINUTE
from townsfolk.mind.memory import NOTABLE, Judged, Memory
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought

INSTRUCTIONS = "Say whether the later news agrees with the earlier, or contradicts it."
EXAMPLES = (
    (
        "Earlier: the ferry is out of service.\nLater: the ferry is running as usual.",
        "The later news contradicts it",
    ),
    ("Earlier: Bo is opening a shop.\nLater: Bo's new shop will sell rope.", "The later news agrees with it"),
)
SAME_SUBJECT, SAME_CLAIM = 0.55, 0.92


@dataclass(frozen=True)
class Doubt(Thought):
    purpose = "doubt"
    takes = 5 * MINUTE

    earlier: int
    later: int

    @classmethod
    def raised_by(cls, mind: Mind, news: Memory) -> "Doubt | None":
        def held(memory: Memory) -> bool:
            claim = memory.kind in ("seed", "conversation", "whisper") and memory.line is None
            believed = mind.stream.stances.get(memory.id) != "doubted"
            return claim and believed and memory.time < news.time and mind.stream.importance(memory) >= NOTABLE

        for id in mind.recall(claim(news), news.time, 1, held):
            if SAME_SUBJECT <= mind.meanings.likeness(claim(news), [claim(mind.stream[id])])[0] < SAME_CLAIM:
                return cls(id, news.id, evidence=(id, news.id))
        return None

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        text = f"Earlier: {claim(mind.stream[self.earlier])}\nLater: {claim(mind.stream[self.later])}"
        blanks = (Blank("verdict", "The later news", ("agrees with it", "contradicts it")),)
        return Prompt(INSTRUCTIONS, text, blanks, EXAMPLES, creative=False)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        if reply["verdict"] == "contradicts it":
            # Hearsay gives way to later hearsay, but not what a person knows at first hand.
            hearsay = mind.stream[self.earlier].kind == "conversation" or mind.stream[self.later].kind == "whisper"
            dropped, kept = (self.earlier, self.later) if hearsay else (self.later, self.earlier)
            mind.write(Judged(now, mind.name, dropped, "doubted", kept))


def claim(memory: Memory) -> str:
    """What a memory asserts, whoever said it."""
    return memory.text.split(" said that ", 1)[-1][:400]
