"""Words: the terms that recall matches on, and the names that a text mentions."""

import re
from collections.abc import Iterable
from functools import lru_cache

import snowballstemmer

_COMMON = frozenset(
    re.findall(
        r"\w+",
        """a about after all also am an and any are as at be been being but by can could d did do does for from
        had has have he her here hers him his how i if in into is it its just ll m me my of on or our re s she so
        t than that the their them then there these they this those to too us ve very was we were what when where
        which who whom why will with would you your""",
    )
)
_IRREGULAR = {"is": "am", "has": "have", "does": "do", "goes": "go"}
_NAME = re.compile(r"[\w-]+(?:['\u2019](?!s\b)\w+)?")
_stem = lru_cache(maxsize=50_000)(snowballstemmer.stemmer("english").stemWord)


def terms(text: str) -> list[str]:
    return [_stem(word) for word in re.findall(r"\w+", text.casefold()) if word not in _COMMON]


def first_name(name: str) -> str:
    """What friends call someone. A title such as "Dr." is no name, so it keeps the rest."""
    first = name.split()[0]
    if first.casefold() in ("a", "an", "the"):  # a persona, such as "a reporter"
        return name
    return name if first.endswith(".") or first in ("Mr", "Mrs", "Ms", "Miss", "Dr") else first


def mentions(text: str, name: str) -> bool:
    """Whether `text` has `name` as whole words, in any letter case and with or without a leading "the"."""
    name, text = _plain(name).removeprefix("the "), _plain(text)
    return name in text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) is not None


def people_in(text: str, names: Iterable[str]) -> list[str]:
    """Those named in full, or by a first name that only one of them has."""
    capitalised = {word for word in _NAME.findall(text) if not word.islower()}
    alike: dict[str, list[str]] = {}
    for name in names:
        if (first := next(iter(_NAME.findall(name)), "")) in capitalised:
            alike.setdefault(first, []).append(name)
    return [
        name
        for namesakes in alike.values()
        for name in namesakes
        if mentions(text, name) or (len(namesakes) == 1 and first_name(name) != name)
    ]


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DMS][rst]\.)(?<!Mrs\.)\s+(?=[^a-z])", text)


def phrase(text: str) -> str:
    """A model's words as a phrase that can follow "is": one sentence, with no capital or full stop. May be empty."""
    text = sentences(text.strip())[0].strip(" .,;:-*\"'")
    if not re.search(r"[^\W_]", text):
        return ""
    return text[0].lower() + text[1:] if re.match(r"[A-Z][a-z]+ing\b", text) else text


def _plain(text: str) -> str:
    return text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def first_person(text: str, name: str, alone: bool) -> str:
    """Turns "Ann has lost her hat" into "I have lost my hat". Pronouns change only if nobody else is spoken of."""

    def agreeing(match: re.Match[str]) -> str:
        verb = _IRREGULAR.get(match[1]) or re.sub(r"(?<=..)ies$", "y", match[1])
        return "I " + re.sub(r"(?<=ch|sh|ss)es$|(?<![sua])s$", "", verb)

    subject = rf"{re.escape(name)}|s?he" if alone else re.escape(name)
    text = re.sub(rf"\b(?:{re.escape(name)}'s{'|his|her(?= [a-z])' * alone})(?!\w)", "my", text)
    return re.sub(rf"\b(?:{subject}) ([a-z]+)", agreeing, text)
