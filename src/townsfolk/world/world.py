"""The world: a map that answers questions. What changes, such as who is where, is kept by the engine."""

from collections.abc import Collection
from functools import lru_cache

from townsfolk.errors import BadInput
from townsfolk.world.map import SOLID, Ground, Map
from townsfolk.world.names import Names
from townsfolk.world.places import Address, Place, Room, Thing, Tile
from townsfolk.world.routes import Routes
from townsfolk.world.zones import Zones


def find_object(text: str, place: str, rooms: Collection[Room]) -> Address:
    """The object that 'PLACE:ROOM:OBJECT' means, once the place is found."""
    typed = text.split(":")
    objects = [Address(place, room.name, thing.name) for room in rooms for thing in room.things]
    if len(typed) != 3:
        meant = [address for address in objects if Names("object", [address.object]).get(typed[-1])]
        example = next((f", as in '{address}'" for address in meant + objects), "")
        raise BadInput(f"'{text}' does not name an object. Write PLACE:ROOM:OBJECT{example}.")
    room = Names(f"room in {place}", (room.name for room in rooms)).find(typed[1])
    things = Names(f"object in {place}:{room}", (address.object for address in objects if address.room == room))
    return Address(place, room, things.find(typed[2]))


class World:
    def __init__(self, map: Map) -> None:
        self.map = map
        self.places: dict[str, Place] = {place.name: place for place in map.places}
        self._zones = Zones(map)
        self._routes = Routes(map, self.places, self._zones)
        self._spots = lru_cache(maxsize=8192)(self._rank_spots)
        self._fronts: dict[Address, list[str]] = {}
        for place in map.places:
            self._fronts.setdefault(self.zone(place.door), []).append(place.name)

    def room(self, address: Address) -> Room:
        """The room at an address; the main room if it names only a place."""
        rooms = self.places[address.place].rooms
        return {room.name: room for room in rooms}[address.room] if address.room else rooms[0]

    def thing(self, address: Address) -> Thing:
        return {thing.name: thing for thing in self.room(address).things}[address.object]

    def find(self, text: str) -> Address:
        """The object that a user means by 'PLACE:ROOM:OBJECT'."""
        place = self.places[Names("place", self.places).find(text.split(":")[0])]
        return find_object(text, place.name, place.rooms)

    def zone(self, tile: Tile) -> Address:
        """The zone of sight and earshot: a room, or outdoors a patch whose address has no place."""
        return self._zones.at(tile)

    def fronting(self, zone: Address) -> tuple[str, ...]:
        """The places whose doors open on an outdoor zone."""
        return tuple(self._fronts.get(zone, ()))

    def spot(self, address: Address, taken: Collection[Tile] = ()) -> Tile:
        """Where to stand: as near as is free to the object, or else to the middle of the room."""
        spots = self._spots(address)
        return next((tile for tile in spots if tile not in taken), spots[0])

    def route(self, a: Tile, b: Tile) -> tuple[Tile, ...]:
        """The tiles of a walk, both ends included."""
        return self._routes.between(a, b)

    def _rank_spots(self, address: Address) -> tuple[Tile, ...]:
        room = self.room(address)
        floor = room.areas[0]
        middle = floor.x + floor.width // 2, floor.y + floor.height // 2
        aim = self.thing(address).tile if address.object else middle
        furniture = {thing.tile for thing in room.things}

        def rank(tile: Tile) -> tuple[bool, int]:
            x, y = tile
            in_the_way = tile in furniture or self.map.rows[y][x] == Ground.DOORWAY
            return in_the_way and not (address.object and tile == aim), (x - aim[0]) ** 2 + (y - aim[1]) ** 2

        tiles = [(x, y) for area in room.areas for x, y in area.tiles() if self.map.rows[y][x] not in SOLID]
        return tuple(sorted(tiles, key=rank))
