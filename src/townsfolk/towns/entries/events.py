"""Events: what happens to a town at set times. Town files and study files write them alike."""

import re
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from townsfolk.towns.reading.entry import FileEntry, Mistake, refuse
from townsfolk.towns.reading.fields import Label, Moment, Name, Text, Words
from townsfolk.world.names import fold
from townsfolk.world.places import Address

LONGEST_WORDS, LONGEST_STATE = 600, 120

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


class Event(FileEntry):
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
