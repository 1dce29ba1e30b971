"""Times, dates and lengths as people type them, in files, options and calls. `hours` and `weeks` build on these."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from townsfolk.clock import DAY, HOUR, MINUTE, SECOND

MORNING = time(7)  # when a town starts, if only the day is given
YEARS = range(1000, 9000)

_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:(?P<mark>[:.h]?)(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d)(?:\.\d+)?)?)?"
    r"(?: ?o'?clock)? ?(?:(?P<unit>h|hrs?)|(?P<half>[ap])(?:\.? ?m\.?)?)?"
)
_WORDS = {"noon": time(12), "midday": time(12), "midnight": time(0)}
_MOMENT = re.compile(r"(\d{4}[-/.]\d\d?[-/.]\d\d?|.*?\d{4})(?:t|,? (?:at )?|$)(.*)")
_DAYS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE}
_AMOUNT = r"(\d{1,5}(?:\.\d+)?) ?(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?),? ?(?:and )?"


class Ambiguous(ValueError):
    """What was typed has two readings. The message gives both."""


class TypedTime(NamedTuple):
    """A time of day, and what its spelling tells of the half of the day."""

    literal: time  # on the 24-hour clock, unless it has am or pm
    named: bool  # it has am or pm, or is noon or midnight
    certain: bool  # it is named, or fits only the 24-hour clock, as 17:00 and 0800 do
    padded: bool = False  # its hour has two digits, as in 08:00 and 10:30
    closes_day: bool = False  # 24:00

    @property
    def readings(self) -> tuple[time, ...]:
        return (self.literal,) if self.certain else (self.literal, other_half(self.literal))


def read_time(text: str) -> TypedTime:
    typed = re.sub(r"^12(:00)? ?(?=noon|mid)", "", plain(text))
    if typed in _WORDS:
        return TypedTime(_WORDS[typed], named=True, certain=True)
    if found := _CLOCK.fullmatch(typed):
        hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
        if found["half"] and 1 <= hour <= 12:
            return TypedTime(time(hour % 12 + 12 * (found["half"] == "p"), minute, second), named=True, certain=True)
        afternoon = found["half"] == "p" and hour > 12  # "17:00 pm" is redundant, but clear
        if (afternoon and hour < 24) or (not found["half"] and (hour, minute, second) <= (24, 0, 0)):
            padded = len(found["hour"]) == 2 and (hour < 10 or bool(found["minute"]))
            military = found["unit"] or found["mark"] == "h" or (padded and found["mark"] == "")
            certain = bool(military) or not 1 <= hour <= 12
            return TypedTime(time(hour % 24, minute, second), False, certain, padded, hour == 24)
    raise ValueError(f"'{text}' is not a time of day. Write it like 18:30 or 6:30pm, with no time zone.")


def read_moment(text: str, default: time | None = None, today: date | None = None) -> datetime:
    """A date and a time. A date alone takes the time `default`, and a time alone the date `today`, if given."""
    found = _MOMENT.fullmatch(typed := plain(text))
    if found and (day := _read_day(found[1])):
        typed = found[2]
        if day.year not in YEARS:
            raise ValueError(f"The year must be from {YEARS[0]} to {YEARS[-1]}.")
        if typed.endswith("midnight"):
            raise Ambiguous(f"'{text}' could be the start of that day or its end. Write {day} 00:00 or {day} 24:00.")
    elif today and not (found and len(typed) > 5):
        day, typed = today, "24:00" if typed.endswith("midnight") else typed
    else:
        raise ValueError(f"'{text}' is not a clear date. Write year, month and day, like 2027-03-01 07:00.")
    if not typed:
        if default is None:
            raise ValueError(f"'{text}' needs a time of day, like {day} 17:00.")
        return datetime.combine(day, default)
    clock = read_time(typed)
    small_hours = clock.literal.hour < (5 if default else 7)  # a start is plainly in the morning from earlier on
    if not (clock.certain or clock.padded or clock.literal.hour == 12) and (small_hours or typed.isdigit()):
        raise Ambiguous(f"'{text}' could be {clock.literal:%H:%M} or {other_half(clock.literal):%H:%M}. Write one.")
    return datetime.combine(day + DAY * clock.closes_day, clock.literal)


def read_length(text: str) -> timedelta:
    if not re.fullmatch(f"(?:{_AMOUNT})+", typed := plain(text)):
        raise ValueError(f"Cannot read the length '{text}'. Write it as 90m, 6h or 2d.")
    length = sum((float(count) * _UNITS[unit[0]] for count, unit in re.findall(_AMOUNT, typed)), timedelta())
    return length // SECOND * SECOND


def plain(text: str) -> str:
    """In lower case and ordinary characters: a full-width colon is a colon."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("\N{WAVE DASH}", "~").split())


def other_half(clock: time) -> time:
    return clock.replace(hour=(clock.hour + 12) % 24)


def _read_day(text: str) -> date | None:
    words, days = re.sub(r"[-/., ]+", " ", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)), set()
    for form in _DAYS:
        with suppress(ValueError):
            days.add(datetime.strptime(words, form).date())
    if len(days) > 1:
        raise Ambiguous(f"'{text}' is not a clear date. Write {' or '.join(map(str, sorted(days)))}.")
    return days.pop() if days else None
