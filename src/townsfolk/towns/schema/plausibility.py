"""What the author of a town file can hardly have meant. A stored town is never checked for these."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import pairwise

from townsfolk.clock import DAY, Hours, Span, say_days
from townsfolk.text.weeks import weekdays_of
from townsfolk.towns.entries.people import Employment
from townsfolk.towns.entries.places import Site
from townsfolk.towns.entries.town import TownFile
from townsfolk.towns.kinds import HOME, kind_meant
from townsfolk.towns.reading.entry import Location, Mistake, bare

_MONDAY = datetime(2001, 1, 1)


def implausible(town: TownFile) -> Iterator[Mistake]:
    sites = {site.name: site for site in town.places}
    if town.map:
        yield from (Mistake(("map",), f"{town.map.file}: {doubt}", "warning") for doubt in town.map.doubts)
    for i, site in enumerate(town.places):
        if not site.rooms and (kind := kind_meant(site.kind)) and kind != HOME:
            message = f"'{site.kind}' is not a known kind. Did you mean '{kind}'? If not, list its rooms."
            yield Mistake(("places", i, "kind"), message, "warning" if len(site.kind) < 5 else "error")  # a barn, a bar
    for i, person in enumerate(town.people):
        if person.work and (workplace := sites.get(person.work.place)):
            yield from _out_of_hours(person.name, person.work, workplace, ("people", i, "work", "hours"))
        elif person.days_off and not (person.work or person.no_workplace):
            yield Mistake(("people", i, "days_off"), f"{person.name} has no work to be off from. Add it.")
    for i, measure in enumerate(town.measure):
        if not (gathering := measure.gathering):
            continue
        venue, location = sites.get(gathering.place), ("measure", i, "gathering")
        if gathering.end <= town.start:
            yield Mistake(location, f"This is over when the town starts, on {town.start.date()}. Move it.")
        elif venue and (hours := _opening(venue)) and not any(hours.spans(gathering.start, gathering.end)):
            yield Mistake(location, f"{venue.name} is closed then (it opens {hours}). Change either.", "warning")


def run_on_lines(people: list[object]) -> Iterator[Mistake]:
    """A line break in `about` is a space, as prose is wrapped. These are the people whose lines look like a list."""
    advice = "These lines run together as one statement. End each with a semicolon, or write a list without the '|'."
    for i, person in enumerate(people):
        for key, about in person.items() if isinstance(person, dict) else ():
            if isinstance(about, str) and bare(str(key)) == "about" and _looks_listed(about):
                yield Mistake(("people", i, "about"), advice)


def _looks_listed(text: str) -> bool:
    lines = [words for line in text.splitlines() if (words := line.split())]
    openers = (after[0].removesuffix("'s") for before, after in pairwise(lines) if before[-1][-1].isalnum())
    return any(word in (lines[0][0].removesuffix("'s"), "He", "She", "They", "His", "Her") for word in openers)


def _out_of_hours(name: str, job: Employment, site: Site, location: Location) -> Iterator[Mistake]:
    if job.after_hours or not job.hours or not (opening := _opening(site)):
        return
    wholly, partly = _outside(job.hours, opening)
    advice = "Change either, or add 'after_hours: yes' to the work."
    if wholly:
        days = f" on {say_days(wholly)}" if len(wholly) < len(weekdays_of(job.hours)) else ""
        message = f"{name} works {job.hours}, but {site.name} is closed then{days} (it opens {opening})."
        yield Mistake(location, f"{message} {advice}", "strict")
    elif partly:
        message = f"{name} works {job.hours}, partly outside the opening hours of {site.name} ({opening})."
        yield Mistake(location, f"{message} {advice}", "warning")


@lru_cache(maxsize=1024)
def _outside(shift: Hours, opening: Hours) -> tuple[frozenset[int], bool]:
    """The days on which a shift is wholly outside the opening hours, and whether any is partly so."""

    def open_share(span: Span) -> float:
        return sum((end - start for start, end in opening.spans(*span)), timedelta()) / (span[1] - span[0])

    week = [span for span in shift.spans(_MONDAY - DAY, _MONDAY + 8 * DAY) if 0 <= (span[0] - _MONDAY).days < 7]
    return frozenset(span[0].weekday() for span in week if not open_share(span)), min(map(open_share, week)) < 1


def _opening(site: Site) -> Hours | None:
    return None if site.kind == HOME else site.hours
