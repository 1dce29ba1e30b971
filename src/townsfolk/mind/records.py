"""The records of what a person settles on and thinks. Those of memories, plans and talk are in their own folders."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from townsfolk.clock import Hours
from townsfolk.mind.planning.plan import Entry
from townsfolk.mind.prompt import Prompt
from townsfolk.records import Record

Outcome = Literal["ok", "repaired", "fallback", "stale"]
Temperament = Literal["reserved", "even", "outgoing"]


@dataclass(frozen=True)
class Habits(Record):
    """What a person does unless something comes up. `None` is what nobody has said yet."""

    home: str = ""
    bed: tuple[str, str] = ("", "")  # room and object
    sleep: Hours | None = None
    workplace: str | None = None
    shift: Hours | None = None
    temperament: Temperament = "even"

    def free_time(self, start: datetime, end: datetime) -> Entry:
        return Entry(start, end, "taking some free time", self.home, "free")


@dataclass(frozen=True)
class Summarised(Record):
    text: str
    progress: str = ""
    yesterday: str = ""


@dataclass(frozen=True)
class Eager(Record):
    """The memory that the person most wants to pass on today."""

    memory: int


@dataclass(frozen=True)
class Met(Record):
    other: str
    how: Literal["seed", "talk", "overheard"]


@dataclass(frozen=True)
class Appointment(Record):
    """A place and time that the person heard of, and whether they mean to be there."""

    doing: str  # follows "is": "taking part in a picnic"
    place: str
    start: datetime
    end: datetime
    accepted: bool
    source: int | None

    def entry(self) -> Entry:
        return Entry(self.start, self.end, self.doing, self.place, "appointment", True, source=self.source)


@dataclass(frozen=True)
class Reflected(Record):
    """A round of reflection began."""


@dataclass(frozen=True)
class Asked(Record):
    id: int
    purpose: str
    due: datetime
    about: dict[str, Any]  # the thought's own fields, read back only while it is pending
    prompt: Prompt


@dataclass(frozen=True)
class Settled(Record):
    thought: int
    outcome: Outcome
