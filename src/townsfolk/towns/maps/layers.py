"""What the layers of a Tiled map mean: where the walls and roads are, and what the named shapes name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from math import floor
from pathlib import Path
from typing import get_args

import numpy as np
import scipy  # which loads its parts only when they are used
from numpy.typing import NDArray
from pytiled_parser import ObjectLayer, TileLayer, Tileset
from pytiled_parser.tiled_object import Polygon, Polyline, Rectangle, Text, TiledObject
from pytiled_parser.tiled_object import Tile as Stamp
from pytiled_parser.tileset import Tile

from townsfolk.towns.maps.art import Sprites, art_of, corner_of
from townsfolk.towns.maps.drawing import BARE, Drawing, Shape, Sort
from townsfolk.towns.maps.tiled import FlatLayer, Tiled
from townsfolk.world.map import SOLID, Ground
from townsfolk.world.names import fold
from townsfolk.world.places import Rect

_WALLS = dict.fromkeys(("wall", "collision", "collide", "solid", "obstacle", "blocked"), Ground.WALL)
_LAYERS = _WALLS | dict.fromkeys(("road", "path", "street"), Ground.ROAD)
_CLASSES = _LAYERS | {ground.name.lower(): ground for ground in Ground}
_SORTS: dict[str, Sort] = {sort: sort for sort in get_args(Sort)}


def read_drawing(path: Path) -> Drawing:
    tiled = Tiled(path)
    ground = np.full((tiled.bounds.height, tiled.bounds.width), ord(BARE), np.uint8)
    walled = np.zeros(ground.shape, bool)  # whatever is painted over it
    shapes, flaws, unused = [], [], []
    for flat in tiled.layers:
        if isinstance(flat.layer, TileLayer):
            _lay(tiled, flat, ground, walled)
        for drawn in flat.layer.tiled_objects if isinstance(flat.layer, ObjectLayer) else ():
            word = _first((drawn.class_ or "", *flat.labels), (*_SORTS, *_WALLS))
            word = word or _first(map(_gist, flat.labels), _WALLS)
            if not word or isinstance(drawn, Text):
                unused += [flat.layer.name] if drawn.name and not drawn.class_ else []
                continue
            rect, what = _rect(tiled, flat, drawn), f"The {word} '{drawn.name}'" if drawn.name else f"A {word}"
            square = isinstance(drawn, Rectangle | Stamp) and not drawn.rotation % 360
            if not rect:
                flaws.append(f"{what} (ID {drawn.id}) is off the edge of the map. Move it, or enlarge the map.")
            elif word != "object" and not square:
                flaws.append(f"{what} at tile {rect.x}, {rect.y} is not an upright rectangle. Draw it as one or more.")
            elif word in _WALLS:
                walled[rect.slices] = True
            elif name := " ".join(str(drawn.name or "").split()):
                properties = {fold(key): str(value) for key, value in (drawn.properties or {}).items()}
                foreign = bool(drawn.class_) and not _first([drawn.class_ or ""], _SORTS)
                shapes.append(Shape(_SORTS[word], name, rect, properties, foreign))
            elif not isinstance(drawn, Stamp):  # which is decoration
                flaws.append(f"{what} at tile {rect.x}, {rect.y} has no name. Name it, or delete it.")
    ground[walled & ~np.isin(ground, list(SOLID.encode()))] = ord(Ground.WALL)
    rows = [row.tobytes().decode() for row in ground]
    doubts, sprites = list(_doubts(rows, shapes, unused)), Sprites(tiled)
    art = art_of(tiled, sprites)
    flaws += sprites.flaws.values()
    return Drawing(file=path.name, rows=rows, shapes=shapes, flaws=flaws, doubts=doubts, art=art)


def _doubts(rows: list[str], shapes: list[Shape], unused: list[str]) -> Iterator[str]:
    if set(SOLID).isdisjoint("".join(rows)):
        yield "Nothing on it blocks the way. Name the layer that has the walls 'walls' or 'collision'."
    lacking = " or ".join(f"'{sort}s'" for sort in _SORTS if all(shape.sort != sort for shape in shapes))
    if lacking and unused:
        yield f"The shapes in the layer '{unused[0]}' are not used. Should it be called {lacking}?"


def _lay(tiled: Tiled, flat: FlatLayer, ground: NDArray[np.uint8], walled: NDArray[np.bool_]) -> None:
    """A tile's own ground counts before its layer's, and a later layer's before an earlier one's."""
    cells, usual = tiled.cells(flat.layer), _LAYERS.get(_first(map(_gist, flat.labels), _LAYERS))
    if any(shift := tiled.shift(flat)):
        cells = scipy.ndimage.shift(cells, shift[::-1], order=0)
    numbers, which = np.unique(cells, return_inverse=True)
    grounds = [number and ord(_ground(*tiled.tile(number)) or usual or "\0") for number in numbers.tolist()]
    laid = np.array(grounds, np.uint8)[which].reshape(cells.shape)
    np.copyto(ground, laid, where=laid > 0)
    if usual == Ground.WALL or _collides(flat.layer.properties):
        walled |= cells > 0


def _ground(tileset: Tileset, tile: Tile) -> Ground | None:
    if ground := _CLASSES.get(_first([tile.class_ or ""], _CLASSES)):
        return ground
    x, y = (tile.width or tileset.tile_width) / 2, (tile.height or tileset.tile_height) / 2
    boxes = map(_box, tile.objects.tiled_objects if isinstance(tile.objects, ObjectLayer) else ())
    blocked = any(left <= x <= left + width and top <= y <= top + height for left, top, width, height in boxes)
    return Ground.WALL if blocked or _collides(tile.properties) else None


def _collides(properties: Mapping[str, object] | None) -> bool:
    return any(_first([key], _WALLS) and fold(str(value)) == "true" for key, value in (properties or {}).items())


def _first(labels: Iterable[str], words: Iterable[str]) -> str:
    """The first label that is one of these words, in any letter case, singular or plural."""
    return next((word for label in labels if (word := fold(label).removesuffix("s")) in words), "")


def _gist(label: str) -> str:
    """The word that a layer's name ends on: "Inner walls 2" are walls, and "Wall shadows" are not."""
    return str(["", *re.findall(r"[^\W\d_]+", re.sub(r"(?i)layer|tiles", "", label))][-1])


def _box(drawn: TiledObject) -> tuple[float, float, float, float]:
    x, y = drawn.coordinates
    if isinstance(drawn, Polygon | Polyline):
        xs, ys = zip(*drawn.points, strict=True)
        return x + min(xs), y + min(ys), max(xs) - min(xs), max(ys) - min(ys)
    return x, y, *drawn.size


def _rect(tiled: Tiled, flat: FlatLayer, drawn: TiledObject) -> Rect | None:
    """The tiles that a shape mostly covers, or the one that it is on. None if that is off the map."""
    x, y, width, height = _box(drawn)
    if isinstance(drawn, Stamp):
        dx, dy = corner_of(tiled, drawn)
        x, y = x + dx, y + dy
    spans = []
    corners = tiled.position(flat, x, y), tiled.position(flat, x + width, y + height)
    for start, end, limit in zip(*corners, tiled.bounds[2:], strict=True):
        first, last = floor(start + 0.5), floor(end + 0.5)
        if first == last:
            last = 1 + (first := floor((start + end) / 2))
        spans.append((max(first, 0), min(last, limit)))
    (left, right), (top, bottom) = spans
    return Rect(left, top, right - left, bottom - top) if left < right and top < bottom else None
