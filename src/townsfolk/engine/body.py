"""A person as the world sees them: where they are, and what they are doing."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from townsfolk.clock import SECOND
from townsfolk.engine.records import Action
from townsfolk.world.places import Address, Tile

PACE = 2 * SECOND  # for each tile


@dataclass
class Body:
    path: tuple[Tile, ...] = ()
    set_out: datetime = datetime.min
    zone: Address | None = None
    action: Action | None = None
    alarm: datetime | None = None
    conversation: int | None = None

    @property
    def awake(self) -> bool:
        return self.action is not None and self.action.doing != "sleep"

    @property
    def arrival(self) -> datetime:
        return self.set_out + PACE * (len(self.path) - 1)

    def tile(self, now: datetime) -> Tile:
        return self.path[min((now - self.set_out) // PACE, len(self.path) - 1)]


def corners_of(path: tuple[Tile, ...]) -> tuple[Tile, ...]:
    turns = [b for a, b, c in zip(path, path[1:], path[2:], strict=False) if a[0] != c[0] and a[1] != c[1]]
    return (path[0], *turns, path[-1]) if len(path) > 1 else path


def path_through(corners: tuple[Tile, ...]) -> tuple[Tile, ...]:
    path = [corners[0]]
    for (x, y), (to_x, to_y) in pairwise(corners):
        length = abs(to_x - x) + abs(to_y - y)
        path += [(x + (to_x - x) * i // length, y + (to_y - y) * i // length) for i in range(1, length + 1)]
    return tuple(path)
