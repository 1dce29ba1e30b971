"""Where everything in a town is: its map, and each person's bed."""

from townsfolk.towns.layout.laying_out import lay_out
from townsfolk.towns.schema.rooms import bed_of

__all__ = ["bed_of", "lay_out"]
