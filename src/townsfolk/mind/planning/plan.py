"""A plan at three levels: the parts of the day, the blocks of an hour or two, and their steps.

Plans are painted: a new entry replaces whatever it overlaps, so that a day never has a gap or an overlap.
"""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from townsfolk.records import Record

Level = Literal["day", "hour", "step"]
LEVELS: tuple[Level, ...] = ("day", "hour", "step")
Motive = Literal["sleep", "work", "free", "appointment", "reaction", "errand"]


@dataclass(frozen=True)
class Entry:
    start: datetime
    end: datetime
    text: str  # follows "is": "baking bread"
    place: str
    motive: Motive
    chosen: bool = False  # by the model, rather than by habit
    room: str = ""
    object: str = ""
    leaves: str = ""  # the state that the object is left in, if not its usual one
    source: int | None = None  # the memory behind it

    def within(self, start: datetime, end: datetime) -> "Entry":
        return replace(self, start=max(self.start, start), end=min(self.end, end))

    def continues(self, other: "Entry") -> bool:
        """Whether the two are the same intention, however each has been cut."""
        return self == replace(other, start=self.start, end=self.end)


@dataclass(frozen=True)
class Planned(Record):
    level: Level
    entries: tuple[Entry, ...]


class Timeline:
    def __init__(self) -> None:
        self.entries: list[Entry] = []

    def at(self, moment: datetime) -> Entry | None:
        row = bisect_right(self.entries, moment, key=lambda entry: entry.start) - 1
        return self.entries[row] if row >= 0 and moment < self.entries[row].end else None

    def between(self, start: datetime, end: datetime) -> list[Entry]:
        return self.entries[self._rows(start, end)]

    def overwrite(self, start: datetime, end: datetime, *entries: Entry) -> None:
        rows = self._rows(start, end)
        old = self.entries[rows]
        before = [replace(entry, end=start) for entry in old[:1] if entry.start < start]
        after = [replace(entry, start=end) for entry in old[-1:] if entry.end > end]
        self.entries[rows] = [*before, *entries, *after]

    def _rows(self, start: datetime, end: datetime) -> slice:
        return slice(
            bisect_right(self.entries, start, key=lambda entry: entry.end),
            bisect_left(self.entries, end, key=lambda entry: entry.start),
        )


class Plan:
    def __init__(self) -> None:
        self.levels = {level: Timeline() for level in LEVELS}
        self.day = self.levels["day"]

    def at(self, moment: datetime) -> Entry:
        """The finest entry for a moment. Until steps arrive, that is the block itself."""
        for level in reversed(LEVELS):
            if entry := self.levels[level].at(moment):
                return entry
        raise LookupError(f"nothing is planned for {moment}")

    def waking(self, now: datetime) -> datetime:
        """When the person is next awake."""
        part = self.day.at(now)
        return part.end if part and part.motive == "sleep" else now

    def apply(self, record: Planned) -> None:
        for entry in record.entries:
            self.levels[record.level].overwrite(entry.start, entry.end, entry)
            for finer in LEVELS[LEVELS.index(record.level) + 1 :]:
                self.levels[finer].overwrite(entry.start, entry.end)
