"""Game time: naive datetimes in whole seconds, and the hours that come round every day or week."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Any

SECOND = timedelta(seconds=1)
MINUTE = timedelta(minutes=1)
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)

DAY_NAMES = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
EVERY_DAY = tuple(range(7))

Span = tuple[datetime, datetime]

IF_ANY = {"exclude_if": lambda value: not value}  # for pydantic: an empty field is not stored


@dataclass(frozen=True, slots=True)
class Hours:
    """A span that comes round daily, or on some days of the week.

    It runs past midnight when `end` is not after `start`, and then belongs to the day on which it starts.
    """

    start: time
    end: time
    days: tuple[int, ...] = field(default=(), metadata=IF_ANY)  # Monday is 0; every day, if none is named
    but: tuple[date, ...] = field(default=(), metadata=IF_ANY)  # holidays
    also: "Hours | None" = field(default=None, metadata=IF_ANY)  # such as a shorter Saturday

    def __post_init__(self) -> None:
        if not set(self.days) <= set(EVERY_DAY):
            raise ValueError("A day of the week is from 0 to 6.")

    @property
    def parts(self) -> list["Hours"]:
        return [replace(self, also=None), *self.also.parts] if self.also else [self]

    @classmethod
    def joined(cls, parts: Sequence["Hours"]) -> "Hours":
        return replace(parts[0], also=cls.joined(parts[1:]) if parts[1:] else None)

    @classmethod
    def stored(cls, data: Mapping[str, Any]) -> "Hours":
        """From a run file's JSON, for commands that start faster without pydantic."""
        start, end = (time.fromisoformat(data[key]) for key in ("start", "end"))
        days, but = tuple(data.get("days", ())), tuple(map(date.fromisoformat, data.get("but", ())))
        return cls(start, end, days, but, cls.stored(data["also"]) if data.get("also") else None)

    def spans(self, since: datetime, until: datetime) -> Iterator[Span]:
        """The parts of these hours that fall between two moments, in order."""
        for start, end in self._from(since):
            if start >= until:
                return
            if end > since:
                yield max(start, since), min(end, until)

    def next_start(self, moment: datetime) -> datetime:
        return next(start for start, _ in self._from(moment) if start > moment)

    def next_end(self, moment: datetime) -> datetime:
        return next(end for _, end in self._from(moment) if end > moment)

    def rests_on(self, day: date) -> bool:
        return not any(part._starts_on(day) for part in self.parts)

    def _starts_on(self, day: date) -> bool:
        return day.weekday() in (self.days or EVERY_DAY) and day not in self.but

    def _from(self, moment: datetime) -> Iterator[Span]:
        """Every span from the day before a moment, without end."""
        day, parts = moment.date() - DAY, sorted(self.parts, key=lambda part: part.start) if self.also else (self,)
        while True:
            for part in parts:
                if part._starts_on(day):
                    last = day if part.end > part.start else day + DAY
                    yield datetime.combine(day, part.start), datetime.combine(last, part.end)
            day += DAY

    def __contains__(self, moment: datetime) -> bool:
        return any(self.spans(moment, moment + SECOND))

    def __str__(self) -> str:
        span = f"{say_days(self.days)} {self.start:%H:%M}-{self.end:%H:%M}".strip()
        return f"{span}, {self.also}" if self.also else span


def say_days(days: Collection[int]) -> str:
    """As in "Mon-Wed, Fri"."""
    firsts = [day for day in EVERY_DAY if day in days and day - 1 not in days]
    lasts = [day for day in EVERY_DAY if day in days and day + 1 not in days]
    runs = zip(firsts, lasts, strict=True)
    return ", ".join(DAY_NAMES[a] if a == b else f"{DAY_NAMES[a]}-{DAY_NAMES[b]}" for a, b in runs)


def following(moment: datetime, clock: time) -> datetime:
    """The first time after `moment` that the clock shows `clock`."""
    today = datetime.combine(moment.date(), clock)
    return today if today > moment else today + DAY


def in_hours(moment: datetime) -> float:
    """A moment as a plain number, whatever the machine's time zone."""
    return (moment - datetime.min) / HOUR
