"""Terms: the stems of words, on which recall matches."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import snowballstemmer

from townsfolk.text.letters import JOINED, SPACED, SYLLABLE, bare, pattern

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
_WORD = pattern(rf"({JOINED}+)|({SPACED}+)")
_LETTER = pattern(r"\X")


def is_english(language: str) -> bool:
    return re.search(r"^en(?![a-z])|\benglish\b", language, re.IGNORECASE) is not None


def terms(text: str, language: str = ENGLISH) -> list[str]:
    """The stems of a text's words. Where spaces do not part words, each pair of letters stands for one."""
    if text.isascii():  # the same, at a third of the cost
        return [stem for word in re.findall(r"\w+", text.lower()) if (stem := _stem(word, language))]
    found: list[str] = []
    for joined, word in _WORD.findall(bare(text)):
        if joined:
            found += _pairs(joined)
        elif stem := _stem(word, language):
            found.append(stem)
    return found


def _pairs(run: str) -> Iterator[str]:
    letters = _LETTER.findall(run)
    yield from map("".join, pairwise(letters))
    yield from letters if len(letters) == 1 else SYLLABLE.findall(run)


@lru_cache(maxsize=100_000)
def _stem(word: str, language: str) -> str:
    """Empty for the commonest English words. In a language with no stemmer, the word itself."""
    if is_english(language):
        return "" if word in _COMMON else str(snowballstemmer.stemmer("english").stemWord(word))
    known = set(re.findall(r"\w+", language.lower())).intersection(snowballstemmer.algorithms())
    return str(snowballstemmer.stemmer(min(known)).stemWord(word)) if known else word
