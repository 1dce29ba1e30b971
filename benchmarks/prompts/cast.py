"""The people and places that all cases share, as real minds."""

from collections.abc import Sequence
from datetime import datetime, time
from pathlib import Path
from typing import Any

import yaml

from townsfolk.clock import DAY, Hours
from townsfolk.mind.agent import Agent, Shared
from townsfolk.mind.dialogue.records import Move, Utterance
from townsfolk.mind.memory.spatial import Learned
from townsfolk.mind.memory.stream import Judged, Kind, MemoryRecord
from townsfolk.mind.planning.planner import begin_day
from townsfolk.mind.records import Habits, Met, Settled
from townsfolk.text.dates import anchored

Case = dict[str, Any]


def load(name: str) -> Any:
    return yaml.safe_load((Path(__file__).parent / name).read_bytes())


PEOPLE, PLACES = (load("cast.yaml")[part] for part in ("people", "places"))
NIGHT = datetime(2025, 6, 2, 3)  # on a Monday, when everyone is asleep


def at(hour: float, days: int = 0) -> datetime:
    return NIGHT.replace(hour=int(hour), minute=round(hour % 1 * 60)) + days * DAY


def full(first: str) -> str:
    return f"{first} {PEOPLE[first]['surname']}"


def home(first: str) -> str:
    return f"{PEOPLE[first]['surname']} house"


def place_for(mind: Agent, name: str) -> str:
    return mind.habits.home if name == "home" else name


def build(who: str, shared: Shared, shared_with: Sequence[str] = (), **changes: Any) -> Agent:
    """One of the cast, with any of their fields changed. `shared_with` already know their seeds."""
    person, since = PEOPLE[who] | changes, NIGHT - 3 * DAY
    mind = Agent(full(who), person["age"], person["traits"], shared)
    for name, place in PLACES.items():
        rooms = {room: tuple(objects) for room, objects in place["rooms"].items()}
        hours = _hours(place.get("hours"))
        mind.write(
            Learned(
                since,
                mind.name,
                home(who) if name == "home" else name,
                place["kind"],
                name == "home",
                hours,
                rooms,
            )
        )
    sleep, shift = _hours(person["sleep"]), _hours(person["shift"])
    mind.write(
        Habits(
            since,
            mind.name,
            home(who),
            ("bedroom", "bed"),
            sleep,
            person["work"],
            shift,
            person["temperament"],
        )
    )
    for text in person["about"]:
        know(mind, "seed", text, 3, since, shared_with)
    for other in PEOPLE:
        if other != who:
            mind.write(Met(since, mind.name, full(other), "seed"))
    return mind


def know(
    mind: Agent, kind: Kind, text: str, importance: int, now: datetime, company: Sequence[str] = ()
) -> MemoryRecord:
    """A memory that is already rated, and no secret."""
    memory = mind.remember(now, kind, anchored(text, now), importance, company=company)
    assert memory
    mind.write(Judged(now, mind.name, memory.id, "open"))
    return memory


def kind_of(text: str, otherwise: Kind = "observation") -> Kind:
    return "conversation" if " said that " in text else otherwise


def with_day(mind: Agent) -> Agent:
    """The mind with Monday framed by its habits, and nothing pending."""
    begin_day(mind, NIGHT, NIGHT)
    drop_pending(mind)
    return mind


def drop_pending(mind: Agent) -> None:
    for asked in list(mind.pending.values()):
        mind.write(Settled(asked.time, mind.name, asked.id, "stale"))


def spoken(id: int, speaker: str, to: str, text: str, move: Move, now: datetime) -> Utterance:
    """A line said in the park. News rests on some memory of the speaker's."""
    return Utterance(now, speaker, id, 1, to, (to,), "Linden Green", text, move, 9999 if move == "tell" else None)


def _hours(span: Sequence[int] | None) -> Hours | None:
    return Hours(time(span[0]), time(span[1])) if span else None
