"""The town file: places, the people who live and work in them, and what to measure."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time
from typing import Annotated, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from townsfolk.clock import DAY, Hours
from townsfolk.towns.entry import Entry, Location, Mistake, refuse
from townsfolk.towns.events import Event, resolve_events
from townsfolk.towns.fields import Daily, Label, Name, Rooms, Start, Statements, Traits
from townsfolk.towns.kinds import canonical_kind, misspells_home
from townsfolk.towns.maps.drawing import Drawing, fit_to_map
from townsfolk.towns.measures import Measure
from townsfolk.towns.past import Past
from townsfolk.world.names import Names, fold

MAX_PEOPLE = 20_000
MAX_PLACES = 10_000
MAX_RESIDENTS = 400
MAX_SUGGESTIONS = 20  # finding a near miss among thousands of names is slow
OFFICE_HOURS = Hours(time(9), time(17))


class Site(Entry):
    """A place as the file describes it, before it is laid out."""

    name: Name
    kind: Annotated[Name, AfterValidator(canonical_kind)]
    hours: Daily | None = None
    rooms: Rooms = Field(default_factory=dict)  # room, object, resting state; if empty, `kind` supplies them


class Job(Entry):
    place: Name
    hours: Daily | None = None  # never None in a Town


class Person(Past):
    name: Name
    age: Annotated[int, Field(ge=0)] | None = None
    traits: Traits = ""
    home: Name
    bedroom: Name | None = None
    work: Job | None = None
    sleep: Daily | None = None
    about: Statements = ""

    @field_validator("work", mode="before")
    @classmethod
    def _place_alone(cls, work: object) -> object:
        return {"place": work} if isinstance(work, str) else work


class Town(Entry):
    name: Label
    start: Start
    places: Annotated[list[Site], Field(default_factory=list, max_length=MAX_PLACES)]  # a map may name them all
    people: Annotated[list[Person], Field(min_length=1, max_length=MAX_PEOPLE)]
    language: Label | None = None
    map: Drawing | None = None
    events: list[Event] = Field(default_factory=list)
    measure: list[Measure] = Field(default_factory=list)

    @field_validator("people", mode="before")
    @classmethod
    def _listed_here(cls, people: object) -> object:
        if isinstance(people, str):
            raise ValueError("People cannot be read from a CSV file yet. List them in the town file.")
        return people

    @model_validator(mode="after")
    def _join_up(self) -> Self:
        refuse([*_repeats("places", self.places), *_repeats("people", self.people)])
        if not self.places and not self.map:
            refuse([Mistake(("places",), "List at least one, or give a map.")])
        refuse([*_repeats("measure", self.measure), *fit_to_map(self), *self._resolve_places()])
        refuse([*self._settle_people(), *resolve_events(self)])
        return self

    def _resolve_places(self) -> Iterator[Mistake]:
        """Spell every mention of a place as the place itself is spelt."""
        places = Names("place", (site.name for site in self.places))
        unknown: list[tuple[Location, str]] = []

        def resolve(typed: str, *location: str | int) -> str:
            if not (name := places.get(typed)):
                unknown.append((location, typed))
            return name or typed

        for i, person in enumerate(self.people):
            person.home = resolve(person.home, "people", i, "home")
            if person.work:
                person.work.place = resolve(person.work.place, "people", i, "work", "place")
        for i, measure in enumerate(self.measure):
            if gathering := measure.gathering:
                gathering.place = resolve(gathering.place, "measure", i, "gathering", "place")
        for count, (location, typed) in enumerate(unknown):
            advice = places.suggest(typed) if count < MAX_SUGGESTIONS else ""
            yield Mistake(location, f"There is no place called '{typed}'. {advice}")

    def _settle_people(self) -> Iterator[Mistake]:
        """Check each person's home and bedroom, and give each job its hours."""
        sites = {site.name: site for site in self.places}
        residents = dict.fromkeys(sites, 0)
        for i, person in enumerate(self.people):
            home = sites[person.home]
            residents[home.name] += 1
            if residents[home.name] == MAX_RESIDENTS + 1:
                message = f"At most {MAX_RESIDENTS} people can live in {home.name}. Add another home."
                yield Mistake(("people", i, "home"), message)
            if person.bedroom and home.rooms:
                rooms = Names("room", home.rooms)
                if not (bedroom := rooms.get(person.bedroom)):
                    message = f"{home.name} has no room '{person.bedroom}'. {rooms.suggest(person.bedroom)}"
                    yield Mistake(("people", i, "bedroom"), message)
                person.bedroom = bedroom
            if job := person.work:
                job.hours = job.hours or _usual_hours(sites[job.place])
                if person.sleep and _covers(job.hours, person.sleep, self.start):
                    message = f"Work ({job.hours}) leaves no time to sleep ({person.sleep}). Change either."
                    yield Mistake(("people", i, "sleep"), message)
        for i, site in enumerate(self.places):
            if residents[site.name] and misspells_home(site.kind):  # it would be open to all
                yield Mistake(("places", i, "kind"), f"'{site.kind}' is not a kind. Did you mean 'home'?")


def _repeats(key: str, entries: Sequence[Site | Person | Measure]) -> Iterator[Mistake]:
    seen: set[str] = set()
    for i, entry in enumerate(entries):
        if fold(entry.name) in seen:
            yield Mistake((key, i, "name"), f"The name '{entry.name}' is used twice. Rename one.")
        seen.add(fold(entry.name))


def _usual_hours(site: Site) -> Hours:
    return site.hours if site.hours and site.hours.start != site.hours.end else OFFICE_HOURS


def _covers(outer: Hours, inner: Hours, day: datetime) -> bool:
    if outer.start == outer.end:
        return True
    return all(list(outer.spans(*span)) == [span] for span in inner.spans(day, day + DAY))
