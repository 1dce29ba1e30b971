"""Secrecy: which of the things a person knows they would tell. The memory stream then enforces it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import OPEN_ODDS
from townsfolk.mind.memory.stream import Judged
from townsfolk.mind.prompt import Blank, Prompt, Reply, odds_of
from townsfolk.mind.thought import Thought
from townsfolk.mind.understanding.reading import Reading
from townsfolk.text.names import people_in

OPEN, SECRET, DELICATE = SORTS = ("open", "secret", "delicate")
INSTRUCTIONS = (
    "Sort each sentence, going by the whole text. secret: the text says that it is hidden, told in confidence or not "
    "to be repeated. delicate: it is someone else's intimate trouble, such as illness, debt, crime, sex or disgrace. "
    "open: anything else, however it is worded."
)
EXAMPLES = (
    (
        "Bo mends boats. He set fire to the old shed. He would hate that to come out. He worries about his knee.",
        '"Bo mends boats" is open\n"He set fire to the old shed" is secret\n'
        '"He would hate that to come out" is secret\n"He worries about his knee" is open',
    ),
    (
        "Ada runs the secret Santa. Her friend Cy has a new puppy. She needs to ask Bo for the money he owes her.",
        '"Ada runs the secret Santa" is open\n"Her friend Cy has a new puppy" is open\n'
        '"She needs to ask Bo for the money he owes her" is open',
    ),
    (
        "Cy and Bo are old friends. Bo told Cy about his drinking. Cy has stood by him through it. Cy likes darts.",
        '"Cy and Bo are old friends" is open\n"Bo told Cy about his drinking" is delicate\n'
        '"Cy has stood by him through it" is delicate\n"Cy likes darts" is open',
    ),
    (
        "Ada is selling her shop but nobody may know yet. It is no secret that she cannot stand Cy. She fears old age.",
        '"Ada is selling her shop but nobody may know yet" is secret\n'
        '"It is no secret that she cannot stand Cy" is open\n"She fears old age" is open',
    ),
)


@dataclass(frozen=True)
class Discretion(Thought):
    """Of one's own seeds, sights and inner voice."""

    purpose, version = "discretion", 1

    memories: tuple[int, ...]

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        stream, rows = mind.stream, [mind.stream.rows[id] for id in self.memories]
        neighbours = stream.memories[max(rows[0] - 2, 0) : rows[0]] + stream.memories[rows[-1] + 1 : rows[-1] + 3]
        seeds = [memory.id for memory in neighbours if memory.kind == "seed" == stream[self.memories[0]].kind]
        whole = " ".join(f"{stream[id].text[:400].rstrip('.')}." for id in sorted({*self.memories, *seeds}))
        return Prompt(INSTRUCTIONS, whole, tuple(self._blanks(mind)), EXAMPLES, creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        for id, blank in zip(self.memories, self._blanks(mind), strict=True):
            judge(mind, [id], sort_of(reply, blank), now)

    def give_up(self, mind: Agent, now: datetime) -> None:
        for id in self.memories:
            judge(mind, [id], SECRET, now)

    def _blanks(self, mind: Agent) -> list[Blank]:
        return [_sorting(f"item_{number}", mind.stream[id].text) for number, id in enumerate(self.memories, 1)]


@dataclass(frozen=True)
class Confidence(Reading):
    """Of words from outside a conversation, such as an event's."""

    purpose = "confidence"

    words: str

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        return self.form(mind, INSTRUCTIONS, self.heard.script, [_sorting("item_1", self.words)], EXAMPLES)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        judge(mind, self.heard.memories[mind.name], sort_of(reply, _sorting("item_1", self.words)), now)


def sort_of(reply: Reply, blank: Blank) -> str:
    if odds_of(reply, blank) >= OPEN_ODDS:
        return OPEN
    return DELICATE if reply[blank.name] == DELICATE else SECRET


def judge(mind: Agent, ids: Iterable[int], sort: str, now: datetime) -> None:
    """What is delicate may still be spoken of with those whom it is about. What was judged before stands."""
    for id in ids:
        if id not in mind.stream.stances:
            circle = people_in(mind.stream[id].text, mind.acquaintances) if sort == DELICATE else ()
            mind.write(Judged(now, mind.name, id, "open" if sort == OPEN else "private", circle=tuple(circle)))


def _sorting(name: str, sentence: str) -> Blank:
    return Blank(name, f'"{sentence[:400].rstrip(".")}" is', SORTS, odds=True)
