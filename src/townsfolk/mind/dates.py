"""Days and times as people say them, in English. Only whole, plain phrases count: "I may go" is no date."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time

from townsfolk.clock import DAY

# Spelt out here because strftime follows the machine's language.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NEAR = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "the day after tomorrow": 2}
_PARTS = {"morning": 9, "lunch": 12, "afternoon": 15, "evening": 18, "tonight": 19, "night": 19}

_WEEKDAY = "|".join(WEEKDAYS)
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]}|\\.)?" if month != "May" else "(?-i:May)" for month in MONTHS)
_NTH = r"(?:st|nd|rd|th)?"
_DATE = (
    rf"(?:(?:{_WEEKDAY}),? )?(?:(?P<month>{_MONTH}) (?:the )?(?P<nth>\d\d?){_NTH}(?!:)"
    rf"|(?:the )?(?P<nth_of>\d\d?){_NTH} (?:of )?(?P<of_month>{_MONTH})|(?P<iso>\d{{4}}-\d\d-\d\d))"
)
_DAY = re.compile(
    rf"\b(?:(?:on )?{_DATE}|(?P<near>{'|'.join(_NEAR)})|(?P<this>this)(?= (?:morning|afternoon|evening))"
    rf"|(?:on )?(?:(?P<which>this|next|last|every) )?(?P<weekday>{_WEEKDAY}))\b(?!['\u2019]s)",
    re.IGNORECASE,
)
_CLOCK = rf"(\d\d?|{'|'.join(_NUMBERS)}|noon|midnight)(?:[:.](\d\d))? ?([ap]\.?m\b\.?|o'clock)?"
_TIMES = re.compile(
    rf"(?:\b(at|from|between|around|by) )?\b{_CLOCK}(?: ?(?:-|\u2013|to|until|till|and) ?{_CLOCK})?(?![\w%])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class When:
    day: date | None = None
    start: time | None = None
    end: time | None = None
    exact: bool = False  # a clock time was given, rather than "in the evening"


def when_in(text: str, now: datetime) -> When:
    """The time that a text speaks of. Of several days, the one said nearest to the time is meant."""
    days = [(match.start(), day) for match in _DAY.finditer(text) if (day := _day(match, now.date()))]
    text = _DAY.sub(lambda match: match[0] if match["near"] else "#" * len(match[0]), text)
    part = re.search(rf"(?<!good )\b({'|'.join(_PARTS)})", text, re.IGNORECASE)
    usual = _PARTS[part[1].lower()] if part else None

    def nearest(position: int) -> date | None:
        return min(days, key=lambda found: abs(found[0] - position))[1] if days else None

    for match in _TIMES.finditer(text):
        if times := _times(match, usual):
            return When(nearest(match.start()), *times, exact=True)
    return When(nearest(part.start() if part else len(text)), time(usual) if usual else None)


def anchored(text: str, now: datetime) -> str:
    """The text with "tomorrow" and its like as dates, so that it is still true the next day."""

    def dated(match: re.Match[str]) -> str:
        day = _day(match, now.date())
        if day is None or not (match["near"] or match["this"]):
            return match[0]
        part = " in the evening" if match[0].lower() == "tonight" else " in the" if match["this"] else ""
        return f"on {say_day(day)}{part}"

    return _DAY.sub(dated, text)


def relative(text: str, now: datetime) -> str:
    """The reverse of `anchored`: dates near `now` as a person would say them."""

    def said(match: re.Match[str]) -> str:
        day = _day(match, now.date()) if match[0].lower().startswith("on ") and not match["weekday"] else None
        return say_when(day, now) if day and abs(day - now.date()) <= DAY else match[0]

    return re.sub(r"today in the (?=morning|afternoon|evening)", "this ", _DAY.sub(said, text))


def say_day(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {day.day}"


def say_when(day: date, now: datetime) -> str:
    return {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((day - now.date()).days, f"on {say_day(day)}")


def say_time(moment: datetime | time) -> str:
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes} {'am' if moment.hour < 12 else 'pm'}"


def say_span(start: datetime, end: datetime) -> str:
    return f"from {say_time(start)} to {say_time(end)}"


def _day(match: re.Match[str], today: date) -> date | None:
    if match["near"] or match["this"]:
        return today + _NEAR.get(match[0].lower(), 0) * DAY
    if match["weekday"]:
        ahead = (WEEKDAYS.index(match["weekday"].capitalize()) - today.weekday()) % 7
        days = {"every": None, "last": ahead - 7, "next": ahead or 7}.get((match["which"] or "").lower(), ahead)
        return None if days is None else today + days * DAY
    with suppress(ValueError):  # February 30
        if match["iso"]:
            return date.fromisoformat(match["iso"])
        month = [name[:3] for name in MONTHS].index((match["month"] or match["of_month"])[:3].capitalize()) + 1
        year = today.year + round((today.month - month) / 12)
        return date(year, month, int(match["nth"] or match["nth_of"]))
    return None


def _times(match: re.Match[str], usual: int | None) -> tuple[time, time | None] | None:
    word, hour, minute, half, end_hour, end_minute, end_half = (part.lower() for part in match.groups(""))
    followed_by_a_noun = re.match(r" ?(?!on|at|in|to|for|and|if|this|sharp)[a-z]", match.string[match.end() :])
    if not (minute or half or end_half or hour in ("noon", "midnight") or (word and not followed_by_a_noun)):
        return None
    with suppress(ValueError):  # 25:99
        end = _clock(end_hour, end_minute, end_half or half, usual) if end_hour else None
        start = _clock(hour, minute, half or end_half, usual)
        if end and not half and start > end:  # "from 11 to 1 pm", "from 10 to 1 am"
            start = start.replace(hour=(start.hour + 12) % 24)
        return start, end
    return None


def _clock(hour: str, minute: str, half: str, usual: int | None) -> time:
    if hour in ("noon", "midnight"):
        return time(12 if hour == "noon" else 0)
    number = int(hour) if hour.isdigit() else _NUMBERS.index(hour) + 1
    if number > 12 or (hour.startswith("0") and not half):
        return time(number, int(minute or 0))
    # With no am or pm, go by the part of the day named, or else by when people meet.
    late = half[0] == "p" if half[:1] in ("a", "p") else usual > 12 if usual in (9, 18, 19) else number % 12 < 8
    return time(number % 12 + 12 * late, int(minute or 0))
