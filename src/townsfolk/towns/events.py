"""Events: what happens to a town at set times."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from townsfolk.towns.entry import Entry, Mistake
from townsfolk.towns.fields import Moment

if TYPE_CHECKING:
    from townsfolk.towns.schema import Town


class Event(Entry):
    at: Moment


def resolve_events(town: "Town") -> Iterator[Mistake]:
    """Spell the people and places in events as the town does."""
    yield from ()
