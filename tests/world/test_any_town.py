"""What holds in the world of any town."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from townsfolk.towns.kinds import KINDS
from townsfolk.towns.layout import bed_of, lay_out
from townsfolk.towns.schema import Town
from townsfolk.world.map import SOLID, Ground, Map
from townsfolk.world.places import Address
from townsfolk.world.world import World

seeded = settings(derandomize=True, deadline=None, max_examples=25, database=None)

ROOMS = st.dictionaries(
    st.sampled_from(["lounge", "kitchen", "bedroom", "bathroom", "toilet", "stockroom", "den", "attic"]),
    st.lists(st.sampled_from(["bed", "stove", "sofa", "chair"]), max_size=40),
)


@st.composite
def towns(draw):
    kinds = draw(st.lists(st.sampled_from([*KINDS, "home", "home", "lighthouse"]), min_size=1, max_size=14))
    places = [{"name": f"P{i}", "kind": kind, "rooms": draw(st.just({}) | ROOMS)} for i, kind in enumerate(kinds)]
    homes = draw(st.lists(st.sampled_from(places), min_size=1, max_size=12))
    people = [{"name": f"N{i}", "home": home["name"]} for i, home in enumerate(homes)]
    return Town.model_validate({"name": "T", "start": "2027-03-01", "places": places, "people": people})


def addresses(world):
    for place in world.places.values():
        for room in place.rooms:
            yield Address(place.name, room.name)
            yield from (Address(place.name, room.name, thing.name) for thing in room.things)


def check_route(world, a, b):
    route = world.route(a, b)
    assert (route[0], route[-1]) == (a, b)
    assert len(set(route)) == len(route)
    assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(route))
    assert all(world.map.rows[y][x] not in SOLID for x, y in route)
    ends = {world.zone(a), world.zone(b)}
    for zone in set(map(world.zone, route)) - ends:
        if zone.place:
            assert zone.place in {end.place for end in ends}
            assert not world.room(zone).secluded
    return route


@seeded
@given(towns())
def test_every_object_is_reached_from_the_main_room_by_the_door(town):
    world = World(lay_out(town))
    for address in addresses(world):
        place, spot = world.places[address.place], world.spot(address)
        assert world.zone(spot) == address._replace(object="")
        assert not address.object or spot == world.thing(address).tile
        assert world.zone(check_route(world, place.door, spot)[1]) == Address(place.name, place.rooms[0].name)
        assert not place.rooms[0].secluded
        assert place.name in world.fronting(world.zone(place.door))


@seeded
@given(towns(), st.randoms(use_true_random=True))
def test_routes_keep_to_roads_and_do_not_depend_on_earlier_ones(town, random):
    world, other = World(lay_out(town)), World(lay_out(town))
    spots = [world.spot(address) for address in addresses(world)]
    trips = [(random.choice(spots), random.choice(spots)) for _ in range(10)]
    routes = [check_route(world, a, b) for a, b in trips]
    assert all(world.map.rows[y][x] != Ground.GRASS for route in routes for x, y in route)
    assert [other.route(a, b) for a, b in reversed(trips)] == routes[::-1]


@seeded
@given(towns())
def test_a_zone_is_one_piece_with_no_wall_inside(town):
    world = World(lay_out(town))
    zones = {}
    for y, row in enumerate(world.map.rows):
        for x, ground in enumerate(row):
            if ground not in SOLID:
                assert bool(world.zone((x, y)).place) == (ground not in Ground.GRASS + Ground.ROAD)
                zones.setdefault(world.zone((x, y)), set()).add((x, y))
    for tiles in zones.values():
        frontier = [tiles.pop()]
        for x, y in frontier:
            found = tiles & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            tiles -= found
            frontier += found
        assert not tiles


@seeded
@given(towns())
def test_things_have_their_own_tiles_and_everyone_a_bed_at_home(town):
    map = lay_out(town)
    tiles = [thing.tile for place in map.places for room in place.rooms for thing in room.things]
    assert len(set(tiles)) == len(tiles)
    world, beds = World(map), bed_of(town, map)
    assert all(world.zone(world.spot(beds[person.name])).place == person.home for person in town.people)


@seeded
@given(towns())
def test_town_and_map_survive_json(town):
    adapter = TypeAdapter(Map)
    copy = Town.model_validate_json(town.model_dump_json())
    assert adapter.validate_json(adapter.dump_json(lay_out(town))) == lay_out(copy)


def test_a_route_across_a_town_of_thousands():
    places = [{"name": f"P{i}", "kind": "home" if i % 4 else "cafe"} for i in range(3500)]
    people = [{"name": f"N{i}", "home": place["name"]} for i, place in enumerate(places)]
    town = Town.model_validate({"name": "T", "start": "2027-03-01", "places": places, "people": people})
    world = World(lay_out(town))
    by_corner = sorted(world.places.values(), key=lambda place: sum(place.door))
    a, b = (world.spot(Address(place.name)) for place in (by_corner[0], by_corner[-1]))
    assert len(check_route(world, a, b)) > 1000
