"""Words: the terms that recall matches on, and the names that a text mentions."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

import regex
import snowballstemmer

ENGLISH = "English"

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
_SCRIPTS = ("Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan")
# A letter of a script that sets no spaces between words, or, as in Korean, none before particles.
_JOINED = "[\\w&&[\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}" + "".join(rf"\p{{{name}}}" for name in _SCRIPTS) + "]]"
_WORD = regex.compile(rf"(?V1)({_JOINED}+)|([\w--{_JOINED}]+)")
# Marks that writers put in or leave out: accents, Arabic and Hebrew vowel points, and joiners.
_OPTIONAL = regex.compile(r"(?V1)(?<=[\p{Latin}\p{Greek}\p{Arabic}\p{Hebrew}])\p{Mn}+|[\p{DI}\N{ARABIC TATWEEL}]")


def is_english(language: str) -> bool:
    return regex.search(r"(?i)^en\b|^en_|\benglish\b", language) is not None


def terms(text: str, language: str = ENGLISH) -> list[str]:
    """The stems of a text's words. Where spaces do not part words, each pair of letters stands for one."""
    found: list[str] = []
    for joined, word in _WORD.findall(_folded(text)):
        if joined:
            found += _pairs(joined)
        elif stem := _stem(word, language):
            found.append(stem)
    return found


def _pairs(run: str) -> Iterator[str]:
    letters = regex.findall(r"\X", run)
    yield from map("".join, pairwise(letters))
    yield from letters if len(letters) == 1 else regex.findall(r"[\p{Han}\p{Hangul}]", run)  # often words alone


@lru_cache(maxsize=100_000)
def _stem(word: str, language: str) -> str:
    """Empty for the commonest English words."""
    if is_english(language):
        return "" if word in _COMMON else str(snowballstemmer.stemmer("english").stemWord(word))
    return word


def _folded(text: str) -> str:
    """One spelling for all cases, widths and optional marks."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", _OPTIONAL.sub("", text))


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
