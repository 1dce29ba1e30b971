"""Game time: naive datetimes in whole seconds, and the hours that come round every day."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta

SECOND = timedelta(seconds=1)
MINUTE = timedelta(minutes=1)
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Hours:
    """A daily span. It runs past midnight when `end` is not after `start`."""

    start: time
    end: time

    def spans(self, since: datetime, until: datetime) -> Iterator[tuple[datetime, datetime]]:
        """The parts of these hours that fall between two moments."""
        day = since.date() - DAY
        while (start := datetime.combine(day, self.start)) < until:
            end = datetime.combine(day if self.end > self.start else day + DAY, self.end)
            if end > since:
                yield max(start, since), min(end, until)
            day += DAY

    def __contains__(self, moment: datetime) -> bool:
        return any(self.spans(moment, moment + SECOND))

    def __str__(self) -> str:
        return f"{self.start:%H:%M}-{self.end:%H:%M}"


def following(moment: datetime, clock: time) -> datetime:
    """The first time after `moment` that the clock shows `clock`."""
    today = datetime.combine(moment.date(), clock)
    return today if today > moment else today + DAY


def in_hours(moment: datetime) -> float:
    """A moment as a plain number, whatever the machine's time zone."""
    return (moment - datetime.min) / HOUR
