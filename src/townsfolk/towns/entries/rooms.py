"""Which rooms a place has, and what each is for. A room's use is read from its name."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import count, islice

from townsfolk.towns.entries.people import Person
from townsfolk.towns.entries.places import Site
from townsfolk.towns.entries.town import TownFile
from townsfolk.towns.kinds import BEDROOM, GENERIC, HOME, KINDS
from townsfolk.world.names import fold
from townsfolk.world.places import Room, Thing

_SINGLE = re.compile(r"\b((bath|rest|wash|shower) ?room|toilet|lavatory|wc|loo|privy)s?\b", re.I)
_STAFF_ONLY = re.compile(r"\b(kitchen|(stock|store|back) ?room|storage|cellar|staff|back office|vestry)\b", re.I)
_BEDROOM = re.compile(r"\b(bed ?room|dormitory)\b", re.I)
BED = re.compile(r"(?<!flower )(?<!garden )(?<!raised )\b(bed|bunk|cot|hammock|futon)s?( \d+)?$", re.I)


def rooms_of(site: Site, residents: Sequence[Person]) -> list[Room]:
    """The rooms of a place, the main one first. They have no floor yet, and their things no tiles."""
    rooms = [
        Room(
            name,
            tuple(Thing(thing, (0, 0), state) for thing, state in objects.items()),
            single=bool(_SINGLE.search(name)),
            staff_only=site.kind != HOME and bool(_STAFF_ONLY.search(name)),
            bedroom=bool(_BEDROOM.search(name)) or any(map(BED.search, objects)),
        )
        for name, objects in (site.rooms or _usual_rooms(site, residents)).items()
    ]
    # One enters by the first shared room; failing that, by any but a bathroom or a named bedroom.
    ways_in = [room for room in rooms if not room.single and not _BEDROOM.search(room.name)]
    main = min(ways_in, key=lambda room: room.secluded, default=Room("hall", (Thing("chair", (0, 0)),)))
    return [replace(main, staff_only=False, bedroom=False), *(room for room in rooms if room is not main)]


def households(town: TownFile) -> dict[str, list[Person]]:
    residents: dict[str, list[Person]] = defaultdict(list)
    for person in town.people:
        residents[person.home].append(person)
    return residents


def room_finder(town: TownFile) -> Callable[[str], list[Room]]:
    """The rooms of any of a town's places, by its name."""
    sites, residents = {site.name: site for site in town.places}, households(town)
    return cache(lambda place: rooms_of(sites[place], residents[place]))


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
