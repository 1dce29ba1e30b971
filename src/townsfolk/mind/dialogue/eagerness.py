"""Eagerness: of all that a person could tell, the one thing that they most want to, chosen afresh each day."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.topics import tellable, weight
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.records import Eager
from townsfolk.mind.thought import Thought

INSTRUCTIONS = "Pick the one piece of news that a person most wants other people to hear."
EXAMPLE = (
    "- Bo quarrelled with Cy\n- Bo needs volunteers to clean the beach\n- Bo is mending a clock",
    "Most of all, Bo wants people to hear that Bo needs volunteers to clean the beach",
)


@dataclass(frozen=True)
class Eagerness(Thought):
    purpose = "eagerness"

    @classmethod
    def of(cls, mind: Agent, now: datetime) -> "Eagerness":
        news = [memory for memory in tellable(mind) if weight(mind, memory, now) > 3]
        best = sorted(news, key=lambda memory: (weight(mind, memory, now), memory.id), reverse=True)[:7]
        return cls(evidence=tuple(sorted(memory.id for memory in best)), by=mind.plan.waking(now))

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blank = Blank("news", f"Most of all, {mind.first} wants people to hear that", length=70)
        return Prompt(INSTRUCTIONS, mind.list_memories(self.evidence, now), (blank,), (EXAMPLE,), creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        similarity = mind.embeddings.similarity(reply["news"], [mind.stream[id].text for id in self.evidence])
        mind.write(Eager(now, mind.name, self.evidence[similarity.index(max(similarity))]))


def choose_news(mind: Agent, now: datetime) -> None:
    """The model is asked only if there is a choice."""
    thought = Eagerness.of(mind, now)
    if len(thought.evidence) > 1:
        mind.ask(thought, now)
    elif thought.evidence:
        mind.write(Eager(now, mind.name, thought.evidence[0]))
