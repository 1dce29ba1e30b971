"""Days of the week as people type them, alone or with hours: "Mon-Fri 9:00-17:00, Sat 10am-2pm"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from itertools import pairwise

from townsfolk.clock import DAY, EVERY_DAY, Hours, say_days
from townsfolk.text.hours import TO, read_hours
from townsfolk.text.times import MORNING, plain, read_moment

Day = int | date  # of the week, or of the calendar

MAX_SPANS = 21

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NAMES: dict[str, tuple[int, ...]] = {
    **{name[:length]: (day,) for day, name in enumerate(_WEEKDAYS) for length in (2, 3, 4, 5, 9)},
    **dict.fromkeys(("weekday", "workday"), EVERY_DAY[:5]),
    **dict.fromkeys(("daily", "every day", "everyday", "all week"), EVERY_DAY),
    "weekend": EVERY_DAY[5:],
}
_NAME = rf"\b(?>(?:{'|'.join(sorted(_NAMES, key=len, reverse=True))})s?\b\.?)"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = (
    r"\d{4}(?:-\d\d?-|/\d\d?/|\.\d\d?\.)\d\d?"
    rf"|\d\d?(?:/\d\d?/|\.\d\d?\.|[ -]{_MONTH}[ -])\d{{4}}|{_MONTH} \d\d?,? \d{{4}}"
)
_AND = r"(?:,? and |[ ,;/&+]+)"
_RUN = rf"(?P<first>{_NAME})(?:{TO.pattern}(?P<last>{_NAME}))?"
_ITEM = rf"(?:{_NAME}(?:{TO.pattern}{_NAME})?|{_DATE})"
_DAYS = rf"(?:\b(?:on|every) )?{_ITEM}(?:{_AND}{_ITEM})*"
_EXCEPT = re.compile(rf"\(?\b(?:closed|except|but not|not|off):? ({_DAYS})(?:[,;.)]|$)")
_CLOCK24 = re.compile(r"(?<![\d:.])(1[3-9]|2[0-3])(?!\d)")


def read_days(text: str) -> tuple[Day, ...]:
    typed = plain(text)
    if typed in ("none", "never"):
        return ()
    if not re.fullmatch(_DAYS, typed):
        raise ValueError(f"'{text}' is not a list of days. Write it like Mon-Fri, or Sat, Sun, or 2027-03-08.")
    dates = [read_moment(day, MORNING).date() for day in re.findall(_DATE, typed)]
    weekdays: set[int] = set()
    for run in re.finditer(_RUN, typed):
        first, last = (_named(name) for name in (run["first"], run["last"] or run["first"]))
        weekdays.update((first[0] + step) % 7 for step in range((last[-1] - first[0]) % 7 + 1))
    return (*sorted(weekdays), *dates)


def read_week(text: str) -> Hours:
    """Hours with or without days. The days come before each span, or else after each."""
    typed = plain(text)
    off = [day for days in _EXCEPT.findall(typed) for day in read_days(days)]
    parts, clock24 = [], bool(_CLOCK24.search(re.sub(_DATE, "", typed)))
    for days, spans in _groups(_EXCEPT.sub(",", typed).removeprefix("open "), text):
        if spans in ("closed", "off"):
            off += days
        else:
            for i, span in enumerate(re.split(r" ?[,;&] ?| and ", spans)):
                parts.append(on_days(read_hours(span, clock24=clock24, later=i > 0), days))
    if not 0 < len(parts) <= MAX_SPANS:
        raise ValueError(f"Give from 1 to {MAX_SPANS} spans of hours, like Mon-Fri 09:00-17:00.")
    hours, monday = Hours.joined(parts), datetime(2001, 1, 1)
    if hours.also and any(b[0] < a[1] for a, b in pairwise(hours.spans(monday, monday + 8 * DAY))):
        raise ValueError(f"The spans in '{text}' overlap. Write it like Mon-Fri 09:00-17:00, Sat 10:00-14:00.")
    return on_days(hours, (), tuple(off))


def on_days(hours: Hours, days: tuple[Day, ...], off: tuple[Day, ...] = ()) -> Hours:
    """The hours on these days only, if any are named, and never on the days off."""
    if not days and not off:
        return hours
    if any(isinstance(day, date) for day in days):
        raise ValueError("A date can only be a day off. Name days of the week here, like Mon-Fri.")
    if lacking := [day for day in EVERY_DAY if day in days and day not in weekdays_of(hours)]:
        raise ValueError(f"The hours ({hours}) leave out {say_days(lacking)}. Give hours for every day named.")
    parts, holidays = [], {day for day in off if isinstance(day, date)}
    for part in hours.parts:
        if kept := tuple(day for day in weekdays_of(part) if day in (days or EVERY_DAY) and day not in off):
            parts.append(replace(part, days=kept, but=tuple(sorted({*part.but, *holidays}))))
    if not parts:
        raise ValueError("That leaves no day of the week. Take fewer days off.")
    return Hours.joined(parts)


def weekdays_of(hours: Hours) -> tuple[int, ...]:
    return tuple(sorted({day for part in hours.parts for day in part.days or EVERY_DAY}))


def _groups(typed: str, text: str) -> Iterator[tuple[tuple[Day, ...], str]]:
    pieces = [piece.strip(" ,;:()") for piece in re.split(f"({_DAYS})", typed)]
    days, spans = [read_days(piece) for piece in pieces[1::2]], pieces[::2]
    if not days:
        yield (), spans[0]
    elif all(spans[1:]) != all(spans[:-1]) and not (spans[0] and spans[-1]):
        yield from zip(days, filter(None, spans), strict=True)
    else:
        raise ValueError(f"'{text}' does not give hours for each day. Write it like Mon-Fri 09:00-17:00.")


def _named(name: str) -> tuple[int, ...]:
    return _NAMES.get(name.rstrip(".")) or _NAMES[name.rstrip(".").removesuffix("s")]
