"""The town file: places, the people who live and work in them, and what to measure."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time
from functools import lru_cache
from pathlib import Path
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from townsfolk.clock import DAY, EVERY_DAY, Hours
from townsfolk.errors import BadInput
from townsfolk.towns.kinds import KINDS, canonical_kind, misspells_home
from townsfolk.towns.maps.drawing import Drawing, fit_to_map
from townsfolk.towns.reading.days import on_days, weekdays_of
from townsfolk.towns.reading.entry import Entry, Location, Mistake, Reading, refuse
from townsfolk.towns.reading.fields import (
    Daily,
    Days,
    Label,
    Name,
    Rooms,
    Start,
    Statements,
    Traits,
    Weekly,
    place_and_hours,
)
from townsfolk.towns.reading.sheet import Sheet
from townsfolk.towns.schema.doubts import doubts, run_ons
from townsfolk.towns.schema.events import Event, resolve_events
from townsfolk.towns.schema.measures import Measure
from townsfolk.towns.schema.past import Past, resolve_pasts
from townsfolk.world.names import Names, fold

MAX_PEOPLE = 20_000
MAX_PLACES = 10_000
MAX_RESIDENTS = 400
MAX_COMPARISONS = 200_000  # finding a near miss among thousands of names is slow
OFFICE_HOURS = Hours(time(9), time(17))
ALWAYS = Hours(time(0), time(0))

# In a Town, days are part of the hours, and these are empty.
Folded = Annotated[Days, Field(exclude=True)]


class Site(Entry):
    """A place."""

    other_words: ClassVar = {"type": "kind", "open": "hours", "openinghours": "hours", "daysoff": "closed"}
    stand_ins: ClassVar = {"name": "?", "kind": "place"}

    name: Name
    kind: Annotated[Name, AfterValidator(canonical_kind), Field(examples=list(KINDS))]
    """Supplies the rooms. A home is private."""
    hours: Weekly | None = None
    """When the public may enter. Always, if left out."""
    days: Folded = ()
    """The days on which it opens. Every day, if left out."""
    closed: Folded = ()
    """Days of the week, or dates, on which it stays closed."""
    rooms: Rooms = Field(default_factory=dict)
    """Each room's objects, in place of the kind's. An object may have a resting state, like [stove: off]."""


class Job(Entry):
    """Where and when a person works."""

    other_words: ClassVar = {"at": "place", "location": "place", "shift": "hours", "time": "hours"}
    stand_ins: ClassVar = {"place": "?"}

    place: Name
    hours: Weekly | None = None  # never None in a Town
    """The place's opening hours if left out, or else 09:00-17:00."""
    days: Folded = ()
    """Working days. The place's opening days, if left out."""
    days_off: Folded = ()
    """Days of the week, or dates, with no work."""
    after_hours: bool = Field(False, exclude_if=lambda value: not value)
    """Says that the work is meant to go on while the place is closed."""


def _one_line(work: object) -> object:
    return place_and_hours(work) if isinstance(work, str) else work


class Person(Past):
    """A person."""

    other_words: ClassVar = {
        **dict.fromkeys(("job", "workplace", "occupation"), "work"),
        **dict.fromkeys(("bio", "description", "background"), "about"),
        **dict.fromkeys(("hours", "days"), "work: {place: ..., hours: Mon-Fri 09:00-17:00}"),
        **{"personality": "traits", "house": "home", "lives": "home", "room": "bedroom"},
    }
    stand_ins: ClassVar = {"name": "?", "home": "?"}

    name: Name
    age: Annotated[int, Field(ge=0)] | None = None
    traits: Traits = ""
    """A few words, like: friendly, stubborn."""
    home: Name
    """One of the places."""
    bedroom: Name | None = None
    """A room of the home."""
    work: Annotated[Job, BeforeValidator(_one_line, json_schema_input_type=Job | str)] | None = None
    """A place, {place, hours}, or none. Inferred from `about`, if left out."""
    days_off: Folded = ()
    """Days of the week, or dates, with no work."""
    sleep: Daily | None = None
    """Usual hours of sleep. Inferred from `about`, if left out."""
    about: Statements = ""
    """Statements between semicolons, or a list of them. Each becomes a memory."""


People = Annotated[list[Person], Field(min_length=1, max_length=MAX_PEOPLE)]


class Town(Entry):
    """A town of generative agents."""

    other_words: ClassVar = {"agents": "people", "characters": "people", "locations": "places", "date": "start"}
    stand_ins: ClassVar = {"name": "?", "start": "1000-01-01", "people": [{"name": "?", "home": "?"}]}

    name: Label
    start: Start
    """When the run begins. A date alone means 07:00."""
    places: Annotated[list[Site], Field(default_factory=list, max_length=MAX_PLACES)]  # a map may name them all
    people: People
    """A list of people, or the path of a CSV file of them."""
    language: Label | None = None
    """The language that people speak."""
    map: Drawing | None = None
    """A drawn map. One is laid out, if this is left out."""
    events: list[Event] = Field(default_factory=list)
    """What happens at set times."""
    measure: list[Measure] = Field(default_factory=list)
    """News and gatherings to measure. None of it reaches a mind."""

    @field_validator("people", mode="before", json_schema_input_type=People | str)
    @classmethod
    def _listed_or_from_sheet(cls, people: object, info: ValidationInfo) -> object:
        reading = Reading.of(info)
        if reading and not reading.lenient and isinstance(people, list):
            reading.doubts += run_ons(people)
        if not isinstance(people, str):
            return people
        if not reading:  # a town from a run file, say, may not read this machine's files
            raise ValueError("Only a town file can name a CSV file. List the people here.")
        try:
            folder: Path = (info.context or {})["folder"]
            reading.sheet = reading.sheet or Sheet(folder / people.replace("\\", "/"), MAX_PEOPLE)
        except BadInput as error:
            raise ValueError(error) from None
        return reading.sheet.people

    @classmethod
    def _mended(cls, entry: dict[str, object], mistakes: list[Mistake], reading: Reading) -> dict[str, object]:
        """A list loses only its faulty entries."""
        mended, faulty = super()._mended(entry, mistakes, reading), {mistake.location[:2] for mistake in mistakes}
        reading.lost = {str(location[0]) for location in faulty}
        for key in reading.lost:
            if isinstance(items := entry.get(key), list) and (key,) not in faulty:
                reading.kept[key] = [i for i in range(len(items)) if (key, i) not in faulty]
                mended[key] = [items[i] for i in reading.kept[key]]
        return mended

    @model_validator(mode="after")
    def _join_up(self, info: ValidationInfo) -> Self:
        reading = Reading.of(info)
        lost = reading.lost if reading else set()
        mistakes = [
            *_repeats("places", self.places),
            *_repeats("people", self.people),
            *_repeats("measure", self.measure),
        ]
        if not self.places and not self.map and not lost & {"places", "map"}:
            refuse([*mistakes, Mistake(("places",), "List at least one, or give a map.")])
        if "map" not in lost and (self.places or self.map):
            mistakes += fit_to_map(self)
            unknown = list(self._resolve_places())
            mistakes += [*(unknown if "places" not in lost else ()), *self._settle_places(), *self._settle_people()]
            mistakes += resolve_pasts(self) if "places" not in lost else ()
            mistakes += resolve_events(self) if not lost & {"places", "people"} else ()
        if reading:
            reading.doubts += doubts(self)
        refuse(mistakes)
        return self

    def _resolve_places(self) -> Iterator[Mistake]:
        """Spell every mention of a place as the place itself is spelt."""
        places = Names("place", (site.name for site in self.places))
        unknown: dict[str, list[Location]] = {}

        def resolve(typed: str, *location: str | int) -> str:
            if not (name := places.get(typed)):
                unknown.setdefault(typed, []).append(location)
            return name or typed

        for i, person in enumerate(self.people):
            person.home = resolve(person.home, "people", i, "home")
            if person.work:
                person.work.place = resolve(person.work.place, "people", i, "work", "place")
        for i, measure in enumerate(self.measure):
            if gathering := measure.gathering:
                gathering.place = resolve(gathering.place, "measure", i, "gathering", "place")
        for count, (typed, locations) in enumerate(unknown.items()):
            advice = places.suggest(typed) if count * len(self.places) < MAX_COMPARISONS else "Add it to the places."
            yield from (Mistake(at, f"There is no place called '{typed}'. {advice}") for at in locations)

    def _settle_places(self) -> Iterator[Mistake]:
        """Fold each place's days into its hours, and check the kind of each home."""
        homes = {person.home for person in self.people}
        for i, site in enumerate(self.places):
            if site.name in homes and misspells_home(site.kind):  # it would be open to all
                yield Mistake(("places", i, "kind"), f"'{site.kind}' is not a kind. Did you mean 'home'?")
            if site.days or site.closed:
                try:
                    site.hours = on_days(site.hours or ALWAYS, site.days, site.closed)
                except ValueError as error:
                    yield Mistake(("places", i, "days" if site.days else "closed"), str(error))
                site.days = site.closed = ()

    def _settle_people(self) -> Iterator[Mistake]:
        """Check each person's home and bedroom, and give each job its hours."""
        sites = {site.name: site for site in self.places}
        residents = dict.fromkeys(sites, 0)
        for i, person in enumerate(self.people):
            if home := sites.get(person.home):
                residents[home.name] += 1
                if residents[home.name] == MAX_RESIDENTS + 1:
                    message = f"At most {MAX_RESIDENTS} people can live in {home.name}. Add another home."
                    yield Mistake(("people", i, "home"), message)
            if home and person.bedroom and home.rooms:
                rooms = Names("room", home.rooms)
                if not (bedroom := rooms.get(person.bedroom)):
                    message = f"{home.name} has no room '{person.bedroom}'. {rooms.suggest(person.bedroom)}"
                    yield Mistake(("people", i, "bedroom"), message)
                person.bedroom = bedroom
            if (job := person.work) and job.place in sites:
                try:
                    job.hours = _shift(job, sites[job.place].hours, person.days_off)
                except ValueError as error:
                    yield Mistake(("people", i, "work", "days"), str(error))
                job.days = job.days_off = person.days_off = ()
            if job and job.hours and person.sleep and _covers(job.hours, person.sleep):
                message = f"Work ({job.hours}) leaves no time to sleep ({person.sleep}). Change either."
                yield Mistake(("people", i, "sleep"), message)


def _repeats(key: str, entries: Sequence[Site | Person | Measure]) -> Iterator[Mistake]:
    seen: set[str] = set()
    for i, entry in enumerate(entries):
        if fold(entry.name) in seen:
            yield Mistake((key, i, "name"), f"The name '{entry.name}' is used twice. Rename one.")
        seen.add(fold(entry.name))


def _shift(job: Job, opening: Hours | None, days_off: Days) -> Hours:
    """A job's hours on its days. What it leaves unsaid follows its place."""
    hours = job.hours or (opening if opening and all(p.start != p.end for p in opening.parts) else OFFICE_HOURS)
    days, off = job.days, (*job.days_off, *days_off)
    if opening and not job.after_hours:
        off += opening.but
        if not days and not any(part.days for part in hours.parts) and weekdays_of(opening) != EVERY_DAY:
            days = weekdays_of(opening)
    return on_days(hours, days, off)


@lru_cache(maxsize=1024)
def _covers(work: Hours, sleep: Hours) -> bool:
    """Whether any shift takes up the whole of a night's sleep."""
    nights = list(sleep.spans(day := datetime(2001, 1, 1), day + DAY))
    shifts = [Hours(part.start, part.end) for part in work.parts]
    return any(s.start == s.end or all(list(s.spans(*night)) == [night] for night in nights) for s in shifts)
