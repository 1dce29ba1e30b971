"""Events: what happens to a town at set times. Town files and study files write them alike."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from townsfolk.errors import BadInput
from townsfolk.towns.reading.entry import Entry, Mistake, refuse
from townsfolk.towns.reading.fields import Label, Moment, Name, Text, Words
from townsfolk.towns.roll import Roll
from townsfolk.towns.schema.rooms import room_finder
from townsfolk.world.names import Names, fold
from townsfolk.world.places import Address
from townsfolk.world.world import find_object

if TYPE_CHECKING:
    from townsfolk.towns.schema import Town

LONGEST_WORDS, LONGEST_STATE = 600, 120
MAX_EVENTS = 1_000
MAX_MISTAKES = 20  # finding a near miss among thousands of names is slow

Kind = Literal["hear", "notice", "whisper", "set"]
Said = Annotated[Text, Field(min_length=1, max_length=LONGEST_WORDS)]

# For each kind, the keys that it needs and the keys that it may have.
_KEYS: dict[Kind, tuple[set[str], set[str]]] = {
    "hear": ({"from", "to"}, set()),
    "notice": ({"place"}, {"from", "until"}),
    "whisper": ({"to"}, set()),
    "set": ({"state"}, set()),
}
_SHARE = re.compile(r"(\d*\.?\d+)(?:%|percent)|everyone|everybody|all")


class Event(Entry):
    """Something that happens at a set time: one of hear, notice, whisper and set."""

    model_config = ConfigDict(serialize_by_alias=True)

    at: Moment
    name: Label = ""  # never empty in a Town
    """What the tables call it."""
    hear: Said | None = None
    """Words that people hear. It needs `from` and `to`."""
    notice: Said | None = None
    """Words that people read on coming to `place`."""
    whisper: Said | None = None
    """Words of an inner voice. It needs `to`."""
    set: Text | None = None
    """An object, as PLACE:ROOM:OBJECT, that takes on `state`."""
    source: Name | None = Field(None, alias="from")
    """Whose word it is: a person, or anyone else, like the radio."""
    to: Annotated[Words, Field(min_length=1)] | None = None
    """Names, a random share like 50%, or everyone."""
    place: Name | None = None
    until: Moment | None = None
    """When a notice is taken down."""
    state: Annotated[Text, Field(min_length=1, max_length=LONGEST_STATE)] | None = None

    @property
    def kind(self) -> Kind:
        return next(kind for kind in _KEYS if getattr(self, kind))

    @property
    def text(self) -> str:
        return self.hear or self.notice or self.whisper or self.state or ""

    @property
    def address(self) -> Address:
        return Address(*(self.set or "").split(":"))

    @property
    def share(self) -> float | None:
        """The part of the town that it is for, unless `to` names people."""
        if not self.to:
            return 1
        found = _SHARE.fullmatch(fold(self.to[0])) if len(self.to) == 1 else None
        return float(found[1] or 100) / 100 if found else None

    def drawn_from(self, people: int) -> int:
        """How many of so many people its share is."""
        return int((self.share or 0) * people + 0.5)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        given = {key for key, value in self.model_dump().items() if value} - {"at", "name"}
        if len(given & _KEYS.keys()) != 1:
            refuse([Mistake((), f"An event has exactly one of: {', '.join(_KEYS)}.")])
        needed, optional = _KEYS[self.kind]
        mistakes = [Mistake((key,), f"This is missing. '{self.kind}' needs it.") for key in sorted(needed - given)]
        for key in sorted(given - needed - optional - {self.kind}):
            mistakes.append(Mistake((key,), f"This does not go with '{self.kind}'. Leave it out."))
        if self.until and self.until <= self.at:
            mistakes.append(Mistake(("until",), "This must be later than 'at'."))
        if (self.share or 0) > 1:
            mistakes.append(Mistake(("to",), "A share is at most 100%."))
        refuse(mistakes)
        return self


def resolve_events(town: "Town") -> Iterator[Mistake]:
    """Spell the town's own events as it does, and put them in order."""
    if not (mistakes := list(fit_events(town.events, town))):
        town.events = in_order(town.events)
    yield from mistakes


def in_order(events: list[Event]) -> list[Event]:
    """Events by time, each with a name. A later event never changes an earlier one's."""
    return [
        event.model_copy(update={"name": f"event {number}"}) if re.fullmatch(r"(event \d+)?", event.name) else event
        for number, event in enumerate(sorted(events, key=lambda event: event.at), 1)
    ]


def fit_events(events: list[Event], town: "Town") -> Iterator[Mistake]:
    """Spell the people and places in events as the town does."""
    if len(events) > MAX_EVENTS:
        yield Mistake(("events",), f"There are {len(events):,} of these, and the limit is {MAX_EVENTS:,}.")
    if not 0 < len(events) <= MAX_EVENTS:
        return
    roll, rooms_in = Roll([person.name for person in town.people]), room_finder(town)
    places, count = Names("place", (site.name for site in town.places)), 0
    for i, event in enumerate(events):
        if event.at < town.start:
            yield Mistake(("events", i, "at"), f"This is before the town starts, at {town.start:%Y-%m-%d %H:%M}.")
        try:
            key = "from"
            event.source = event.source and (roll.get(event.source) or event.source)
            key = "to"
            if event.share is None:
                event.to = list(dict.fromkeys(map(roll.find, event.to or ())))
            elif event.to and 0 < event.share < 1:
                others = len(town.people) - bool(event.source and roll.get(event.source))
                if not event.drawn_from(others):
                    yield Mistake(("events", i, key), f"Of {others} people, this share is nobody. Make it larger.")
            key = "place"
            event.place = event.place and places.find(event.place)
            key = "set"
            if event.set:
                place = places.find(event.set.split(":")[0])
                event.set = str(find_object(event.set, place, rooms_in(place)))
        except BadInput as mistake:
            advice = " Or write a share, like 50%, or everyone." if key == "to" else ""
            yield Mistake(("events", i, key), f"{mistake}{advice}")
            if (count := count + 1) == MAX_MISTAKES:
                return
