"""A map drawn at random is either refused, or a world in which everything can be walked to."""

from itertools import pairwise
from random import Random

from world.test_any_town import addresses

from townsfolk.towns.layout import lay_out
from townsfolk.towns.schema import Town
from townsfolk.world.map import SOLID
from townsfolk.world.world import World

MAPS = 100


def scribble(chance):
    def within(x, y, width, height):
        across, down = chance.randint(1, width), chance.randint(1, height)
        return x + chance.randint(0, width - across), y + chance.randint(0, height - down), across, down

    shapes = []
    for place in ["Home", *chance.choices(["Home", "Cafe", "Park"], k=chance.randint(0, 3))]:
        shapes.append(("place", place, plot := chance.choice([within(0, 0, 14, 10)] * 9 + [(0, 0, 14, 10)]), {}))
        for sort, names in (("room", ["den", "bedroom", "toilet", "kitchen"]), ("object", ["bed", "chair"])):
            shapes += [(sort, name, within(*plot), {}) for name in chance.choices(names, k=chance.randint(0, 2))]
    return {"file": "m", "rows": ["".join(chance.choices("   =#", k=14)) for _ in range(10)], "shapes": shapes}


def test_everything_on_an_accepted_map_can_be_walked_to():
    accepted = 0
    for chance in map(Random, range(MAPS)):
        town = {"name": "T", "start": "2027-03-01", "map": scribble(chance), "people": [{"name": "A", "home": "Home"}]}
        try:
            town = Town.model_validate(town)
        except ValueError as refusal:
            assert "cannot be reached" in str(refusal) or "wholly under" in str(refusal)
            continue
        accepted += 1
        world = World(lay_out(town))
        for address in addresses(world):
            spot = world.spot(address)
            assert world.zone(spot) == address._replace(object="")
            for door in (place.door for place in world.places.values()):
                route = world.route(door, spot)
                assert (route[0], route[-1]) == (door, spot)
                assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(route))
                assert all(world.map.rows[y][x] not in SOLID for x, y in route)
    assert accepted > MAPS / 3
