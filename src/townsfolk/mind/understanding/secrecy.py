"""Secrecy: which of the things a person knows they would tell. The memory stream then enforces it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import Judged
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.mind.understanding.reading import Reading
from townsfolk.text.names import people_in

OPEN, SECRET, DELICATE = SORTS = ("open", "secret", "delicate")
INSTRUCTIONS = (
    "Sort one sentence of a text. secret: the text says outright that this very thing is hidden from others, or not to "
    "be repeated. delicate: it is another person's shameful or intimate affair. open: anything else, including the "
    "person's own worries, wishes, errands, grudges and ailments."
)
_SHED = "Bo mends boats. He set fire to the old shed. He would hate that to come out. He fears for his bad knee."
_SANTA = "Ada runs the secret Santa. Her friend Cy has broken an arm. She must ask Bo for the money that he owes her."
_DRINK = "Cy and Bo are friends. Bo once stole from his employer to pay for drink. Cy helped him to put it right."
EXAMPLES = tuple(
    (f"{text}\nThe sentence: {sentence}", f"It is {sort}")
    for text, sentence, sort in (
        (_SHED, "He set fire to the old shed", SECRET),
        (_SHED, "He fears for his bad knee", OPEN),
        (_SANTA, "Ada runs the secret Santa", OPEN),
        (_DRINK, "Bo once stole from his employer to pay for drink", DELICATE),
        (_SANTA, "She must ask Bo for the money that he owes her", OPEN),
        ("Ada is selling up, but nobody may know yet.", "Ada is selling up, but nobody may know yet", SECRET),
        (_SANTA, "Her friend Cy has broken an arm", OPEN),
        (_DRINK, "Cy helped him to put it right", DELICATE),
        ("Cy has never forgiven Ada, and avoids her.", "Cy has never forgiven Ada, and avoids her", OPEN),
    )
)
SORTING = Blank("sort", "It is", SORTS)
PARAGRAPH = 10  # seeds that are read together, so that their prompts share a prefix


@dataclass(frozen=True)
class Discretion(Thought):
    """Of one's own seeds, sights and inner voice."""

    purpose, version = "discretion", 1

    memory: int

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        """A seed is read among its neighbours."""
        memory, first = mind.stream[self.memory], mind.stream.rows[self.memory] // PARAGRAPH * PARAGRAPH
        around = mind.stream.memories[max(first - 1, 0) : first + PARAGRAPH + 1]
        context = [it for it in around if it.kind == "seed"] if memory.kind == "seed" else [memory]
        whole = " ".join(f"{it.text[:400].rstrip('.')}." for it in context)
        return Prompt(INSTRUCTIONS, f"{whole}\nThe sentence: {memory.text[:400]}", (SORTING,), EXAMPLES, creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        judge(mind, [self.memory], reply["sort"], now)

    def give_up(self, mind: Agent, now: datetime) -> None:
        judge(mind, [self.memory], SECRET, now)


@dataclass(frozen=True)
class Confidence(Reading):
    """Of words from outside a conversation, such as an event's."""

    purpose = "confidence"

    words: str

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        return self.form(mind, INSTRUCTIONS, f"{self.heard.script}\nThe sentence: {self.words}", [SORTING], EXAMPLES)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        judge(mind, self.heard.memories[mind.name], reply["sort"], now)


def judge(mind: Agent, ids: Iterable[int], sort: str, now: datetime) -> None:
    """What is delicate may still be spoken of with those whom it is about. What was judged before stands."""
    for id in ids:
        if id not in mind.stream.stances:
            circle = people_in(mind.stream[id].text, mind.acquaintances) if sort == DELICATE else ()
            mind.write(Judged(now, mind.name, id, "open" if sort == OPEN else "private", circle=tuple(circle)))
