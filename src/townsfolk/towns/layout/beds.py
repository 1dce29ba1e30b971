"""Who sleeps where."""

import re
from collections.abc import Sequence

from townsfolk.towns.entries.rooms import BED, households
from townsfolk.towns.schema import Person, Town
from townsfolk.world.map import Map
from townsfolk.world.names import Names
from townsfolk.world.places import Address, Place, Room

_COUCH = re.compile(r"\b(sofa|couch|armchair)\b", re.I)


def bed_of(town: Town, map: Map) -> dict[str, Address]:
    """Each person's bed. Those who name no bedroom share out the beds in the rooms that nobody named."""
    residents = households(town)
    beds: dict[str, Address] = {}
    for home in map.places:
        names = Names("room", (room.name for room in home.rooms))
        sharing: dict[str | None, list[Person]] = {}
        for person in residents[home.name]:
            sharing.setdefault(names.get(person.bedroom or ""), []).append(person)
        for bedroom, people in sharing.items():
            if bedroom:
                choices = _beds(home, [room for room in home.rooms if room.name == bedroom])
            else:
                spare = [room for room in home.rooms if room.name not in sharing]
                choices = _beds(home, spare if any(room.bedroom for room in spare) else home.rooms)
            for i, person in enumerate(people):
                beds[person.name] = choices[i * min(len(choices), len(people)) // len(people)]
    return {person.name: beds[person.name] for person in town.people}


def _beds(home: Place, rooms: Sequence[Room]) -> list[Address]:
    """The beds in these rooms, each room's first before any second; else bedrooms, couches or a floor."""

    def things(sort: re.Pattern[str]) -> list[Address]:
        found = [
            (rank, Address(home.name, room.name, thing.name))
            for room in rooms
            for rank, thing in enumerate(thing for thing in room.things if sort.search(thing.name))
        ]
        return [address for _, address in sorted(found, key=lambda pair: pair[0])]

    bedrooms = [Address(home.name, room.name) for room in rooms if room.bedroom]
    return things(BED) or bedrooms or things(_COUCH) or [Address(home.name, rooms[0].name)]
