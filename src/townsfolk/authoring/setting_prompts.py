"""Having a model imagine a setting that fits a description."""

import re
from dataclasses import replace
from itertools import takewhile

from townsfolk.authoring.replies import Asker, items, noun, predicate
from townsfolk.authoring.setting import NEEDS, Need, Setting, Venue
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.text.names import mentions
from townsfolk.towns.kinds import HOME, KINDS, canonical_kind
from townsfolk.world.names import fold

MOST_NAME_CALLS = 8
FAMILIES, COMPANIONS = "families", "unrelated adults"

_OUTLINE = "Invent the details of a small community. Keep to its description, its country and its period."
_OUTLINE_EXAMPLE = (
    "a mountain town of 30 where the sawmill has a new owner",
    "It is a mountain town\nThe building that the description names: sawmill\nThe town is called Larchfield\n"
    "The talk of the place is that the sawmill has a new owner\nMost people there work at the sawmill\n"
    "They meet to eat and drink at the Antler Inn\nThey go for a walk at the waterfall\n"
    "Some others work at the goat farm\nThey buy supplies at the general store\n"
    "The sick are treated at the infirmary\nMeetings are held at the guild hall\n"
    f"Lessons are given at the schoolhouse\nThe people there are mostly {FAMILIES}",
)
_WORK = "Name the jobs and the things in one place of a community. Give a word or two for each."
_WORK_EXAMPLE = (
    "The smelter of a mining camp",
    "The person in charge of the smelter is the foreman\nOne worker at the smelter is a stoker\n"
    "Another worker at the smelter is a metal pourer\n"
    "Five things at the smelter: furnace, ore cart, scales, anvil, bench",
)
_NAMES = "List names that suit the people of a community, its country and its period. Put commas between them."
_NAMES_EXAMPLES = (
    (
        "a logging camp in Finland",
        "Women's first names: Aino, Kaisa, Tuuli, Saara, Helmi, Marjatta\n"
        "Men's first names: Eero, Veikko, Juhani, Tapio, Onni, Matti\n"
        "Surnames: Virtanen, Koskela, Rautio, Niemi, Halonen, Peltola",
    ),
    (
        "a farming town",
        "Women's first names: Hattie, June, Lorna, Peggy, Rhoda, Tess\n"
        "Men's first names: Amos, Dale, Floyd, Ned, Russ, Wade\n"
        "Surnames: Hale, Pruitt, Marlow, Dawes, Kemp, Ferris",
    ),
)
_SETTLEMENT = re.compile(
    r"\b(village|town|city|hamlet|community|island|suburb|colony|settlement|none)\b", re.IGNORECASE
)
_EATERIES = ("cafe", "bar", "restaurant", "bakery", "hall")
_CLAUSE = re.compile(r"\b(?:where|in which) ([^.;]{8,200})", re.IGNORECASE)
_SECRET = re.compile(r"\bsecret|\b(nobody|no one|no-one|only \w+( \w+)?) knows", re.IGNORECASE)


async def ask_setting(description: str, size: int, ask: Asker) -> Setting:
    needs = {key: need for key, need in NEEDS.items() if size >= need.size}
    blanks = (
        Blank("sort", "It is", length=60),
        Blank("named", "The building that the description names:", length=30),
        Blank("name", "The town is called", length=30),
        Blank("news", "The talk of the place is that", length=120),
        *(Blank(key, need.lead, length=30) for key, need in needs.items()),
        Blank("people", "The people there are mostly", (FAMILIES, COMPANIONS)),
    )
    (outline,) = await ask("Outlining the town", [Prompt(_OUTLINE, description, blanks, (_OUTLINE_EXAMPLE,))])
    assert outline  # `ask` stops at a model that gives nothing usable
    clause = _CLAUSE.search(description)
    sort, secret = _sort(outline["sort"], description), bool(_SECRET.search(description))
    setting = Setting(
        _title(noun(outline["name"])) or Setting.name,
        sort,
        sort if secret else description,
        clause[1].strip() if clause else predicate(outline["news"]),  # the user's own words, if they can stand
        secret,
        outline["people"] == FAMILIES,
    )
    venues = _venues(outline, needs, description)
    names = [_names_prompt(description)] * min(2 + size // 12, MOST_NAME_CALLS)
    replies = await ask("Finding jobs and names", [*(_work_prompt(venue, setting) for venue in venues), *names])
    lists = [reply for reply in replies[len(venues) :] if reply]
    women = _names(lists, "women", 0, ())
    men = _names(lists, "men", 0, women)
    return replace(
        setting,
        venues=tuple(map(_staffed, venues, replies)),
        women=women,
        men=men,
        surnames=_names(lists, "surnames", -1, women + men),
    )


def _sort(words: str, description: str) -> str:
    """What sort of place it is, in as many of the model's words as the description bears out."""
    said = re.split(r",| of \d| where | with | that ", predicate(words))[0]
    borne = takewhile(lambda word: word in ("a", "an") or mentions(description, word), said.split())
    sort = re.sub(r"(^| )(an?|the|in|on|of|at|by|near)( an?| the)?$", "", " ".join(borne))
    return sort or said.split(" in ")[0] or Setting.sort


def _venues(outline: Reply, needs: dict[str, Need], description: str) -> list[Venue]:
    """A building that the description names comes first. A place that meets two needs is listed once."""
    chosen = [(key, need.usual) for key, need in needs.items()]
    if (named := noun(outline["named"])) and mentions(description, named) and not _SETTLEMENT.search(named):
        chosen.insert(0, ("named", NEEDS["main"].usual))
    venues: dict[str, Venue] = {}
    for key, usual in chosen:
        name = _title(noun(outline[key])) or usual.name
        known = (kind for words in (name, name.split()[-1]) if (kind := canonical_kind(words)) in KINDS)
        kind = next(known, "workplace" if key in ("named", "main", "other") else usual.kind)
        if canonical_kind(name) == HOME or (key == "meeting" and kind not in (*_EATERIES, HOME)):
            name, kind = usual.name, usual.kind
        kind = usual.kind if kind == HOME else kind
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


def _names_prompt(description: str) -> Prompt:
    leads = {"women": "Women's first names:", "men": "Men's first names:", "surnames": "Surnames:"}
    blanks = tuple(Blank(key, lead, length=90) for key, lead in leads.items())
    return Prompt(_NAMES, description, blanks, _NAMES_EXAMPLES)


def _names(replies: list[Reply], key: str, word: int, taken: tuple[str, ...]) -> tuple[str, ...]:
    names = (item.split()[word] for reply in replies for item in items(reply[key]))
    fit = (name for name in names if not name.islower() and re.fullmatch(r"[^\d.]+", name))
    return tuple({fold(name): name for name in fit if name not in taken}.values())


def _title(words: str) -> str:
    return " ".join(word if word in ("of", "the") else word[:1].upper() + word[1:] for word in words.split())
