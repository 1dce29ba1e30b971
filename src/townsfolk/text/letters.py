"""Letters of any script: which spellings are the same, and where a word or a sentence ends."""

import unicodedata
from functools import lru_cache

import regex

_SCRIPTS = ("Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan")
_LONG = "\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}"
# A letter of a script that sets no spaces between words, or, as in Korean, none before particles.
JOINED = rf"[\w&&[{_LONG}" + "".join(rf"\p{{{script}}}" for script in _SCRIPTS) + "]]"
SPACED = rf"[\w--{JOINED}]"
# The ends of sentences in East Asian, Indic, Arabic, Armenian, Ethiopic, Khmer and Burmese writing.
STOPS = "\u3002\uff61\uff01\uff1f\u0964\u0965\u06d4\u061f\u0589\u1362\u1367\u17d4\u104b"
SEMICOLONS = ";\uff1b\u061b\u1364"

_KATAKANA = rf"[\p{{Katakana}}{_LONG}]"
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Marks that writers put in or leave out: accents, and Arabic and Hebrew vowel points.
_OPTIONAL = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Arabic}\p{Hebrew}])\p{Mn}+|\N{ARABIC TATWEEL}")


def pattern(expression: str) -> regex.Pattern[str]:
    """A regular expression that may use JOINED and SPACED. Unlike in `re`, a vowel sign is part of its word."""
    return regex.compile(expression, regex.V1)


def regular(text: str) -> str:
    """One spelling for all widths and ways of composing a letter."""
    return text if text.isascii() else unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))


def bare(text: str) -> str:
    """One spelling for all cases too, with no optional marks."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _OPTIONAL.sub("", unicodedata.normalize("NFD", regular(text).casefold())))


RUN = pattern(f"{JOINED}+")
SYLLABLE = pattern(r"[\p{Han}\p{Hangul}]")  # which is often a word alone
_GAP = pattern(rf"(?<={JOINED})[ \u30fb\u00b7](?={JOINED})")
_WITHIN_A_WORD = pattern(rf"(?<={SPACED}){SPACED}|(?<={_KATAKANA}){_KATAKANA}|\p{{M}}")


def split_at(name: str, text: str) -> list[str]:
    """What is left of `text` around each `name` that is not within a word that is seen to go on."""
    parts, start = [], 0
    for found in _spelling(name).finditer(text, overlapped=True):
        if found.start() >= start and not any(_WITHIN_A_WORD.match(text, edge) for edge in found.span()):
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]


@lru_cache(maxsize=40_000)
def _spelling(name: str) -> regex.Pattern[str]:
    """A gap between joined letters may be left out."""
    return pattern(r"[ \u30fb\u00b7]?".join(map(regex.escape, _GAP.split(name))))
