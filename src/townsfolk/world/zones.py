"""Zones of sight and earshot: a room, or a connected patch of outdoors. No zone reaches through a wall."""

from functools import lru_cache

import numpy as np
import scipy  # which loads its parts only when they are used
from numpy.typing import NDArray

from townsfolk.world.map import SOLID, Map
from townsfolk.world.places import Address, Rect, Tile

PATCH = 12  # outdoors is cut into squares of this many tiles a side


class Zones:
    def __init__(self, map: Map) -> None:
        self._rooms: list[Address] = []
        self._room_at = np.full((map.height, map.width), -1, np.int32)
        for place in map.places:
            for room in place.rooms:
                for area in room.areas:
                    self._room_at[area.slices] = len(self._rooms)
                self._rooms.append(Address(place.name, room.name))
        self.outdoors: NDArray[np.bool_] = (self._room_at < 0) & ~map.where(SOLID)
        self._square = lru_cache(maxsize=8192)(self._survey)

    def at(self, tile: Tile) -> Address:
        x, y = tile
        return self._square(x // PATCH, y // PATCH)[y % PATCH][x % PATCH]

    def _survey(self, column: int, row: int) -> list[list[Address]]:
        """The zone of each tile in a square, by [y][x]. The parts into which buildings cut it are numbered."""
        square = Rect(column * PATCH, row * PATCH, PATCH, PATCH).slices
        parts, count = scipy.ndimage.label(self.outdoors[square])
        patches = [Address("", f"{column}.{row}.{part}") for part in range(count + 1)]
        return [
            [self._rooms[room] if room >= 0 else patches[part] for room, part in zip(*tiles, strict=True)]
            for tiles in zip(self._room_at[square].tolist(), parts.tolist(), strict=True)
        ]
