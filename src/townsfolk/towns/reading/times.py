"""Hours and dates as people type them. What could be read in two ways is refused, never guessed."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time

from townsfolk.clock import Hours

MORNING = time(7)  # when a town starts, if only the day is given
YEARS = range(1000, 9000)

_CLOCK = re.compile(r"(?P<hour>\d{1,2}?)(?:[:.h]?(?P<minute>[0-5]\d)(?::00)?)? ?(?:h|(?P<half>[ap])\.?m\.?)?")
_WHOLE_HOUR = re.compile(r"(?P<hour>\d{1,2})(?P<minute>) ?(?:h|(?P<half>[ap])\.?m\.?)?")
_TWELVE_HOUR = re.compile(r"([1-9]|1[0-2])([:.]\d\d)?")  # could be morning or evening
TO = re.compile(r" ?(?:[-\u2010-\u2015\u2212]+|~|to|until|till|through|thru) ?")
_MOMENT = re.compile(r"(\d{4}[-/.]\d\d?[-/.]\d\d?|.*?\d{4})(?:t|,? (?:at )?|$)(.*)")
_DAYS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_WORDS = {"noon": "12pm", "midday": "12pm", "midnight": "12am", "24:00": "00:00", "24": "00:00"}


def read_hours(text: str, earliest: time = time.min) -> Hours:
    """With no am or pm, a span that would start before `earliest` may well be meant for later in the day."""
    typed = plain(text).removeprefix("from ")
    if typed in ("always", "all day", "24/7", "24h", "24 hours"):
        return Hours(time(0), time(0))
    ends = TO.split(typed)
    if len(ends) != 2:
        raise ValueError(f"'{text}' is not one span of hours. Write it like 08:00-18:00 or 8am-6pm.")
    start, end = map(read_clock, ends)
    start_open, end_open = (bool(_TWELVE_HOUR.fullmatch(part)) for part in ends)
    if start_open and end_open and not earliest <= start < end:
        raise ValueError(f"'{text}' could be day or night. Add am and pm, or use the 24-hour clock.")
    # In 5-7pm and 9-5pm, the end with no am or pm is whichever makes the span shorter.
    if start_open and "m" in ends[1]:
        return min(Hours(start, end), Hours(_other_half(start), end), key=_length)
    if end_open and "m" in ends[0]:
        return min(Hours(start, end), Hours(start, _other_half(end)), key=_length)
    return Hours(start, end)


def read_clock(text: str) -> time:
    typed = re.sub(r"^12(:00)? ?(?=noon|mid)", "", plain(text))
    typed = _WORDS.get(typed, typed)
    if found := _WHOLE_HOUR.fullmatch(typed) or _CLOCK.fullmatch(typed):
        hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
        if half and 1 <= hour <= 12:
            return time(hour % 12 + 12 * (half == "p"), minute)
        if not half and hour < 24:
            return time(hour, minute)
    raise ValueError(f"'{text}' is not a time of day. Write it like 18:30 or 6:30pm, with no time zone.")


def read_moment(text: str, default: time | None = None) -> datetime:
    found = _MOMENT.fullmatch(plain(text))
    if not found or not (day := _read_day(found[1])):
        raise ValueError(f"'{text}' is not a clear date. Write year, month and day, like 2027-03-01 07:00.")
    if day.year not in YEARS:
        raise ValueError(f"The year must be from {YEARS[0]} to {YEARS[-1]}.")
    clock = read_clock(found[2]) if found[2] else default
    if clock is None:
        raise ValueError(f"'{text}' needs a time of day, like {day} 17:00.")
    return datetime.combine(day, clock)


def _read_day(text: str) -> date | None:
    words = re.sub(r"[-/., ]+", " ", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text))
    for form in _DAYS:
        with suppress(ValueError):
            return datetime.strptime(words, form).date()
    return None


def plain(text: str) -> str:
    """In lower case and ordinary characters: a full-width colon is a colon."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("\N{WAVE DASH}", "~").split())


def _other_half(clock: time) -> time:
    return clock.replace(hour=(clock.hour + 12) % 24)


def _length(hours: Hours) -> int:
    minutes = (hours.end.hour - hours.start.hour) * 60 + hours.end.minute - hours.start.minute
    return minutes % 1440 or 1440
