"""Maps as people draw and save them."""

import base64
import gzip
import json
import zlib
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from maps.drawn import SIDE, SKETCH, laid_out, layer, named, objects, said, save, shape, tiles, village

from townsfolk.errors import BadInput
from townsfolk.towns.layout import lay_out
from townsfolk.towns.load import load_town
from townsfolk.world.map import SOLID
from townsfolk.world.places import Address
from townsfolk.world.world import World


def test_the_map_names_places_rooms_and_objects(tmp_path):
    world = World(laid_out(tmp_path, village()))
    house, cafe = world.places.values()
    assert (house.kind, house.private, house.door) == ("home", True, (3, 6))
    assert (cafe.kind, cafe.door, cafe.staff) == ("cafe", (14, 6), ("Ann Ash",))
    assert [(room.name, room.bedroom) for room in house.rooms] == [("kitchen", False), ("bedroom", True)]
    assert world.zone((5, 3)) == world.zone((3, 5)) == Address("Elm house", "kitchen")  # the doorways
    assert world.thing(Address("Kettle Cafe", "main room", "counter")).tile == (14, 2)
    route = world.route(world.spot(Address("Elm house", "bedroom", "bed")), (14, 2))
    assert {(5, 3), (3, 5), (14, 5)} < set(route)


def packed(compression, pack):
    def change(map, _):
        for cells in map["layers"][:2]:
            data = base64.b64encode(pack(np.array(cells["data"], "<u4").tobytes())).decode()
            cells.update(data=data, encoding="base64", compression=compression)

    return change


def grouped(map, _):
    for drawn in named(map, "Objects")["objects"]:
        drawn["x"] -= 3 * SIDE
    named(map, "Walls")["name"] = "stone"
    walls = layer("Collision Layer 2", "group", layers=[map["layers"].pop(1)], visible=False)
    moved = layer("furniture", "group", layers=[map["layers"].pop()], offsetx=3 * SIDE, offsety=0)
    map["layers"] = [walls, layer("all", "group", layers=[*map["layers"], moved])]


def by_class(map, _):
    shapes = [{**it, "type": group["name"][:-1]} for group in map["layers"][2:] for it in group["objects"]]
    map["layers"][2:] = [objects("Object Layer 1", *shapes, shape("spawn", 0, 0))]


def from_a_game(map, _):
    named(map, "Objects")["objects"] += [shape("exit", 0, 0, type="portal"), shape("", 0, 1, gid=3)]


def external(map, folder):
    (folder / "sets").mkdir()
    (folder / "sets" / "mine.tsj").write_text(json.dumps(map["tilesets"][0] | {"image": "../mine.png"}))
    map["tilesets"] = [{"firstgid": 1, "source": "sets/mine.tsj"}]


def solid_tile(**how):
    def change(map, _):
        named(map, "Walls")["name"] = "Tile Layer 2"
        map["tilesets"][0]["tiles"] = [{"id": 1, **how}]

    return change


def wall_shapes(map, _):
    walls = (shape("", x, y) for y, row in enumerate(SKETCH) for x, tile in enumerate(row) if tile == "#")
    map["layers"][1] = objects("collisions", *walls)


def freehand(map, _):
    for drawn in (drawn for group in map["layers"][2:] for drawn in group["objects"]):
        drawn.update(x=drawn["x"] + 2.3, y=drawn["y"] - 3.1, width=drawn["width"] - 1, name=f" {drawn['name']} ")


def flipped(map, _):
    map["layers"][1] = tiles("walls", {"#": 2 | 1 << 31 | 1 << 29})


def points_and_tiles(map, _):
    named(map, "Objects")["objects"][:2] = [shape("bed", 8.5, 2.5, 0, 0, point=True), shape("stove", 2, 3, gid=3)]


def infinite(map, _):
    for cells in map["layers"][:2]:
        cells["chunks"] = [
            {"x": -4, "y": -2, "width": map["width"], "height": map["height"], "data": cells.pop("data")}
        ]
    for drawn in (drawn for group in map["layers"][2:] for drawn in group["objects"]):
        drawn.update(x=drawn["x"] - 4 * SIDE, y=drawn["y"] - 2 * SIDE)
    map.update(infinite=True, width=3, height=3)


def moved_walls(in_group):
    def change(map, _):
        walls = tiles("walls", {"#": 2}, [row[1:] + "." for row in [*SKETCH[1:], SKETCH[0]]])
        map["layers"][1] = (
            layer("built", "group", layers=[walls | {"offsety": SIDE + 2}], offsetx=SIDE - 3, offsety=0)
            if in_group
            else walls | {"offsetx": SIDE, "offsety": SIDE}
        )

    return change


WAYS = {
    "walls with an offset": moved_walls(False),
    "walls in a group with an offset": moved_walls(True),
    "zlib": packed("zlib", zlib.compress),
    "gzip": packed("gzip", gzip.compress),
    "base64": packed("", bytes),
    "a tile's class": solid_tile(type="Wall"),
    "a tile's property": solid_tile(properties=[{"name": "collides", "type": "bool", "value": True}]),
    "a tile's collision shape": solid_tile(objectgroup=objects("", shape("", 0, 0))),
    **{way.__name__: way for way in (grouped, by_class, external, wall_shapes, freehand, flipped)},
    **{way.__name__: way for way in (points_and_tiles, infinite, from_a_game)},
}


@pytest.mark.parametrize("way", WAYS)
def test_other_ways_of_drawing_it_give_the_same_world(tmp_path, way):
    WAYS[way](map := village(), tmp_path)
    assert laid_out(tmp_path, map) == laid_out(tmp_path, village())


def test_a_tmx_file_with_an_external_tileset_gives_the_same_town(tmp_path):
    def xml(group):
        if "data" in group:
            cells = ",".join(map(str, group["data"]))
            return f'<layer name="{group["name"]}" width="18" height="8"><data encoding="csv">{cells}</data></layer>'
        keys = "id", "name", "x", "y", "width", "height"
        shapes = (" ".join(f'{key}="{it[key]}"' for key in keys) for it in group["objects"])
        return f'<objectgroup name="{group["name"]}">{"".join(f"<object {it}/>" for it in shapes)}</objectgroup>'

    (tmp_path / "mine.tsx").write_text(
        '<tileset name="mine" tilewidth="8" tileheight="8" tilecount="3" columns="3" margin="1" spacing="2">'
        '<image source="mine.png" width="30" height="10"/></tileset>'
    )
    tmx = (
        '\ufeff<?xml version="1.0" encoding="UTF-8"?>\r\n<map version="1.10" tiledversion="1.10.2" infinite="0" '
        'orientation="orthogonal" renderorder="right-down" width="18" height="8" tilewidth="8" tileheight="8" '
        f'nextlayerid="9" nextobjectid="9"><tileset firstgid="1" source="mine.tsx"/>'
        f"{''.join(map(xml, village()['layers']))}</map>"
    )
    town, same = load_town(save(tmp_path, tmx, name="map.tmx")), load_town(save(tmp_path, village()))
    assert (lay_out(town), town.map.art) == (lay_out(same), same.map.art)


def test_the_town_file_counts_before_the_maps_properties(tmp_path):
    map = village()
    named(map, "Places")["objects"][1]["properties"] = said(Kind="pub", hours="8am-6pm")
    named(map, "Objects")["objects"][1]["properties"] = said(state="off")
    house, cafe = laid_out(tmp_path, map).places
    assert (cafe.kind, str(cafe.hours), house.rooms[0].things[0].state) == ("bar", "08:00-18:00", "off")
    listed = (
        "places:\n- {name: ELM house, kind: home, rooms: {Kitchen: [stove: lit]}}\n- {name: Kettle Cafe, kind: shop}"
    )
    house, cafe = laid_out(tmp_path, map, listed).places
    assert (cafe.kind, house.name, house.rooms[0].things[0].state) == ("shop", "ELM house", "lit")


def test_a_flat_behind_a_shop_and_a_garden_over_the_road_are_reached(tmp_path):
    map = village()
    shop, flat = shape("Kettle Cafe", 1, 1, 4, 5), shape("Elm house", 5, 1, 5, 5)
    named(map, "Places")["objects"] = [shop, flat, shape("Elm house", 12, 1, 5, 5)]
    named(map, "Rooms")["objects"].append(shape("garden", 13, 2, 3, 3))
    world = World(laid_out(tmp_path, map))
    for a, b in [((8, 2), (14, 2)), ((0, 0), (8, 2)), ((8, 2), (2, 2)), ((14, 2), (2, 2))]:
        route = world.route(a, b)
        assert (route[0], route[-1]) == (a, b) and len(set(route)) == len(route)
        assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(route))
        assert not any(world.map.rows[y][x] in SOLID for x, y in route)


def test_a_room_within_a_room_has_its_own_tiles_and_solid_objects_are_used_from_beside_them(tmp_path):
    map = village()
    named(map, "Rooms")["objects"].append(shape("toilet", 4, 4))
    map["layers"].append(objects("Walls", shape("", 2, 2)))
    world = World(laid_out(tmp_path, map))
    kitchen = world.room(Address("Elm house", "kitchen"))
    assert world.zone((4, 4)).room == "toilet"
    assert (4, 4) not in [tile for area in kitchen.areas for tile in area.tiles()]
    assert kitchen.things[0].tile in [(3, 2), (2, 3)]


def test_every_mistake_is_told_at_once(tmp_path):
    map = village()
    named(map, "Walls")["data"][3 * 18 + 5] = 2
    named(map, "Rooms")["objects"] += [shape("shed", 0, 7), shape("", 13, 3), shape("den", 13, 3, rotation=30)]
    named(map, "Objects")["objects"].append(shape("kite", 40, 40))
    listed = "places:\n- {name: Kettel Cafe, kind: cafe}\n- {name: Elm house, kind: home, rooms: {kitchen: [stoev]}}"
    with pytest.raises(BadInput) as refusal:
        load_town(save(tmp_path, map, listed))
    for line, words in [
        (4, "map.tmj: The room 'bedroom' at tile 6, 2, in Elm house, cannot be reached. Leave a gap"),
        (4, "map.tmj: The room 'shed' at tile 0, 7 is in no place."),
        (4, "map.tmj: A room at tile 13, 3 has no name."),
        (4, "map.tmj: The room 'den' at tile 13, 3 is not an upright rectangle."),
        (4, "map.tmj: The object 'kite' (ID 1) is off the edge"),
        (8, "'Kettel Cafe' is not on the map map.tmj. Did you mean 'Kettle Cafe'?"),
        (9, "The kitchen has no 'stoev' in map.tmj. Did you mean 'stove'?"),
    ]:
        assert any(f"drawn.yaml, line {line}: " in told and words in told for told in str(refusal.value).splitlines())


def test_no_walls_or_a_misnamed_layer_get_a_warning(tmp_path):
    map = village()
    named(map, "Walls")["name"], named(map, "Rooms")["name"] = "Wall shadows", "Romos"
    with pytest.warns(match=r"(?s)Nothing on it blocks the way.*'Romos' are not used. Should it be called 'rooms'"):
        load_town(save(tmp_path, map))


def bomb():
    data = base64.b64encode(zlib.compress(bytes(70_000_000), 1)).decode()
    return {"layers": [layer("a", "tilelayer", width=18, height=8, encoding="base64", compression="zlib", data=data)]}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda: {"width": 5000, "height": 5000}, "5,000 by 5,000 tiles, and the limit is 2,000,000"),
        (bomb, "over the limit of 16,000,000 tiles"),
        (lambda: {"orientation": "isometric"}, "Only orthogonal maps"),
        (lambda: {"width": 17}, "The layer 'Ground' does not hold 17 by 8 tiles"),
        (lambda: {"tilewidth": 0}, "no size"),
        (lambda: {"tilesets": []}, "Tile 1 is in none of the map's tilesets"),
        (
            lambda: {"tilesets": [{"firstgid": 1, "source": "gone.tsx"}, {"firstgid": 9, "source": "lost.tsj"}]},
            r"missing: \S*gone.tsx, \S*lost.tsj",
        ),
        (lambda: {"layers": village()["layers"][:2]}, "It has no places. Draw"),
        (lambda: {"layers": 3}, "Not a map that can be read"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(tmp_path, change, words):
    with pytest.raises(BadInput, match=f"drawn.yaml, line 4: map: map.tmj: .*{words}"):
        load_town(save(tmp_path, village() | change()))


@pytest.mark.parametrize(
    "part",
    [
        '<layer name="spare" width="9" height="9"><data encoding="csv"/></layer>',
        '<layer name="spare" width="9" height="9"><data encoding="csv">\n</data></layer>',
        '<group><layer name="walls" width="9" height="9"><data encoding="base64" compression="zlib"/></layer></group>',
        '<imagelayer id="9" name="sky"/>',
        '<properties><property name="tint" type="color" value=""/></properties>',
        '<tileset firstgid="99" source=":/automap-tiles.tsx"/>',
    ],
)
def test_the_empty_parts_that_tiled_saves_change_nothing(command, part):
    assert command("map", "town.yaml", "--out", "map.tmx").code == 0
    town, map = Path("town.yaml"), Path("map.tmx")
    town.write_text(town.read_text() + "map: map.tmx\n")
    before = lay_out(load_town("town.yaml"))
    map.write_text(map.read_text().replace("</map>", f"{part}</map>").replace('infinite="0"', 'infinite="1"'))
    assert lay_out(load_town("town.yaml")) == before


def test_an_infinite_map_reaches_as_far_as_its_moved_walls(tmp_path):
    infinite(map := village(), tmp_path)
    map["layers"].append(named(map, "Walls") | {"name": "far walls", "offsetx": 0, "offsety": 8 * SIDE})
    rows = laid_out(tmp_path, map).rows
    assert ["".join("#" if tile in SOLID else "." for tile in row) for row in rows] == SKETCH * 2


def test_all_images_that_cannot_be_used_are_named_at_once(tmp_path):
    map = village()
    map["tilesets"] += [map["tilesets"][0] | {"firstgid": n, "image": f"set{n}.png"} for n in (4, 7)]
    map["layers"] += [tiles("trim", {".": 4, "#": 7}), layer("sky", "imagelayer", image="sky.png")]
    (tmp_path / "set7.png").write_text("words")
    with pytest.raises(BadInput, match=r"(?s)set4.png is missing.*set7.png is not an image.*sky.png is missing"):
        load_town(save(tmp_path, map))
