"""Stanford statements as seeds: in the third person, and with places spelt as the map spells them. English only."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from townsfolk.text.names import mentions
from townsfolk.text.sentences import sentences

_YOU = re.compile(
    r"\b(?P<before>[\w']+ )?(?<![\w'])you(?P<short>'(?:re|ve|ll|d))?\b(?! (?:two|both)\b)"
    r"(?P<adverbs>(?: (?:\w{3,}ly|also|always|never|often|sometimes|just|still|seldom|now|once|even)\b(?<![^l]ply))*)"
    r"(?: (?P<verb>[a-z']+))?",
    re.IGNORECASE,
)
_OPENS_A_CLAUSE = re.compile(
    "and|but|or|so|that|who|whom|which|what|when|where|while|why|how|if|because|since|as|though|although|until"
    "|time|think|thinks|know|knows|believes?|hopes?|feels?|says?|lately|now|often|sometimes",
    re.IGNORECASE,
)
_IRREGULAR = {"are": "is", "were": "was", "have": "has", "do": "does", "go": "goes"}
_SHORT = {"'re": " is", "'ve": " has", "'ll": " will", "'d": " would"}
_UNCHANGING = re.compile(
    r"and|or|can|cannot|could|will|won't|can't|would|shall|should|may|might|must|\w{2,}(?<!e)ed|did|had|met|went|got"
    r"|grew|saw|came|made|took|lost|left|felt|knew|told|said|heard|found|thought|bought|won|became|began|kept|spent|ran"
)


def statements(texts: Iterable[str], name: str, places: Iterable[str]) -> list[str]:
    """`name` is what to call the person."""
    texts = (re.sub(r"(?<=\d)( ?[ap])\.m\.", r"\1m", text, flags=re.IGNORECASE) for text in texts)
    parts = (part for text in texts for line in re.split(r"[;\n]", text) for part in sentences(line))
    plain = (" ".join(part.replace("*", "").replace("\u2019", "'").split()).strip(" .") for part in parts)
    return [respelt(third_person(text, name), places) for text in plain if re.search(r"[^\W\d]", text)]


def third_person(text: str, name: str) -> str:
    """Turns "You often see your aunt" into "Ann often sees Ann's aunt"."""

    def named(you: re.Match[str]) -> str:
        before, verb = you["before"] or "", you["verb"] or ""
        subject = not before or _OPENS_A_CLAUSE.fullmatch(before.strip())
        verb = _agreeing(verb) if verb and subject and not you["short"] else verb
        return f"{before}{name}{_SHORT.get((you['short'] or '').lower(), '')}{you['adverbs']}{' ' * bool(verb)}{verb}"

    parts = re.split(r'("[^"]*")', re.sub(r"^They\b", "You", text))  # what is in quotes stays as it is
    for i in range(0, len(parts), 2):
        part = re.sub(r"\byou (two|both)\b", "the two", parts[i], flags=re.IGNORECASE)
        part = re.sub(r"\byourself\b", "themself", _YOU.sub(named, part), flags=re.IGNORECASE)
        parts[i] = re.sub(r"\byours?\b", lambda _: f"{name}'s", part, flags=re.IGNORECASE)
    text = "".join(parts)
    return text[:1].upper() + text[1:]


def _agreeing(verb: str) -> str:
    stem = verb.removesuffix("n't")
    if stem in _IRREGULAR:
        return _IRREGULAR[stem] + verb[len(stem) :]
    if stem != verb or _UNCHANGING.fullmatch(verb) or not verb.islower():
        return verb
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")


def respelt(text: str, places: Iterable[str]) -> str:
    """Mend a place's name that is a letter or so out. A short name is too like other words for that."""

    @cache
    def runs(text: str, gaps: int) -> dict[str, str]:
        found = re.findall(rf"(?<![\w'])(?=((?:[\w'-]+ ){{{gaps}}}[\w'-]*\w))", text)
        return {words.casefold(): words for words in found}

    for place in places:
        if len(name := re.sub(r"^the ", "", place, flags=re.IGNORECASE)) >= 12:
            typed = runs(text, name.count(" "))
            if (near := get_close_matches(name.casefold(), typed, n=1, cutoff=0.95)) and not mentions(text, place):
                text = text.replace(typed[near[0]], name)
    return text
