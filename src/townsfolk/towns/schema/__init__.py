"""What a town file holds, and the checks between its entries."""

from townsfolk.towns.schema.town import OFFICE_HOURS, Job, Person, Site, Town

__all__ = ["OFFICE_HOURS", "Job", "Person", "Site", "Town"]
