"""Words: the terms that recall matches on, and the names that a text mentions."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

import snowballstemmer

from townsfolk.mind.letters import JOINED, SPACED, STOPS, bare, pattern, regular, split_at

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
_WORD = pattern(rf"({JOINED}+)|({SPACED}+)")
_PIECE = pattern(rf"{JOINED}|{SPACED}+")
_NAME = pattern(rf"[{SPACED}\-]+(?:['\u2019](?!s\b){SPACED}+)?")
_LETTER = pattern(r"\X")
_SYLLABLE = pattern(r"[\p{Han}\p{Hangul}]")  # which is often a word alone
_RUN = pattern(f"{JOINED}+")
_BREAK = pattern(
    r"(?<=[.!?])(?<!\b\p{Lu}\.)(?<!\b[DMS][rst]\.)(?<!Mrs\.)\s+(?=\P{Ll})"
    rf"|(?<=[{STOPS}])\s*(?=[^\s{STOPS}\p{{Pe}}\p{{Pf}}\"])"
)
_UNFINISHED = pattern(rf"(?r)[^\s{JOINED}{STOPS}]*$")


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
    yield from letters if len(letters) == 1 else _SYLLABLE.findall(run)


@lru_cache(maxsize=100_000)
def _stem(word: str, language: str) -> str:
    """Empty for the commonest English words. In a language with no stemmer, the word itself."""
    if is_english(language):
        return "" if word in _COMMON else str(snowballstemmer.stemmer("english").stemWord(word))
    known = set(re.findall(r"\w+", language.lower())).intersection(snowballstemmer.algorithms())
    return str(snowballstemmer.stemmer(min(known)).stemWord(word)) if known else word


def count_words(text: str) -> int:
    """Where spaces do not part words, two letters are taken for one."""
    return max(len(text.split()), sum(map(len, _RUN.findall(text))) // 2)


def finished(text: str) -> str:
    """A text that is still being written, less a last word that may go on."""
    return _UNFINISHED.sub("", text, count=1).rstrip()


def first_name(name: str) -> str:
    """What friends call someone. A title such as "Dr." is no name, so it keeps the rest."""
    first = name.split()[0]
    if first.casefold() in ("a", "an", "the") or _SYLLABLE.fullmatch(first):  # a persona, or a surname alone
        return name
    return name if first.endswith(".") or first in ("Mr", "Mrs", "Ms", "Miss", "Dr") else first


def mentions(text: str, name: str) -> bool:
    """Whether `text` has `name` as whole words, in any letter case and with or without a leading "the"."""
    name, text = _plain(name).removeprefix("the "), _plain(text)
    return (name in text or not name.isascii()) and len(split_at(name, text)) > 1


def people_in(text: str, names: Iterable[str]) -> list[str]:
    """Those named in full, or by a first name that only one of them has."""
    capitalised = _capitalised(text)
    alike: dict[str, list[str]] = {}
    joined = []
    for name in names:
        if _is_joined(name):
            joined.append(name)
        elif (first := _first_word(name)) in capitalised:
            alike.setdefault(first, []).append(name)
    return [
        name
        for namesakes in alike.values()
        for name in namesakes
        if mentions(text, name) or (len(namesakes) == 1 and first_name(name) != name)
    ] + _joined_names_in(text, joined)


def short_forms(name: str) -> tuple[str, ...]:
    """The parts of a name by which `people_in` may find it."""
    return _parts(name) if _is_joined(name) else (_first_word(name),)


def pieces(text: str) -> tuple[str, ...]:
    """Its words and joined letters. A text that mentions a name has the name's pieces in a row."""
    return tuple(_PIECE.findall(_plain(text)))


@lru_cache(maxsize=8192)
def _capitalised(text: str) -> frozenset[str]:
    return frozenset(word for word in _NAME.findall(regular(text)) if not word.islower())


def _is_joined(name: str) -> bool:
    return not name.isascii() and _RUN.match(regular(name)) is not None


@lru_cache(maxsize=20_000)
def _first_word(name: str) -> str:
    return next(iter(_NAME.findall(regular(name))), "")


def _joined_names_in(text: str, names: list[str]) -> list[str]:
    """With no spaces or capitals to go by, the longest name is meant. Either part of a name may be the familiar one."""
    if not names:
        return []
    text, bearers = _plain(text), dict[str, list[str]]()
    for name in names:
        for part in _parts(name):
            bearers.setdefault(part, []).append(name)
    bearers |= {_plain(name): [name] for name in names}
    found = set()
    for called in sorted((called for called in bearers if called[0] in text), key=len, reverse=True):
        text = "\n".join(around := split_at(called, text))
        if around[1:] and len(bearers[called]) == 1:
            found.add(bearers[called][0])
    return [name for name in names if name in found]


@lru_cache(maxsize=20_000)
def _parts(name: str) -> tuple[str, ...]:
    """A Chinese or Korean name of three syllables has its given name last. One letter is too little to go by."""
    parts = _RUN.findall(name := _plain(name))
    if len(name) == len(_SYLLABLE.findall(name)) == 3:
        parts = [name[1:]]
    return tuple(dict.fromkeys(part for part in parts if len(part) > 1))


def sentences(text: str) -> list[str]:
    return _BREAK.split(text)


def phrase(text: str) -> str:
    """A model's words as a phrase that can follow "is": one sentence, with no capital or full stop. May be empty."""
    text = sentences(text.strip())[0].strip(" .,;:-*\"'" + STOPS)
    if not re.search(r"[^\W_]", text):
        return ""
    return text[0].lower() + text[1:] if re.match(r"[A-Z][a-z]+ing\b", text) else text


@lru_cache(maxsize=8192)
def _plain(text: str) -> str:
    return regular(text).casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def first_person(text: str, name: str, alone: bool) -> str:
    """Turns "Ann has lost her hat" into "I have lost my hat". Pronouns change only if nobody else is spoken of."""

    def agreeing(match: re.Match[str]) -> str:
        verb = _IRREGULAR.get(match[1]) or re.sub(r"(?<=..)ies$", "y", match[1])
        return "I " + re.sub(r"(?<=ch|sh|ss)es$|(?<![sua])s$", "", verb)

    subject = rf"{re.escape(name)}|s?he" if alone else re.escape(name)
    text = re.sub(rf"\b(?:{re.escape(name)}'s{'|his|her(?= [a-z])' * alone})(?!\w)", "my", text)
    return re.sub(rf"\b(?:{subject}) ([a-z]+)", agreeing, text)
