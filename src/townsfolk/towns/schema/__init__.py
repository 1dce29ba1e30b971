"""A whole town, and the checks between its entries."""

from townsfolk.towns.entries.people import OFFICE_HOURS, Employment, Person
from townsfolk.towns.entries.places import Site
from townsfolk.towns.schema.town import Town

__all__ = ["OFFICE_HOURS", "Employment", "Person", "Site", "Town"]
