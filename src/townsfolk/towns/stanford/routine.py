"""The job and sleep that a Stanford persona's daily plan and lifestyle state. The rest is left to the model."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from typing import NamedTuple

from townsfolk.clock import HOUR, Hours, following
from townsfolk.text.names import mentions
from townsfolk.towns.schema import OFFICE_HOURS

_TIME = (
    r"(?<![\d:.])(?:(?P<hour>[01]?\d|2[0-3])(?=[:.]\d\d| ?[ap]\.?m)"
    r"(?:[:.](?P<minute>[0-5]\d))? ?(?P<half>[ap](?=\.?m))?"
    r"|\b(?P<word>noon|midday|midnight))"
)
_BED = re.compile(rf"\b(?:bed|sleeps?|asleep)\b[^,;.]*?{_TIME}", re.I)
_RISING = re.compile(rf"\b(?:a?wak(?:es?|ens)|gets? up|rises?|is up)\b[^,;.]*?{_TIME}", re.I)
_CLOCK = re.compile(rf"(?P<end>(?:until|till|\bto|clos\w+ [^,;]*?at|home at|-) ?(?:around |about )?)?{_TIME}", re.I)

_ROLE = re.compile(  # the words that lead up to a workplace
    r"(?:\b(?:is|as) (?:an?|the) [\w' -]+ (?:at|of|for|in)|\b(?:owns?|runs?|running|manag(?:es|ing)|keeps)"
    r"|\b(?:works?|working|employed|teach(?:es|ing)?|studies|serves)\b[\w' -]* (?:at|for|from|in)) (?:the )?$",
    re.I,
)
_DUTY = re.compile(r"\b(opens?|work\w*|shifts?|teach\w*|class(es)?|lectures?|stud(y|ies)\w*|counter|serves?)\b", re.I)
_NO_JOB = re.compile(
    r"\b(retired|former\w*|used to|regular|(?<!the )customer (at|of)|patron|fan|frequent\w*|visit\w*"
    r"|wants? to|hopes? to|plan(s|ning)|(likes|loves) to|enjoys|who (is|works|runs|owns|teaches))\b",
    re.I,
)
_DAY = datetime(2000, 1, 1)


class Work(NamedTuple):
    place: str
    hours: Hours
    opens: bool  # whether these are the place's hours too, as the person opens and closes it


def sleep_in(lifestyle: str) -> Hours | None:
    bed, rising = _BED.search(lifestyle), _RISING.search(lifestyle)
    if not (bed and rising):
        return None
    sleep = Hours(_time(bed, after=time(17)), _time(rising))
    return sleep if sleep.start != sleep.end else None


def work_in(
    name: str, life: Sequence[str], day: Sequence[str], places: Iterable[str], sleep: Hours | None
) -> Work | None:
    """The place is one that the daily plan goes to, for a duty or for a role that the person has there."""
    own = re.compile(rf"\b(?:{re.escape(name)}|[Ss]?[Hh]e)\b(?!(?: [A-Z]\w+)?'s)")
    roles = {place for text in life for place, lead in _led(text, places) if own.search(lead) and _ROLE.search(lead)}
    visits = [(place, i) for i, text in enumerate(day) for place, _ in _led(text, places)]
    if not (jobs := [it for it in visits if it[0] in roles] or [it for it in visits if _DUTY.search(day[it[1]])]):
        return None
    place, there = jobs[0]
    said = " ".join([day[there], *(text for text in day[there + 1 : there + 2] if "until" in text)])
    times = list(_CLOCK.finditer(said))
    start = next((_time(found) for found in times if not found["end"]), None)
    end = next((_time(found, after=start or time(9)) for found in reversed(times) if found["end"]), None)
    opens = bool(start and end and re.search(rf"\bopens (the )?{re.escape(place)}.*\bcloses\b", said, re.I))
    if not start:
        ready = _later(sleep.end, 1) if sleep else OFFICE_HOURS.start
        start = ready if "early" in said else max(ready, OFFICE_HOURS.start)
    end = end or (OFFICE_HOURS.end if time(5) <= start <= time(13) else _later(start, 8))
    if sleep and not any(found["end"] for found in times):
        end = _first((end, sleep.start), after=start)
    return Work(place, Hours(start, end), opens) if start != end else Work(place, OFFICE_HOURS, False)


def _led(text: str, places: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The places named in a statement, each with the words before it, if those do not rule out a job."""
    found = []
    for place in (place for place in places if mentions(text, place)):
        at = text.casefold().find(place.casefold().removeprefix("the ").replace("\u2019", "'"))
        found.append((at, -len(place), place))
    return ((place, text[:at]) for at, _, place in sorted(found) if not _NO_JOB.search(text[:at]))


def _time(found: re.Match[str], after: time | None = None) -> time:
    """A time such as 5:30 is the first that comes `after` another."""
    if found["word"]:
        return time(0 if found["word"].lower() == "midnight" else 12)
    hour, half = int(found["hour"]), (found["half"] or "").lower()
    clock = time(hour % 12 + 12 * (half == "p") if half and hour <= 12 else hour, int(found["minute"] or 0))
    if half or hour > 12 or found["hour"].startswith("0") or after is None:
        return clock
    return _first((clock, _later(clock, 12)), after)


def _first(clocks: Iterable[time], after: time) -> time:
    return min(clocks, key=lambda clock: following(datetime.combine(_DAY, after), clock))


def _later(clock: time, hours: int) -> time:
    return (datetime.combine(_DAY, clock) + hours * HOUR).time()
