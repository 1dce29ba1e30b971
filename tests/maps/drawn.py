"""Small Tiled maps, made from a sketch."""

import json

from PIL import Image

from townsfolk.towns.layout import lay_out
from townsfolk.towns.load import load_town

SIDE = 8
GREEN, RED, BLUE, GREY = (0, 160, 0, 255), (200, 0, 0, 255), (0, 0, 200, 255), (90, 90, 90, 255)
SKETCH = """
..................
.#########..#####.
.#...#...#..#...#.
.#.......#..#...#.
.#...#...#..#...#.
.##.######..##.##.
..................
..................
""".strip().splitlines()
TOWN = """
name: Drawn
start: 2027-03-01 08:00
map: {map}
people:
  - {{name: Ann Ash, home: Elm house, work: Kettle Cafe}}
"""


def shape(name, x, y, width=1, height=1, **more):
    box = {"x": x * SIDE, "y": y * SIDE, "width": width * SIDE, "height": height * SIDE}
    return {"id": 1, "name": name, **box, "rotation": 0, "visible": True, **more}


def layer(name, sort, **more):
    return {"name": name, "type": sort, "opacity": 1, "visible": True, **more}


def objects(name, *shapes, **more):
    return layer(name, "objectgroup", draworder="topdown", objects=list(shapes), **more)


def tiles(name, numbers, sketch=SKETCH, **more):
    data = [numbers.get(tile, 0) for row in sketch for tile in row]
    return layer(name, "tilelayer", width=len(sketch[0]), height=len(sketch), data=data, **more)


def said(**properties):
    return [{"name": name, "type": "string", "value": value} for name, value in properties.items()]


def village():
    """Tile 1 is green, 2 is grey, and 3 is blue with a red north-east quarter."""
    size = {"tilewidth": SIDE, "tileheight": SIDE}
    tileset = {"firstgid": 1, "name": "mine", "image": "mine.png", "tilecount": 3, "columns": 3, **size}
    tileset |= {"margin": 1, "spacing": 2, "imagewidth": 3 * SIDE + 6, "imageheight": SIDE + 2}
    return {
        **{"version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "nextobjectid": 2},
        **{"width": len(SKETCH[0]), "height": len(SKETCH), **size, "tilesets": [tileset]},
        "layers": [
            tiles("Ground", {".": 1, "#": 1}),
            tiles("Walls", {"#": 2}),
            objects("Places", shape("Elm house", 1, 1, 9, 5), shape("Kettle Cafe", 12, 1, 5, 5)),
            objects("Rooms", shape("bedroom", 6, 2, 3, 3), shape("kitchen", 2, 2, 3, 3)),
            objects("Objects", shape("bed", 8, 2), shape("stove", 2, 2), shape("counter", 13, 2, 3, 1)),
        ],
    }


def named(map, name):
    return next(layer for layer in map["layers"] if layer["name"] == name)


def save(folder, map, more="", name="map.tmj"):
    """Returns the town file."""
    image = Image.new("RGBA", (3 * SIDE + 6, SIDE + 2))
    for i, colour in enumerate((GREEN, GREY, BLUE)):
        image.paste(colour, (left := 1 + i * (SIDE + 2), 1, left + SIDE, 1 + SIDE))
    image.paste(RED, (left + SIDE // 2, 1, left + SIDE, 1 + SIDE // 2))
    image.save(folder / "mine.png")
    (folder / name).write_text(map if isinstance(map, str) else json.dumps(map), encoding="utf-8")
    (folder / "drawn.yaml").write_text(TOWN.format(map=name) + more)
    return str(folder / "drawn.yaml")


def laid_out(folder, map, more=""):
    return lay_out(load_town(save(folder, map, more)))
