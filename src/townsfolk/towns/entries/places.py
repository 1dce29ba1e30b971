"""A place, as a town file gives it."""

from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from townsfolk.towns.kinds import KINDS, canonical_kind
from townsfolk.towns.reading.entry import FileEntry
from townsfolk.towns.reading.fields import Folded, Name, Rooms, Weekly


class Site(FileEntry):
    """A place."""

    synonyms: ClassVar = {"type": "kind", "open": "hours", "openinghours": "hours", "daysoff": "closed"}
    placeholders: ClassVar = {"name": "?", "kind": "place"}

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
