from datetime import datetime, time

import pytest

from townsfolk.clock import Hours
from townsfolk.errors import BadInput
from townsfolk.world.map import Map
from townsfolk.world.places import Address, Place, Rect, Room, Thing
from townsfolk.world.world import World

# Drawn by hand, with what no automatic layout has: no road, and a bathroom behind a bedroom.
ROWS = (
    "#############.",
    "#___+___+___#.",
    "#___#___#___#.",
    "##+##########.",
    "..............",
)
KITCHEN = Room("kitchen", (Thing("gas stove", (1, 1)),), areas=(Rect(1, 1, 3, 2), Rect(2, 3, 1, 1)))
BEDROOM = Room("bedroom", bedroom=True, areas=(Rect(5, 1, 3, 2), Rect(4, 1, 1, 1)))
BATHROOM = Room("bathroom", single=True, areas=(Rect(9, 1, 3, 2), Rect(8, 1, 1, 1)))
HOUSE = Place("Ada's house", "home", None, (KITCHEN, BEDROOM, BATHROOM), (2, 4), True, ("Ada",), ("Cook",))
WORLD = World(Map(14, 5, ROWS, (HOUSE,)))
STOVE = Address("Ada's house", "kitchen", "gas stove")
NOON, NIGHT = datetime(2027, 3, 1, 12), datetime(2027, 3, 1, 23)


def test_a_route_takes_grass_and_a_bedroom_when_there_is_no_other_way():
    route = WORLD.route((13, 0), (11, 2))
    assert {(13, 4), (2, 3), (4, 1), (8, 1)} < set(route)
    assert WORLD.route((1, 1), (1, 1)) == ((1, 1),)


def test_a_route_into_a_wall_is_refused():
    with pytest.raises(BadInput, match="no way"):
        WORLD.route((1, 1), (0, 0))


def test_spots_fill_outward_from_the_object_and_then_overlap():
    taken = []
    for _ in range(8):
        taken.append(WORLD.spot(STOVE, taken))
    assert taken[:3] == [(1, 1), (2, 1), (1, 2)]
    assert taken[-2:] == [(2, 3), (1, 1)]
    assert WORLD.zone(WORLD.spot(Address(HOUSE.name))) == Address(HOUSE.name, "kitchen")


def test_find_ignores_case_and_spacing():
    assert WORLD.find(" ADA\u2019S  House : Kitchen:gasstove ") == STOVE
    assert str(STOVE) == "Ada's house:kitchen:gas stove"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Adas house:kitchen:gas stove", "Did you mean 'Ada's house'"),
        ("Ada's house:attic:bed", "Choose from: kitchen, bedroom, bathroom"),
        ("Ada's house:kitchen:stove", "Did you mean 'gas stove'"),
        ("Ada's house:gas stove", "as in 'Ada's house:kitchen:gas stove'"),
        ("", "no place called"),
    ],
)
def test_find_suggests(text, advice):
    with pytest.raises(BadInput, match=advice):
        WORLD.find(text)


def test_a_home_admits_a_guest_only_while_a_resident_is_in():
    assert HOUSE.admits("Ada", NIGHT, ()) and HOUSE.admits("Cook", NIGHT, ())
    assert HOUSE.admits("Guest", NIGHT, ["Ada"])
    assert not HOUSE.admits("Guest", NOON, ["Cook"])


def test_a_shop_admits_customers_only_while_open():
    shop = Place("Shop", "shop", Hours(time(9), time(17)), (KITCHEN,), (2, 4), staff=("Ada",))
    assert shop.admits("Guest", NOON, ()) and shop.admits("Ada", NIGHT, ())
    assert not shop.admits("Guest", NIGHT, ["Ada"])
