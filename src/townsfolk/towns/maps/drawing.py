"""A drawn map, as a town holds it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from townsfolk.towns.entry import Entry, Mistake

if TYPE_CHECKING:
    from townsfolk.towns.schema import Town


class Drawing(Entry):
    pass


def fit_to_map(town: "Town") -> Iterator[Mistake]:
    """Match the town's places and people to its drawn map, if it has one."""
    yield from ()
