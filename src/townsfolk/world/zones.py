"""Zones of sight and earshot: a room, or a connected patch of outdoors. No zone reaches through a wall."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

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
        self._patches = lru_cache(maxsize=8192)(self._label)

    def at(self, tile: Tile) -> Address:
        x, y = tile
        if (room := int(self._room_at[y, x])) >= 0:
            return self._rooms[room]
        column, row = x // PATCH, y // PATCH
        return Address("", f"{column}.{row}.{self._patches(column, row)[y % PATCH, x % PATCH]}")

    def _label(self, column: int, row: int) -> NDArray[np.int32]:
        """Number the parts into which buildings cut a square."""
        square = Rect(column * PATCH, row * PATCH, PATCH, PATCH)
        labels: NDArray[np.int32] = ndimage.label(self.outdoors[square.slices])[0]
        return labels
