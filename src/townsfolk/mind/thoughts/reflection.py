"""Reflection: recent memories raise questions, and what is recalled for each gives an insight that cites it.

Insights are memories, and can be cited in turn, which grows trees.
"""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import MINUTE
from townsfolk.mind.memory import Memory
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.mind.words import sentences

QUESTION_INSTRUCTIONS = (
    "Read a person's recent memories. Ask three short, different questions about the people in them."
)
INSIGHT_INSTRUCTIONS = "From the memories, draw one short conclusion that answers the question. Add no new facts."
RECENT, SHOWN, CITED = 100, 10, 4


def _weighty(memory: Memory) -> bool:
    return memory.line is None and memory.kind != "plan"


@dataclass(frozen=True)
class Questions(Thought):
    purpose = "questions"
    takes = 30 * MINUTE

    @classmethod
    def of(cls, mind: Mind) -> "Questions":
        recent = [memory for memory in mind.stream.latest(RECENT) if _weighty(memory) and memory.kind != "seed"]
        chosen = sorted(recent, key=mind.stream.importance, reverse=True)[:SHOWN]
        return cls(evidence=tuple(sorted(memory.id for memory in chosen)))

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        text = f"{mind.name} remembers:\n{mind.list_memories(self.evidence, now)}"
        blanks = tuple(Blank(f"question_{number}", f"Question {number}:", length=100) for number in (1, 2, 3))
        return Prompt(QUESTION_INSTRUCTIONS, text, blanks)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        for question in dict.fromkeys(sentences(value)[0] for value in reply.values()):
            if evidence := mind.recall(question, now, CITED, _weighty):
                mind.ask(Insight(question, evidence=evidence), now)


@dataclass(frozen=True)
class Insight(Thought):
    purpose = "insight"
    takes = 30 * MINUTE

    question: str

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        text = f"{mind.name} remembers:\n{mind.list_memories(self.evidence, now)}\nQuestion: {self.question}"
        blanks = (Blank("insight", f"{mind.first} realises that", length=160),)
        return Prompt(INSIGHT_INSTRUCTIONS, text, blanks, creative=False)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        text = f"{mind.name} thinks that {sentences(reply['insight'])[0]}"
        held = mind.recall(text, now, 1, lambda memory: memory.kind == "reflection")
        if all(like < 0.93 for like in mind.meanings.likeness(text, [mind.stream[id].text for id in held])):
            importance = max(mind.stream.importance(mind.stream[id]) for id in self.evidence)
            mind.remember(now, "reflection", text, max(importance - 1, 4), self.evidence)
