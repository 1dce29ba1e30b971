"""The gate before an interview: whether a person has anything to go on when asked what they know.

A small model told to admit ignorance denies what it knows, and otherwise invents. So code looks for the question's
subject in what was recalled. It sees only the question, and lets every question of opinion through.
"""

import re
from collections.abc import Iterable

from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import NOTABLE, MemoryRecord
from townsfolk.text.letters import pattern
from townsfolk.text.names import mentions
from townsfolk.text.terms import terms

_ASKS_FOR_KNOWLEDGE = re.compile(
    r"(?:\b(?:have|had|did|do|are|were) you (?:ever |already |happen to )?(?:heard?|know|aware|met)"
    r"(?: anything| any news| the news)?(?: about| of| that| who| if| whether)?"
    r"|^who told you(?: about| that)?|^(?:who is|who's|is there|was there))\b(?P<subject>[^?]+)",
    re.IGNORECASE,
)
_ASKS_FOR_OPINION = re.compile(
    r"\b(you|your|yourself|think|feel|opinion|believe|should|would|could|most|least|best|worst|the \w{3,}est|good)\b",
    re.IGNORECASE,
)
_WORD = pattern(r"\w+")
_VAGUE = frozenset(terms("anything something anyone someone lately recently yet going happening happened town"))
BEARS = 0.78  # a memory's likeness to the subject, plus the match of the subject's least matched word


def subject_of(question: str) -> str | None:
    """What a question of knowledge is about. Any other question has no subject."""
    asked = _ASKS_FOR_KNOWLEDGE.search(question)
    if not asked or _ASKS_FOR_OPINION.search(asked["subject"]):
        return None
    return asked["subject"].strip(" .!") if _words(asked["subject"]) else None


def acquaintances_in(mind: Agent, subject: str) -> list[str]:
    """Those whom the subject names and nothing more, as in "Ada" or "Ada Lee"."""
    return [name for name in mind.acquaintances if mentions(name, subject)]


def bearing_on(mind: Agent, subject: str, recalled: Iterable[int]) -> tuple[int, ...]:
    return tuple(id for id in recalled if _bears_on(mind, mind.stream[id], subject))


def spelt_out(memory: MemoryRecord, subject: str) -> bool:
    return not _missing(memory, subject)


def _bears_on(mind: Agent, memory: MemoryRecord, subject: str) -> bool:
    """Other words for the same thing will do, but not for a name, nor in an everyday sight."""
    if not (missing := _missing(memory, subject)):
        return True
    everyday = memory.kind == "observation" and mind.stream.importance(memory) < NOTABLE
    if everyday or any(word[0].isupper() for word in missing):
        return False
    words = [word.casefold() for word in _words(memory.text)]
    weakest = min(max(mind.embeddings.similarity(word, words), default=0) for word in missing)
    return mind.embeddings.similarity(subject, [memory.claim])[0] + weakest >= BEARS


def _missing(memory: MemoryRecord, subject: str) -> list[str]:
    present = set(terms(memory.text))
    return [word for word in _words(subject) if not present.issuperset(terms(word))]


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if not _VAGUE.issuperset(terms(word))]
