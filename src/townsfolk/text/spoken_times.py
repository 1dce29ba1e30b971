"""Times of day as people say them, in English. A bare number is a time only where it reads as one: "at 5"."""

import re
from dataclasses import dataclass
from datetime import time

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_PARTS = {"morning": 9, "lunch": 12, "lunchtime": 12, "afternoon": 15, "evening": 18, "tonight": 19, "night": 19}
_FRACTIONS = {"half past": 30, "quarter past": 15, "quarter to": -15, "fifteen": 15, "thirty": 30, "forty-five": 45}
_FLAGS = re.IGNORECASE | re.ASCII
_DAY = 24 * 60  # in minutes, as are all times here

_PART = re.compile(rf"(?<!good )\b({'|'.join(_PARTS)})\b", _FLAGS)
_EARLY = re.compile(r"(?<!good )\b(morning|breakfast)\b", _FLAGS)
_LATE = re.compile(r"(?<!good )\b(evening|dinner|supper|(?P<night>tonight|night))\b", _FLAGS)
_CLOCK = (
    rf"(?:(?:a )?(half past|quarter past|quarter to) )?(\d\d?|{'|'.join(_NUMBERS)}|noon|midday|midnight)"
    r"(?:([:.]\d\d)|[ -](fifteen|thirty|forty-five))?(?: ?([ap]\.?m\b\.?|o['\u2019]clock))?"
)
_SPAN = re.compile(
    rf"(?:\b(at|from|(between)|around) (?:about )?)?(?<![\w.:$£€]){_CLOCK}"
    rf"(?: ?(?:-|\u2013|to|until|till|(?(2)and|to)) ?{_CLOCK})?(?![\w%]|[.:,]\d)",
    _FLAGS,
)
_NOUN = re.compile(
    r" (?!(?:on|at|in|to|for|and|or|if|so|but|with|then|when|this|sharp|please|today|tonight|tomorrow)\b)[a-z]"
)


@dataclass(frozen=True)
class Times:
    position: int  # in the text
    start: time
    end: time | None
    small_hours: bool  # of the day after the one named: "tonight at 1 am"


def part_of_day(text: str) -> tuple[int, time] | None:
    """Where a text says "evening" or the like, and the time that it stands for."""
    match = _PART.search(text)
    return (match.start(), time(_PARTS[match[1].lower()])) if match else None


def times_in(text: str) -> Times | None:
    """The first clock time or span of time in a text."""
    late = _LATE.search(text)
    night = bool(late and late["night"])
    # With no am or pm, go by the part of the day named, or else by when people meet.
    earliest = (4 if _EARLY.search(text) else 15 if night else 12 if late else 8) * 60
    for match in _SPAN.finditer(text):
        word, _, *groups = (group.lower() for group in match.groups(""))
        first, second = groups[:5], groups[5:]
        starts, ends = _readings(*first), _readings(*second)
        plain = _plainly_a_time(*first) or _plainly_a_time(*second)
        if not starts or not (plain or (word and not _NOUN.match(text, match.end()))):
            continue
        start = min(starts, key=lambda start: (start - earliest) % _DAY)
        if len(ends) == 1:  # "from 11 to 1 pm"
            start = min(starts, key=lambda start: (ends[0] - start - 1) % _DAY)
        end = min(ends, key=lambda end: (end - start - 1) % _DAY, default=None)
        small_hours = start < 5 * 60 and (night or first[1] == "midnight")
        return Times(match.start(), _time(start), None if end is None else _time(end), small_hours)
    return None


def _plainly_a_time(fraction: str, hour: str, digits: str, spelt: str, half: str) -> bool:
    return bool(fraction or half) or digits.startswith(":") or hour in ("noon", "midday", "midnight")


def _readings(fraction: str, hour: str, digits: str, spelt: str, half: str) -> list[int]:
    """What a clock time may mean: two times if it has no am or pm, and none if it is no time."""
    if not hour:
        return []
    minute = int(digits[1:]) if digits else _FRACTIONS.get(fraction or spelt, 0)
    if hour in ("noon", "midday", "midnight"):
        hours = [0 if hour == "midnight" else 12]
    elif (number := int(hour) if hour.isdigit() else _NUMBERS.index(hour) + 1) > 23 or minute > 59:
        hours = []
    elif number <= 12 and half[:1] in ("a", "p"):
        hours = [number % 12 + 12 * (half[0] == "p")]
    else:
        hours = [number] if number > 12 or hour.startswith("0") else [number % 12, number % 12 + 12]
    return [(60 * hour + minute) % _DAY for hour in hours]


def _time(minutes: int) -> time:
    return time(*divmod(minutes, 60))
