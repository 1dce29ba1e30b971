"""The correction for testing many things at once."""

from collections.abc import Sequence


def holm(ps: Sequence[float]) -> list[float]:
    """The p-values adjusted by Holm's method, in the order given."""
    adjusted, highest = list(ps), 0.0
    for rank, i in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[i] = highest = max(highest, min(ps[i] * (len(ps) - rank), 1))
    return adjusted
