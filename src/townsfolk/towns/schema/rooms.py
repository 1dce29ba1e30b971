"""Which rooms a place has, what each is for, and who sleeps where. A room's use is read from its name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice

from townsfolk.towns.kinds import BEDROOM, GENERIC, HOME, KINDS
from townsfolk.towns.schema import Person, Site, Town
from townsfolk.world.map import Map
from townsfolk.world.names import Names, fold
from townsfolk.world.places import Address, Place, Room, Thing

_SINGLE = re.compile(r"\b((bath|rest|wash|shower) ?room|toilet|lavatory|wc|loo|privy)s?\b", re.I)
_STAFF_ONLY = re.compile(r"\b(kitchen|(stock|store|back) ?room|storage|cellar|staff|back office|vestry)\b", re.I)
_BEDROOM = re.compile(r"\b(bed ?room|dormitory)\b", re.I)
_BED = re.compile(r"(?<!flower )(?<!garden )(?<!raised )\b(bed|bunk|cot|hammock|futon)s?( \d+)?$", re.I)
_COUCH = re.compile(r"\b(sofa|couch|armchair)\b", re.I)


def rooms_of(site: Site, residents: Sequence[Person]) -> list[Room]:
    """The rooms of a place, the main one first. They have no floor yet, and their things no tiles."""
    rooms = [
        Room(
            name,
            tuple(Thing(thing, (0, 0), state) for thing, state in objects.items()),
            single=bool(_SINGLE.search(name)),
            staff_only=site.kind != HOME and bool(_STAFF_ONLY.search(name)),
            bedroom=bool(_BEDROOM.search(name)) or any(map(_BED.search, objects)),
        )
        for name, objects in (site.rooms or _usual_rooms(site, residents)).items()
    ]
    # One enters by the first shared room; failing that, by any but a bathroom or a named bedroom.
    ways_in = [room for room in rooms if not room.single and not _BEDROOM.search(room.name)]
    main = min(ways_in, key=lambda room: room.secluded, default=Room("hall", (Thing("chair", (0, 0)),)))
    return [replace(main, staff_only=False, bedroom=False), *(room for room in rooms if room is not main)]


def households(town: Town) -> dict[str, list[Person]]:
    residents: dict[str, list[Person]] = {site.name: [] for site in town.places}
    for person in town.people:
        residents[person.home].append(person)
    return residents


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
    return things(_BED) or bedrooms or things(_COUCH) or [Address(home.name, rooms[0].name)]


def _usual_rooms(site: Site, residents: Sequence[Person]) -> dict[str, dict[str, str]]:
    """The kind's rooms, each bedroom that a resident names, and one more for every two of the others."""
    rooms = dict(KINDS.get(site.kind, GENERIC).rooms)
    taken = {fold(name) for name in rooms}
    for person in residents:
        if person.bedroom and fold(person.bedroom) not in taken:
            rooms[person.bedroom] = BEDROOM
            taken.add(fold(person.bedroom))
    others = sum(not person.bedroom for person in residents)
    names = (f"bedroom {number}" if number > 1 else "bedroom" for number in count(1))
    for name in islice((name for name in names if fold(name) not in taken), (others + 1) // 2):
        rooms[name] = BEDROOM
    return {name: dict.fromkeys(objects.split(", "), "idle") for name, objects in rooms.items()}
