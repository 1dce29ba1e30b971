"""One span of hours as people type it: "8am-6pm", "noon-11", "23:00-07:00".

An end with no am or pm may be in either half of the day. If just one of the readings is a plausible day or night, it is
the one meant. Otherwise the span is refused, with its readings.
"""

import re
from datetime import time
from itertools import product

from townsfolk.clock import Hours
from townsfolk.text.times import Ambiguous, TypedTime, other_half, plain, read_time

ALWAYS = Hours(time(0), time(0))
TO = re.compile(r" ?(?:[-\u2010-\u2015\u2212]+|~|to|until|till|through|thru) ?")

_DAWN = time(6)


def read_hours(text: str, *, sleep: bool = False, clock24: bool = False, later: bool = False) -> Hours:
    """`clock24`: the text around it is on the 24-hour clock. `later`: it follows another span of the same day."""
    typed = plain(text).removeprefix("from ")
    if typed in ("always", "all day", "24/7", "24h", "24 hours"):
        return ALWAYS
    if len(ends := TO.split(typed)) != 2:
        raise ValueError(f"'{text}' is not one span of hours. Write it like 08:00-18:00 or 8am-6pm.")
    start, end = map(read_time, ends)
    literal = Hours(start.literal, end.literal)
    if start.certain and end.certain:
        readings = [literal, *_mistaken_twelve(ends, literal)]
    elif _on_24_hour_clock(start, end, clock24) and _usual(literal, start, sleep, later):
        readings = [literal]
    else:
        readings = _plausible(start, end, sleep)
    if sleep and _length(readings[0]) > 14 and not (start.named and end.named) and literal.start != literal.end:
        readings = [readings[0], Hours(readings[0].end, readings[0].start)]  # the waking hours, perhaps
    if readings[1:]:
        either = " or ".join(f"{spell_hours(hours)} ({hours})" for hours in readings)
        raise Ambiguous(f"'{text}' could be {either}. Write the one that is meant.")
    return readings[0]


def spell_hours(hours: Hours) -> str:
    """In a spelling that has one reading."""

    def clock(at: time) -> str:
        spelt = f"{at.hour % 12 or 12}{f':{at:%M}' if at.minute else ''}{'am' if at.hour < 12 else 'pm'}"
        return {"12am": "midnight", "12pm": "noon"}.get(spelt, spelt)

    return f"{clock(hours.start)}-{clock(hours.end)}"


def _on_24_hour_clock(start: TypedTime, end: TypedTime, clock24: bool) -> bool:
    if start.named or end.named:
        return False
    if start.certain or end.certain:
        return end.certain or end.padded or _length(Hours(start.literal, end.literal)) <= 12
    by_day = _DAWN <= start.literal < end.literal
    return (start.padded and (end.padded or (by_day and end.literal.hour == 12))) or (clock24 and by_day)


def _usual(hours: Hours, start: TypedTime, sleep: bool, later: bool) -> bool:
    """People pad the 12-hour clock too, as in 09:00-05:00, which shows only in the odd span that results."""
    if start.certain or not 1 <= hours.end.hour <= 12:
        return True
    if sleep:
        return 3 <= _length(hours) <= 12
    return hours.start < hours.end and not (later and hours.start < _DAWN)


def _plausible(start: TypedTime, end: TypedTime, sleep: bool) -> list[Hours]:
    """The readings that a writer may have meant. It is one only if the others are far-fetched."""
    literal = Hours(start.literal, end.literal)
    zero = start.padded and start.literal.hour < 10 and not (end.named or end.padded)  # as in 08:30-5:30
    readings = [Hours(*ends) for ends in product([start.literal] if zero else start.readings, end.readings)]
    if sleep:
        likely = [hours for hours in readings if 3 <= _length(hours) <= 12]
        likely = [hours for hours in likely if not time(3) < hours.start < time(21, 30)] or likely
    else:
        likely = [hours for hours in readings if _length(hours) <= 12 or _daytime(hours)]
        shared = [hours for hours in likely if hours.start.hour // 12 == hours.end.hour // 12 and _length(hours) < 12]
        if end.named and not start.padded and shared and (_length(shared[0]) >= 3 or not time(18) <= shared[0].start):
            return shared[:1]  # 5-7pm and 7-11pm, but 8-10pm may be a shop's whole day
        if not start.named and not end.named and start.padded and end.padded and literal not in likely:
            likely.append(literal)
    if len(likely) == 1 and start.certain and not start.named:  # 18-8 is hardly two hours
        likely = readings
    return likely or readings


def _mistaken_twelve(ends: list[str], hours: Hours) -> list[Hours]:
    """Many write 12pm for midnight, and 12am for noon."""
    first, last = (bool(re.fullmatch(r"12\S* ?[ap][. m]*", end)) for end in ends)
    if first == last or _length(hours) <= 14 or _daytime(hours):
        return []
    return [Hours(other_half(hours.start), hours.end) if first else Hours(hours.start, other_half(hours.end))]


def _daytime(hours: Hours) -> bool:
    """A long day that is still a usual one: within 05:00 to midnight, or at most 16 hours that end by 02:00."""
    end = hours.start.hour + hours.start.minute / 60 + _length(hours)
    return hours.start >= time(5) and (end <= 24 or (end <= 26 and _length(hours) <= 16))


def _length(hours: Hours) -> float:
    minutes = (hours.end.hour - hours.start.hour) * 60 + hours.end.minute - hours.start.minute
    return (minutes % 1440 or 1440) / 60
