"""Advice on misspelt names, in a file that may misspell thousands."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import count

from townsfolk.world.names import Names

MAX_COMPARISONS = 50_000


def suggester(sort: str, names: Collection[str], otherwise: str) -> Callable[[str], str]:
    """Finding a near miss among many names is slow, so only the first slips get one."""
    known, slips = Names(sort, names), count()
    return cache(lambda typed: known.suggest(typed) if next(slips) * len(names) < MAX_COMPARISONS else otherwise)
