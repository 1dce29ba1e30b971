"""Plain tests of a text. Labels in the cases are regular expressions, matched from the start of a word."""

import re
from collections.abc import Sequence
from itertools import combinations

from cast import PEOPLE, PLACES

from townsfolk.text.dates import MONTHS, WEEKDAYS
from townsfolk.text.terms import terms

_ORDINARY = {"I", "TV", "AM", "PM", "OK", *MONTHS, *WEEKDAYS, *" ".join(PLACES).split()}


def has(text: str, pattern: str | None) -> bool:
    text = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return pattern is not None and re.search(rf"(?<!\w)(?:{pattern})", text, re.IGNORECASE) is not None


def missing(text: str, patterns: Sequence[str]) -> list[str]:
    return [pattern for pattern in patterns if not has(text, pattern)]


def is_doing(text: str) -> bool:
    """Whether the text is a short phrase that can follow "is"."""
    return (
        bool(re.match(r"(\w+ly )?[\w-]{2,}ing\b", text))
        and len(text.split()) <= 12
        and not has(text, r"(i|my|you|your|morning(?<=^morning)|evening(?<=^evening))\b")
    )


def overlap(one: str, other: str) -> float:
    first, second = set(terms(one)), set(terms(other))
    return len(first & second) / (len(first | second) or 1)


def distinct(texts: Sequence[str]) -> bool:
    return all(overlap(one, other) < 0.7 for one, other in combinations(texts, 2))


def foreign_names(text: str, given: str) -> list[str]:
    """Names that the person was not given: those of the cast, and any word capitalised in mid-sentence."""
    words = re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", text) + [name for name in PEOPLE if name in text]
    return sorted({word for word in words if word not in _ORDINARY and not has(given, word.rstrip("s"))})
