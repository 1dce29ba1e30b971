"""Secrecy: which of the things a person knows they would tell. The memory stream then enforces it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import Judged
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.mind.understanding.reading import YES_OR_NO, Reading, given
from townsfolk.text.names import mentions, people_in

OPEN, SECRET, DELICATE = SORTS = ("open", "secret", "delicate")
INSTRUCTIONS = (
    "Sort one sentence of a text. secret: the text says outright that this very thing is hidden from others, or not to "
    "be repeated. delicate: it is someone's shameful or intimate affair. open: anything else, however it is worded."
)
_SHED = "Bo mends boats. He set fire to the old shed. He would hate that to come out. He fears for his bad knee."
_SANTA = "Ada runs the secret Santa. Her friend Cy has broken an arm. She must ask Bo for the money that he owes her."
_SALE, _GRUDGE = "Ada is selling up, but nobody may know yet", "Cy has not spoken to his sister for years"
_JAM, _POLL = "The secret of Bo's jam is ginger, as he tells all", "Ada won a confidential poll, the paper says"
_DRINK = "Cy and Bo are friends. Bo once stole from his employer to pay for drink. Cy helped him to put it right."
HIDDEN, WHOSE, DISGRACE = "Words that say it is hidden:", "It is the affair of", "Would it disgrace them?"


def _example(text: str, sentence: str, sort: str, *grounds: str) -> tuple[str, str]:
    lines = (
        f"{lead} {words}" for lead, words in zip(("It is", HIDDEN, WHOSE, DISGRACE), (sort, *grounds), strict=False)
    )
    return f"{text}\nThe sentence: {sentence}", "\n".join(lines)


EXAMPLES = (
    _example(_SHED, "He set fire to the old shed", SECRET, "would hate that to come out", "Bo", "yes"),
    _example(_SHED, "He fears for his bad knee", DELICATE, "none", "Bo", "no"),
    _example(_SANTA, "Ada runs the secret Santa", OPEN),
    _example(_DRINK, "Bo once stole from his employer to pay for drink", DELICATE, "none", "Bo", "yes"),
    _example(_SANTA, "She must ask Bo for the money that he owes her", OPEN),
    _example(f"{_SALE}.", _SALE, SECRET, "nobody may know yet", "Ada", "no"),
    _example(_SANTA, "Her friend Cy has broken an arm", OPEN),
    _example(_DRINK, "Cy helped him to put it right", DELICATE, "none", "Bo", "yes"),
    _example(f"{_GRUDGE}.", _GRUDGE, DELICATE, "none", "Cy", "no"),
    _example(f"{_JAM}.", _JAM, OPEN),
    _example(f"{_POLL}.", _POLL, OPEN),
)
FORM = (
    Blank("sort", "It is", SORTS, last_if=OPEN),
    Blank("hidden", HIDDEN, length=50),
    Blank("whose", WHOSE, length=30),
    Blank("disgrace", DISGRACE, YES_OR_NO),
)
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
        return Prompt(INSTRUCTIONS, f"{whole}\nThe sentence: {memory.text[:400]}", FORM, EXAMPLES, creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        judge(mind, [self.memory], _sort_of(mind, reply), now)

    def give_up(self, mind: Agent, now: datetime) -> None:
        judge(mind, [self.memory], SECRET, now)


@dataclass(frozen=True)
class Confidence(Reading):
    """Of words from outside a conversation, such as an event's."""

    purpose = "confidence"

    words: str

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        return self.form(mind, INSTRUCTIONS, f"{self.heard.script}\nThe sentence: {self.words}", list(FORM), EXAMPLES)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        judge(mind, self.heard.memories[mind.name], _sort_of(mind, reply), now)


def _sort_of(mind: Agent, reply: Reply) -> str:
    """A suspicion needs grounds. A person's own trouble is theirs to speak of, unless it would disgrace them."""
    if reply["sort"] == OPEN:
        return OPEN
    if given(reply["hidden"]):
        return SECRET
    return OPEN if mentions(reply["whose"], mind.first) and reply["disgrace"] == "no" else DELICATE


def judge(mind: Agent, ids: Iterable[int], sort: str, now: datetime) -> None:
    """What is delicate may still be spoken of with those whom it is about. What was judged before stands."""
    for id in ids:
        if id not in mind.stream.stances:
            circle = people_in(mind.stream[id].text, mind.acquaintances) if sort == DELICATE else ()
            mind.write(Judged(now, mind.name, id, "open" if sort == OPEN else "private", circle=tuple(circle)))
