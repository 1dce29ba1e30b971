"""A person and their job, as a town file gives them."""

from datetime import time
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from townsfolk.clock import Hours
from townsfolk.towns.entries.past import Past
from townsfolk.towns.reading.entry import FileEntry
from townsfolk.towns.reading.fields import Folded, Name, Sleep, Statements, Traits, Weekly, place_and_hours

OFFICE_HOURS = Hours(time(9), time(17))


class Employment(FileEntry):
    """Where and when a person works."""

    synonyms: ClassVar = {"at": "place", "location": "place", "shift": "hours", "time": "hours"}
    placeholders: ClassVar = {"place": "?"}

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

    synonyms: ClassVar = {
        **dict.fromkeys(("job", "workplace", "occupation"), "work"),
        **dict.fromkeys(("bio", "description", "background"), "about"),
        **dict.fromkeys(("hours", "days"), "work: {place: ..., hours: Mon-Fri 09:00-17:00}"),
        **{"personality": "traits", "house": "home", "lives": "home", "room": "bedroom"},
    }
    placeholders: ClassVar = {"name": "?", "home": "?"}

    name: Name
    age: Annotated[int, Field(ge=0)] | None = None
    traits: Traits = ""
    """A few words, like: friendly, stubborn."""
    home: Name
    """One of the places."""
    bedroom: Name | None = None
    """A room of the home."""
    work: Annotated[Employment, BeforeValidator(_one_line, json_schema_input_type=Employment | str)] | None = None
    """A place, {place, hours}, or none. Inferred from `about`, if left out."""
    days_off: Folded = ()
    """Days of the week, or dates, with no work."""
    sleep: Sleep | None = None
    """Usual hours of sleep. Inferred from `about`, if left out."""
    about: Statements = ""
    """Statements between semicolons, or a list of them. Each becomes a memory."""
