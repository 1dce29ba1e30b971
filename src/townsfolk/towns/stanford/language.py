"""The language of a simulation. Its files do not say, so it is asked for unless the text leaves no doubt."""

import regex

from townsfolk.errors import BadInput

_SCRIPTS = {"Japanese": r"[\p{Hiragana}\p{Katakana}]", "Korean": r"\p{Hangul}", "Chinese": r"\p{Han}"}  # kana first
_ENGLISH = r"\b(?:the|and|is|are|of|to|at|with|who|for|he|she|they|you)\b"  # about a quarter of English words
_ENOUGH = 12  # words, to tell


def language_of(text: str) -> str | None:
    """None is English."""
    letters, words = _count(r"\p{L}", text), _count(r"\p{L}+", text)
    counts = {language: _count(script, text) for language, script in _SCRIPTS.items()}
    if (eastern := sum(counts.values())) > letters / 5:  # names are often left in Latin letters
        return next(language for language, count in counts.items() if count > eastern / 10)
    if _count(r"\p{Latin}", text) < letters / 2 or (words >= _ENOUGH and _count(_ENGLISH, text) < words / 12):
        raise BadInput("These people are not described in English. Say what they speak, as in --language French.")
    return None


def _count(pattern: str, text: str) -> int:
    return len(regex.findall(pattern, text, regex.IGNORECASE))
