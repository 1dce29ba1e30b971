"""The kinds of value in a town file, each taking the forms in which people type it."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from townsfolk.clock import Hours
from townsfolk.towns.times import MORNING, read_clock, read_hours, read_moment
from townsfolk.world.names import fold

MAX_NAME = 100
MAX_TEXT = 20_000
MAX_ROOMS = 200
MAX_OBJECTS = 100


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _name(text: str) -> str:
    if not text:
        raise ValueError("A name cannot be empty.")
    if ":" in text:
        raise ValueError(f"'{text}' has a colon, which separates PLACE:ROOM:OBJECT. Leave it out.")
    return text


def _joined(separator: str) -> Callable[[object], object]:
    def join(value: object) -> object:
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return separator.join(item.strip().rstrip(separator) for item in value)
        return value

    return join


def _listed(value: object) -> object:
    return [item for item in value.split(",") if item.strip()] if isinstance(value, str) else value


def _hours(value: object) -> object:
    match value:
        case Hours():
            return value
        case str():
            return read_hours(value)
        case {"start": str(start), "end": str(end)}:
            return Hours(read_clock(start), read_clock(end))
    raise ValueError("Write one span of hours, like 08:00-18:00 or 8am-6pm.")


def _objects(value: object) -> object:
    """`[stove: off, chair, chair]` becomes {stove: off, chair: idle, chair 2: idle}."""
    items = _listed(value) or []
    if not isinstance(items, list):
        items = [items]
    if len(items) > MAX_OBJECTS:
        raise ValueError(f"A room holds at most {MAX_OBJECTS} objects.")
    states: dict[str, object] = {}
    seen: set[str] = set()
    for item in filter(None, items):
        if not isinstance(item, str | dict):
            raise ValueError("List the objects like [stove, table], or with a state like [stove: off].")
        for name, state in item.items() if isinstance(item, dict) else [(item, None)]:
            unique, count = name, 1
            while fold(str(unique)) in seen:
                count += 1
                unique = f"{name} {count}"
            seen.add(fold(str(unique)))
            states[unique] = state or "idle"
    return states


def _rooms(value: object) -> object:
    """Rooms may also come as a list, of bare names or of `name: objects`."""
    items = _listed(value)
    if isinstance(items, dict):
        items = [items]
    if not isinstance(items, list) or not all(isinstance(item, str | dict) for item in items):
        return value
    rooms = [room for item in items for room in (item.items() if isinstance(item, dict) else [(item, None)])]
    if len({fold(str(name)) for name, _ in rooms}) < len(rooms):
        raise ValueError("Two rooms have the same name. Rename one.")
    return dict(rooms)


Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_tidy)]
Label = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_tidy)]
Name = Annotated[Label, AfterValidator(_name)]
Traits = Annotated[Text, BeforeValidator(_joined(", "))]
Statements = Annotated[Text, BeforeValidator(_joined("; "))]
Words = Annotated[list[Label], BeforeValidator(_listed)]
Daily = Annotated[Hours, BeforeValidator(_hours)]
Moment = Annotated[datetime, BeforeValidator(lambda value: read_moment(str(value)))]
Start = Annotated[datetime, BeforeValidator(lambda value: read_moment(str(value), MORNING))]
Objects = Annotated[dict[Name, Label], Field(max_length=MAX_OBJECTS), BeforeValidator(_objects)]
Rooms = Annotated[dict[Name, Objects], Field(max_length=MAX_ROOMS), BeforeValidator(_rooms)]
