"""The street plan: lots fill both sides of east-west streets, outward from a central crossroads.

Streets are two tiles wide with a verge on each side, and north-south lanes join them into blocks.
"""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from townsfolk.towns.layout.floorplan import DEPTH, FloorPlan
from townsfolk.world.places import Rect, Tile

ROAD = 2
GAP = 2  # between neighbours
PITCH = 2 * (DEPTH + 1) + ROAD + GAP  # from one street to the next
BLOCK = 52  # from one lane to the next
ASPECT = 1.2  # a town grows this much wider than deep, like a screen


@dataclass(frozen=True, slots=True)
class Lot:
    """Where a floor plan stands. On the north side of its street it is flipped, to face south."""

    plan: FloorPlan
    x: int
    street: int  # the y of the street's northern row
    north: bool

    def tile(self, x: int, y: int) -> Tile:
        return self.x + x, self.street - 2 - y if self.north else self.street + ROAD + 1 + y

    def rect(self, rect: Rect) -> Rect:
        x, y = self.tile(rect.x, rect.y + rect.height - 1 if self.north else rect.y)
        return Rect(x, y, rect.width, rect.height)

    @property
    def plot(self) -> Rect:
        return self.rect(Rect(0, 0, self.plan.width, self.plan.depth))

    @property
    def door(self) -> Tile:
        return self.tile(self.plan.entrance, -1)


def allot(plans: Sequence[FloorPlan]) -> list[Lot]:
    """Give each plan in turn the free frontage nearest the crossroads, which is at (0, 0)."""
    streets = range(-len(plans) * PITCH, (len(plans) + 1) * PITCH, PITCH)
    frontages = [
        (_remoteness(street, 0), street, north, east, 0)
        for street, north, east in product(streets, (False, True), (False, True))
    ]
    heapq.heapify(frontages)
    lots = []
    for plan in plans:
        _, street, north, east, used = frontages[0]
        if used % BLOCK and used % BLOCK + plan.width + GAP > BLOCK - ROAD:
            used += -used % BLOCK  # cross the lane rather than build on it
        x = ROAD + 1 + used if east else -1 - used - plan.width
        lots.append(Lot(plan, x, street, north))
        used += plan.width + GAP
        if used % BLOCK > BLOCK - ROAD - DEPTH:
            used += -used % BLOCK  # nothing fits in the rest of this block
        heapq.heapreplace(frontages, (_remoteness(street, used), street, north, east, used))
    return lots


def roads(lots: Sequence[Lot]) -> Iterator[Rect]:
    """Each street as far as its last door, and a lane wherever two neighbouring streets both reach it."""
    reach: dict[int, tuple[int, int]] = {}
    for lot in lots:
        west, east = reach.get(lot.street, (0, ROAD))
        reach[lot.street] = min(west, lot.door[0] - 1), max(east, lot.door[0] + 2)
    for street, (west, east) in reach.items():
        yield Rect(west, street, east - west, ROAD)
    for upper, lower in pairwise(sorted(reach)):
        west, east = max(reach[upper][0], reach[lower][0]), min(reach[upper][1], reach[lower][1])
        for x in range(west + -west % BLOCK, east - ROAD + 1, BLOCK):
            yield Rect(x, upper, ROAD, lower - upper)


def _remoteness(street: int, used: int) -> float:
    return (street * ASPECT) ** 2 + used**2
