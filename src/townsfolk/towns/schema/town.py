"""The town file: places, the people who live and work in them, and what to measure."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from townsfolk.errors import BadInput
from townsfolk.towns.maps.drawing import Drawing, fit_to_map
from townsfolk.towns.reading.entry import Entry, Mistake, Reading, refuse
from townsfolk.towns.reading.fields import (
    Label,
    Start,
)
from townsfolk.towns.reading.files import side_file
from townsfolk.towns.reading.sheet import Sheet
from townsfolk.towns.schema.doubts import doubts, night_hours, run_ons
from townsfolk.towns.schema.events import Event, resolve_events
from townsfolk.towns.schema.joining import repeats, resolve_places, settle_people, settle_places
from townsfolk.towns.schema.measures import Measure
from townsfolk.towns.schema.past import resolve_pasts
from townsfolk.towns.schema.people import Person
from townsfolk.towns.schema.places import Site

MAX_PEOPLE = 20_000
MAX_PLACES = 10_000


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
        path = side_file(people, info, "Only a town file can name a CSV file. List the people here.")
        assert reading  # as it is a file that is being read
        try:
            reading.sheet = reading.sheet or Sheet(path, MAX_PEOPLE)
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
            *repeats("places", self.places),
            *repeats("people", self.people),
            *repeats("measure", self.measure),
        ]
        if not self.places and not self.map and not lost & {"places", "map"}:
            refuse([*mistakes, Mistake(("places",), "List at least one, or give a map.")])
        if reading:
            reading.doubts += night_hours(self, reading.unclear)
        if "map" not in lost and (self.places or self.map):
            mistakes += fit_to_map(self)
            unknown = resolve_places(self)
            mistakes += [*(unknown if "places" not in lost else ()), *settle_places(self), *settle_people(self)]
            mistakes += resolve_pasts(self) if "places" not in lost else ()
            mistakes += resolve_events(self) if not lost & {"places", "people"} else ()
        if reading:
            reading.doubts += doubts(self)
        refuse(mistakes)
        return self
