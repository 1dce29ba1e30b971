import pytest

from townsfolk.towns.layout import bed_of, lay_out
from townsfolk.towns.schema import Town


def house(bedrooms=(None,), **place):
    people = [{"name": f"N{i}", "home": "H", "bedroom": bedroom} for i, bedroom in enumerate(bedrooms)]
    places = [{"name": "H", "kind": "home", **place}]
    town = Town.model_validate({"name": "T", "start": "2027-03-01", "places": places, "people": people})
    map = lay_out(town)
    return map.places[0], [str(bed).removeprefix("H:") for bed in bed_of(town, map).values()]


def test_a_usual_home_has_a_shared_kitchen_and_a_bedroom_for_every_two():
    home, beds = house([None, None, "attic", None])
    assert home.private and home.residents == ("N0", "N1", "N2", "N3")
    assert [room.name for room in home.rooms if not room.secluded] == ["kitchen"]
    assert [room.name for room in home.rooms if room.single] == ["bathroom"]
    assert beds == ["bedroom:bed", "bedroom:bed", "attic:bed", "bedroom 2:bed"]


@pytest.mark.parametrize(
    ("rooms", "main", "beds"),
    [
        ({"bathroom": ["shower"], "lounge": ["sofa"]}, "lounge", ["lounge:sofa"] * 2),
        ({"bedroom": ["bed", "bed"]}, "hall", ["bedroom:bed", "bedroom:bed 2"]),
        ({"a": ["bed", "cot"], "b": ["bunk"], "den": []}, "den", ["a:bed", "b:bunk"]),
        ({"studio": ["stove", "double bed"]}, "studio", ["studio:double bed"] * 2),
        ({"yard": ["flower bed"]}, "yard", ["yard"] * 2),
    ],
)
def test_any_rooms_give_a_way_in_and_somewhere_to_sleep(rooms, main, beds):
    home, found = house([None, None], rooms=rooms)
    assert (home.rooms[0].name, found) == (main, beds)


def test_the_kitchen_of_a_public_place_is_for_staff():
    cafe, _ = house(kind="Coffee Shop", rooms={"kitchen": [{"stove": "off"}], "terrace": []})
    assert (cafe.kind, cafe.private) == ("cafe", False)
    assert [(room.name, room.staff_only) for room in cafe.rooms] == [("terrace", False), ("kitchen", True)]
    assert cafe.rooms[1].things[0].state == "off"
