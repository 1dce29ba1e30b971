"""A town's setting: its name, its news, its public places and what its people are called."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from townsfolk.authoring.asking import Ask, items, noun, predicate
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.towns.kinds import HOME, KINDS, canonical_kind
from townsfolk.world.names import fold

MOST_NAME_CALLS = 8


class Venue(NamedTuple):
    name: str
    kind: str
    jobs: tuple[str, ...] = ()  # the first is in charge
    objects: tuple[str, ...] = ()


class Need(NamedTuple):
    lead: str
    size: int  # of the smallest town that has it
    usual: Venue


NEEDS = {
    "main": Need("Most people there work at the", 1, Venue("Mill", "workshop", ("foreman", "miller", "carpenter"))),
    "meeting": Need("They meet to eat and drink at the", 1, Venue("Cafe", "cafe", ("owner", "cook", "server"))),
    "leisure": Need("They go for a walk at the", 1, Venue("Green", "park")),
    "other": Need("Some others work at the", 6, Venue("Farm", "farm", ("farmer", "farmhand", "driver"))),
    "supplies": Need("They buy supplies at the", 8, Venue("Store", "shop", ("owner", "shop assistant"))),
    "care": Need("The sick are treated at the", 16, Venue("Clinic", "clinic", ("doctor", "nurse", "receptionist"))),
    "council": Need("Meetings are held at the", 20, Venue("Town Hall", "hall", ("manager", "clerk", "caretaker"))),
    "lessons": Need("Lessons are given at the", 30, Venue("School", "school", ("head teacher", "teacher"))),
}
FAMILIES, COMPANIONS = "families", "unrelated adults"

_OUTLINE = "Invent the details of a small community. Keep to its description, its country and its period."
_OUTLINE_EXAMPLE = (
    "a mining camp of 30 in Peru where the silver is running out",
    "It is a mining camp in Peru\nIts name is Cerro Alto\nThe talk of the place is that the silver is running out\n"
    "Most people there work at the silver mine\nThey meet to eat and drink at the cantina\n"
    "They go for a walk at the llama pasture\nSome others work at the smelter\nThey buy supplies at the trading post\n"
    "The sick are treated at the infirmary\nMeetings are held at the union hall\nLessons are given at the mission school"
    f"\nThe people there are mostly {FAMILIES}",
)
_WORK = "Name the jobs and the things in one place of a community. Give a word or two for each."
_WORK_EXAMPLE = (
    "The smelter of a mining camp in Peru",
    "The person in charge of the smelter is the foreman\nOne worker at the smelter is a stoker\n"
    "Another worker at the smelter is a metal pourer\nFive things at the smelter: furnace, ore cart, scales, anvil, bench",
)
_NAMES = "List names that suit the people of a community, its country and its period. Put commas between them."
_NAMES_EXAMPLE = (
    "a mining camp in Peru",
    "Surnames: Quispe, Mamani, Huaman, Condori, Rojas, Paredes, Ticona, Salcedo\n"
    "Women's first names: Pilar, Nieves, Yolanda, Amparo, Dominga, Rocio, Eulalia, Maruja\n"
    "Men's first names: Anselmo, Wilber, Fermin, Eusebio, Lucho, Nicanor, Braulio, Teodoro",
)
_CLAUSE = re.compile(r"\b(?:where|in which) ([^.;]{8,200})", re.IGNORECASE)
_SECRET = re.compile(r"\bsecret|\b(nobody|no one|no-one|only \w+( \w+)?) knows", re.IGNORECASE)


@dataclass(frozen=True)
class Setting:
    name: str = "Newbury Cross"
    sort: str = "a town"
    news: str = ""  # follows "knows that"
    secret: bool = False  # only one person knows the news
    families: bool = True
    venues: tuple[Venue, ...] = ()  # the main workplace first
    surnames: tuple[str, ...] = ()
    women: tuple[str, ...] = ()
    men: tuple[str, ...] = ()


def usual_setting(size: int) -> Setting:
    return Setting(venues=tuple(need.usual for need in NEEDS.values() if size >= need.size))


async def imagine(description: str, size: int, ask: Ask) -> Setting:
    needs = {key: need for key, need in NEEDS.items() if size >= need.size}
    blanks = (
        Blank("sort", "It is", length=60),
        Blank("name", "Its name is", length=30),
        Blank("news", "The talk of the place is that", length=120),
        *(Blank(key, need.lead, length=30) for key, need in needs.items()),
        Blank("people", "The people there are mostly", (FAMILIES, COMPANIONS)),
    )
    (outline,) = await ask("Outlining the town", [Prompt(_OUTLINE, description, blanks, (_OUTLINE_EXAMPLE,))])
    assert outline  # `ask` stops at a model that gives nothing usable
    clause = _CLAUSE.search(description)
    setting = Setting(
        _title(noun(outline["name"])) or Setting.name,
        predicate(re.split(r",| of \d| where | with | that ", outline["sort"])[0]) or Setting.sort,
        clause[1].strip() if clause else predicate(outline["news"]),  # the user's own words, if they can stand
        bool(_SECRET.search(description)),
        outline["people"] == FAMILIES,
    )
    venues = _venues(outline, needs)
    names = [_names_prompt(setting)] * min(1 + size // 12, MOST_NAME_CALLS)
    replies = await ask("Finding jobs and names", [*(_work_prompt(venue, setting) for venue in venues), *names])
    lists = [reply for reply in replies[len(venues) :] if reply]
    return replace(
        setting,
        venues=tuple(map(_staffed, venues, replies)),
        surnames=_names(lists, "surnames", -1),
        women=_names(lists, "women", 0),
        men=_names(lists, "men", 0),
    )


def _venues(outline: Reply, needs: dict[str, Need]) -> list[Venue]:
    """A place that meets two needs is listed once."""
    venues: dict[str, Venue] = {}
    for key, (_, _, usual) in needs.items():
        name = _title(noun(outline[key]))
        if not name or canonical_kind(name.split()[-1]) == HOME == canonical_kind(name):
            name = usual.name
        known = (kind for words in (name, name.split()[-1]) if (kind := canonical_kind(words)) in KINDS.keys() - {HOME})
        kind = next(known, "workplace" if key in ("main", "other") else usual.kind)
        jobs = usual.jobs if kind == usual.kind or not usual.jobs else ("manager", "worker")
        venues.setdefault(fold(name), Venue(name, kind, jobs))
    return list(venues.values())


def _work_prompt(venue: Venue, setting: Setting) -> Prompt:
    place = f"the {venue.name.lower()}"
    jobs = (
        Blank("head", f"The person in charge of {place} is the", length=30),
        Blank("worker", f"One worker at {place} is a", length=30),
        Blank("another", f"Another worker at {place} is a", length=30),
    )
    blanks = (*(jobs if venue.jobs else ()), Blank("objects", f"Five things at {place}:", length=90))
    return Prompt(_WORK, f"The {venue.name.lower()} of {setting.sort}", blanks, (_WORK_EXAMPLE,))


def _staffed(venue: Venue, reply: Reply | None) -> Venue:
    if not reply:
        return venue
    head, *workers = (noun(reply.get(key, "")).lower() for key in ("head", "worker", "another"))
    jobs = venue.jobs and (
        head or venue.jobs[0],
        *([job for job in workers if job not in ("", head)] or venue.jobs[1:]),
    )
    return venue._replace(jobs=jobs, objects=tuple(dict.fromkeys(item.lower() for item in items(reply["objects"]))))


def _names_prompt(setting: Setting) -> Prompt:
    leads = {"surnames": "Surnames:", "women": "Women's first names:", "men": "Men's first names:"}
    blanks = tuple(Blank(key, lead, length=90) for key, lead in leads.items())
    return Prompt(_NAMES, setting.sort, blanks, (_NAMES_EXAMPLE,))


def _names(replies: list[Reply], key: str, word: int) -> tuple[str, ...]:
    names = (item.split()[word] for reply in replies for item in items(reply[key]))
    fit = (name for name in names if not name.islower() and re.fullmatch(r"[^\d.]+", name))
    return tuple({fold(name): name for name in fit if name not in _NAMES_EXAMPLE[1].replace(",", "").split()}.values())


def _title(words: str) -> str:
    return " ".join(word if word in ("of", "the") else word[:1].upper() + word[1:] for word in words.split())
