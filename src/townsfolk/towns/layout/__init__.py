"""Where everything in a town is: its map, and each person's bed."""

from townsfolk.towns.layout.beds import bed_of
from townsfolk.towns.layout.town_map import lay_out

__all__ = ["bed_of", "lay_out"]
