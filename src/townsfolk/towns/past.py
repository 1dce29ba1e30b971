"""What a person brings to a town from before its start."""

from townsfolk.towns.entry import Entry


class Past(Entry):
    pass
