"""Thoughts that fill the calendar."""

from cast import NIGHT, PLACES, Case, at, full, home, know, place_for, spoken, with_day
from townsfolk.mind.dialogue.moves import hear
from trial import Trial
from wording import distinct, has, is_doing

from townsfolk.clock import HOUR
from townsfolk.mind.agent import Agent
from townsfolk.mind.background import come_to_life
from townsfolk.mind.planning.daily import plan_day
from townsfolk.mind.planning.plan import Entry, Level
from townsfolk.mind.planning.planner import look_ahead
from townsfolk.mind.records import Appointment

MEALS = {"breakfast": range(4, 12), "lunch": range(10, 16), "dinner|supper": range(16, 23)}
GONE = (
    r"leaving|(going|heading|walking|driving|returning) (back )?home"
    r"|(going|getting) (in)?to (bed|sleep)|sleeping|falling asleep"
)
# Activities that only some kinds of place allow.
ONLY_AT = {
    r"fishing\b(?! (gear|rod|tackle|mag|trip))|swimming|rowing|jogging|hiking": ("park", "gym"),
    "lifting weights|working out|treadmill": ("gym", "home", "park"),
    r"cooking|(making|preparing) (\w+ )?(breakfast|lunch|dinner)|shower|television|tv|bed\b|laundry": ("home",),
    "shopping|groceries": ("shop", "bakery"),
    "pint|beer": ("bar", "home"),
    "(having|eating) (breakfast|lunch|dinner)": ("home", "cafe", "bar", "bakery", "park"),
    r"playing football|walking (the|his|her) dog|watching (the )?birds|birdwatching": ("park", "gym", "home"),
    "gardening|watering|pruning": ("home", "park"),
}


def _misplaced(mind: Agent, entry: Entry) -> bool:
    kind = mind.surroundings.places[entry.place].kind
    elsewhere = [name for name in PLACES if name not in ("home", entry.place)]
    if has(entry.text, "|".join(elsewhere)) or (kind != "home" and has(entry.text, "at home")):
        return True
    allowed = (kinds for doing, kinds in ONLY_AT.items() if has(entry.text, doing))
    return entry.place != mind.habits.workplace and any(kind not in kinds for kinds in allowed)


def _mistimed(entry: Entry) -> bool:
    return any(
        has(entry.text, rf"(?<!after )(?<!before )({meal})") and not {entry.start.hour, entry.end.hour} & set(hours)
        for meal, hours in MEALS.items()
    )


async def day_plan(trial: Trial, case: Case) -> None:
    mind = trial.mind(**({"work": "", "shift": None} if case.get("day_off") else {}))
    if "also" in case:
        know(mind, "seed", case["also"], 6, at(12, -1))
    plan_day(with_day(mind), NIGHT)
    await trial.think(mind)
    parts = [part for part in mind.plan.day.entries if part.motive == "free" and part.chosen]
    texts = [part.text for part in parts]
    trial.check("phrases", texts and all(map(is_doing, texts)), [t for t in texts if not is_doing(t)])
    misplaced = [f"{part.text} at {part.place}" for part in parts if _misplaced(mind, part)]
    trial.check("fits-place", not misplaced, misplaced)
    trial.check("in-character", has("; ".join(texts), case["says"]))
    trial.check("varied", len(set(texts)) >= 0.75 * len(texts))
    trial.check("mealtimes", not any(map(_mistimed, parts)))
    outings = sum(part.place not in (mind.habits.home, mind.habits.workplace) for part in parts)
    if case.get("recluse"):
        trial.check("stays-in", outings <= len(parts) / 3, outings)
    else:
        trial.check("goes-out", outings)


async def _refined(trial: Trial, mind: Agent, entry: Entry, level: Level) -> list[Entry]:
    """Plan a day of one entry, have it broken down, and check what every breakdown needs."""
    night = Entry(entry.end, entry.end + 8 * HOUR, "sleeping", mind.habits.home, "sleep")
    mind.schedule(entry.start - HOUR / 2, "day", [entry, night])
    look_ahead(mind, entry.start - HOUR / 2)
    await trial.think(mind)
    parts = mind.plan.levels[level].between(entry.start, entry.end)
    texts = [part.text for part in parts]
    trial.check("phrases", all(map(is_doing, texts)), [text for text in texts if not is_doing(text)])
    trial.check("distinct", len(texts) >= 2 and distinct(texts))
    fitting = sum(has(text, trial.case["says"]) for text in texts)
    trial.check("on-topic", fitting >= len(texts) / 2, f"{fitting} of {len(texts)}")
    trial.check("stays", not any(has(text, GONE) for text in texts[:-1]))
    return parts


async def hour_plan(trial: Trial, case: Case) -> None:
    mind = trial.mind(**({"about": [case["job"]], "work": case["at"]} if "job" in case else {}))
    start, end = map(at, case["hours"])
    await _refined(trial, mind, Entry(start, end, "working", mind.habits.workplace or "", "work"), "hour")


async def steps(trial: Trial, case: Case) -> None:
    mind, start = trial.mind(), at(case["hour"])
    end = start + case.get("hours", 1) * HOUR
    block = Entry(start, end, case["doing"], place_for(mind, case["at"]), "free", True)
    objects = [step.object for step in await _refined(trial, mind, block, "step")]
    if "uses" in case:
        trial.check("object", any(has(name, case["uses"]) for name in objects), objects)


async def invitation(trial: Trial, case: Case) -> None:
    mind, now = trial.mind(), at(10.5)
    if "also" in case:
        know(mind, "seed", case["also"], 6, at(12, -1))
    if "seed" in case:
        know(mind, "seed", case["seed"], 6, now)
        come_to_life(with_day(mind), now)
    else:
        with_day(mind)
        if busy := case.get("busy"):
            start = at(*case["when"])
            mind.write(Appointment(NIGHT, mind.name, busy, mind.habits.home, start, start + 2 * HOUR, True, None))
        hear(mind, [spoken(1, full(case["from"]), mind.name, case["words"], "tell", now)], home(case["from"]))
    await trial.think(mind)
    going = [(a.place, a.start) for a in mind.appointments if a.accepted and a.source]
    trial.check(
        case["expect"],
        bool(going) == (case["expect"] in ("accepts", "hosts")),
        "" if trial.calls else "(no thought raised)",
    )
    if going and "at" in case:
        trial.check("place-and-time", going == [(case["at"], at(*case["when"]))], going)
