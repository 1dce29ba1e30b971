"""The map: a grid of ground with places on it, as plain data that a run file can store."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from townsfolk.world.places import Place


class Ground(StrEnum):
    GRASS = "."
    ROAD = "="
    LAWN = ","  # the floor of an open-air place
    FLOOR = "_"
    DOORWAY = "+"
    WALL = "#"
    TREE = "T"
    HEDGE = "H"
    FURNITURE = "%"  # such as a counter, which nobody can stand on


SOLID = Ground.WALL + Ground.TREE + Ground.HEDGE + Ground.FURNITURE


@dataclass(frozen=True, slots=True)
class Map:
    width: int
    height: int
    rows: tuple[str, ...]  # rows[y][x] is a Ground
    places: tuple[Place, ...]

    def where(self, grounds: str) -> NDArray[np.bool_]:
        """Which tiles, by [y, x], are of one of these grounds."""
        codes = np.frombuffer("".join(self.rows).encode(), np.uint8).reshape(self.height, self.width)
        return np.isin(codes, list(grounds.encode()))
