"""What a town file holds, and the checks between its entries."""

from townsfolk.towns.schema.people import OFFICE_HOURS, Job, Person
from townsfolk.towns.schema.places import Site
from townsfolk.towns.schema.town import Town

__all__ = ["OFFICE_HOURS", "Job", "Person", "Site", "Town"]
