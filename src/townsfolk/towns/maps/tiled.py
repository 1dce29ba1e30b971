"""Reading a map made in Tiled, within limits, as one flat list of layers on a grid that starts at (0, 0)."""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from pytiled_parser import Color, Layer, LayerGroup, TiledMap, TileLayer, Tileset, UnknownFormat, parse_map
from pytiled_parser.tileset import Tile

from townsfolk.towns.maps.rects import area
from townsfolk.world.places import Rect

MAX_TILES = 2_000_000
MAX_CELLS = 16_000_000  # the tiles of all layers together
MAX_BYTES = 50_000_000
ID = 2**28 - 1  # the bits of a tile's number that do not say how it is flipped

_TOO_MANY = f"The layers together are over the limit of {MAX_CELLS:,} tiles. Merge some."
_SAVE_AGAIN = "Open it and its tilesets in Tiled 1.2 or later, and save them with CSV or zlib layers."
_REMEDIES = {  # for what Tiled saves and the library refuses, by the library's words
    "parse_color": "A custom property of the type color is unset. Give it a colour, or remove it.",
    "image layer": "An image layer has no image. Give it one, or delete the layer.",
    "zstd": "Its layers are packed with Zstandard. Choose zlib in the map's properties, or: pip install zstd",
}

Cells = NDArray[np.uint32]


@dataclass(frozen=True)
class FlatLayer:
    """A layer, with what it takes from the groups around it."""

    layer: Any
    labels: tuple[str, ...]  # its class and name, then those of its groups
    visible: bool = True
    opacity: float = 1
    offset: tuple[float, float] = (0, 0)  # in pixels
    tints: tuple[Color, ...] = ()


class Tiled:
    """What cannot be read raises ValueError, in words for the user."""

    def __init__(self, path: Path) -> None:
        self.folder, self._map = path.parent, _parse(path)
        if self._map.orientation != "orthogonal":
            raise ValueError(f"The map is {self._map.orientation}. Only orthogonal maps can be used.")
        self.tile_width, self.tile_height = map(int, self._map.tile_size)
        self.layers = list(_flatten(self._map.layers, FlatLayer(None, ())))
        self.bounds = self._bounds()
        _check_size(self.bounds.width, self.bounds.height)
        if sum(isinstance(flat.layer, TileLayer) for flat in self.layers) * area(self.bounds) > MAX_CELLS:
            raise ValueError(_TOO_MANY)
        if min(self.tile_width, self.tile_height, self.bounds.width, self.bounds.height) < 1:
            raise ValueError("The map or its tiles have no size.")

    def cells(self, layer: TileLayer) -> Cells:
        """A layer's tile numbers, by [y, x]."""
        left, top, width, height = self.bounds
        cells = np.zeros((height, width), np.uint32)
        try:
            for chunk in layer.chunks or ():
                x, y = chunk.coordinates
                cells[Rect(int(x) - left, int(y) - top, *map(int, chunk.size)).slices] = chunk.data
            if layer.data:
                cells[:] = np.reshape(np.array(layer.data, np.uint32), cells.shape)
        except (ValueError, TypeError, OverflowError):
            raise ValueError(f"The layer '{layer.name}' does not hold {width} by {height} tiles.") from None
        return cells

    def tile(self, number: int) -> tuple[Tileset, Tile]:
        number &= ID
        if first := max((first for first in self._map.tilesets if first <= number), default=0):
            tileset = self._map.tilesets[first]
            if tile := (tileset.tiles or {}).get(number - first):
                return tileset, tile
            if tileset.image and number - first < tileset.tile_count:
                return tileset, Tile(id=number - first)
        raise ValueError(f"Tile {number} is in none of the map's tilesets. Erase it, or add its tileset.")

    def position(self, flat: FlatLayer, x: float, y: float) -> tuple[float, float]:
        """A point of a layer, from pixels to tiles."""
        dx, dy = flat.offset
        return (x + dx) / self.tile_width - self.bounds.x, (y + dy) / self.tile_height - self.bounds.y

    def _bounds(self) -> Rect:
        """An infinite map reaches as far as its tiles do."""
        chunks = [chunk for flat in self.layers for chunk in getattr(flat.layer, "chunks", None) or ()]
        if not chunks:
            return Rect(0, 0, *map(int, self._map.map_size))
        corners = np.array([chunk.coordinates for chunk in chunks], int)
        start, end = corners.min(axis=0), (corners + np.array([chunk.size for chunk in chunks], int)).max(axis=0)
        return Rect(*start.tolist(), *(end - start).tolist())


def _flatten(layers: Iterable[Layer], group: FlatLayer) -> Iterator[FlatLayer]:
    for layer in layers:
        flat = FlatLayer(
            layer,
            (layer.class_ or "", layer.name, *group.labels),
            group.visible and layer.visible,
            group.opacity * layer.opacity,
            (group.offset[0] + layer.offset.x, group.offset[1] + layer.offset.y),
            group.tints + ((layer.tint_color,) if layer.tint_color else ()),
        )
        yield from _flatten(layer.layers or (), flat) if isinstance(layer, LayerGroup) else [flat]


def _parse(path: Path) -> TiledMap:
    try:
        _check_limits(path)
        with redirect_stdout(StringIO()):  # the library prints on meeting a template
            return parse_map(path, "utf-8-sig")
    except TooLarge:
        raise
    except OSError as error:
        if "automap-tiles" in str(error.filename):
            raise ValueError("It uses Tiled's built-in Automapping tileset. Remove that from the map.") from None
        raise ValueError(f"Cannot read {error.filename or path}: {error.strerror or error}.") from None
    except UnicodeDecodeError:
        raise ValueError("The map or a tileset is not UTF-8 text. Save it again from Tiled.") from None
    except Exception as error:  # the library lets through whatever a damaged file causes
        cause = error.__context__ if isinstance(error, UnknownFormat) and error.__context__ else error
        said = f"{cause} is missing" if isinstance(cause, KeyError) else str(cause)[:150]
        usual = f"Not a map that can be read ({said}). {_SAVE_AGAIN}"
        raise ValueError(next((told for words, told in _REMEDIES.items() if words in said), usual)) from None


class TooLarge(ValueError):
    pass


def _check_limits(path: Path) -> None:
    """Before the library unpacks the layers, which is slow."""
    if path.stat().st_size > MAX_BYTES:
        raise TooLarge(f"The file is over the limit of {MAX_BYTES // 10**6} MB. Save it with zlib layers.")
    if not path.is_file():
        raise OSError("it is not a file")
    text = path.read_text("utf-8-sig")
    head = ElementTree.fromstring(text).attrib if text.lstrip().startswith("<") else json.loads(text)
    _check_size(int(head["width"]), int(head["height"]))
    room = 4 * MAX_CELLS
    for packed in re.findall(r"[A-Za-z0-9+/]{64,}", text.replace("\\/", "/")):
        with suppress(zlib.error, ValueError):  # 47 takes both zlib and gzip
            room -= len(zlib.decompressobj(47).decompress(base64.b64decode(packed + "=="), room + 1))
        if room < 0:
            raise TooLarge(_TOO_MANY)


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_TILES:
        raise TooLarge(f"The map is {width:,} by {height:,} tiles, and the limit is {MAX_TILES:,} in all.")
