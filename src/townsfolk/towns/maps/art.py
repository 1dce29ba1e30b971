"""A map's own art, as the viewer draws it. Only the pixels of the tiles in use are kept, each as a fresh PNG."""

import base64
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageChops
from pytiled_parser import Color, ImageLayer, ObjectLayer, TileLayer
from pytiled_parser.tiled_object import Tile as Stamp

from townsfolk.towns.maps import tileset as ours
from townsfolk.towns.maps.tiled import FlatLayer, Tiled

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
MAX_PIXELS = 64_000_000  # in all of a map's images together
MAX_SPRITES = 20_000

_FLIPS = (  # in the order in which Tiled applies them
    (1 << 29, Image.Transpose.TRANSPOSE),
    (1 << 31, Image.Transpose.FLIP_LEFT_RIGHT),
    (1 << 30, Image.Transpose.FLIP_TOP_BOTTOM),
)


def art_of(tiled: Tiled, sprites: "Sprites") -> dict[str, Any] | None:
    """None if the viewer's own scenery shows it all. The form is in docs/viewer-api.md."""
    layers = []
    for flat in (flat for flat in tiled.layers if flat.visible):
        layer: dict[str, Any] = {"opacity": flat.opacity, "offset": flat.offset}
        if isinstance(flat.layer, TileLayer):
            numbers, which = np.unique(tiled.cells(flat.layer), return_inverse=True)
            if any(shown := [number and sprites.of_tile(number, flat) for number in numbers.tolist()]):
                layers.append(layer | {"cells": _text(zlib.compress(np.array(shown, "<u2")[which].tobytes()))})
        elif stamps := _stamps(tiled, flat, sprites):
            left, top = tiled.bounds.x * tiled.tile_width, tiled.bounds.y * tiled.tile_height
            layers.append(layer | {"offset": (flat.offset[0] - left, flat.offset[1] - top), "stamps": stamps})
    tile = tiled.tile_width, tiled.tile_height
    return {"tile": tile, "scenery": sprites.scenery, "sprites": sprites.all, "layers": layers} if layers else None


def corner_of(tiled: Tiled, stamp: Stamp) -> tuple[float, float]:
    """From where a tile object is pinned to its north-west corner."""
    pinned = (tiled.tile(stamp.gid)[0].alignment or "unspecified").replace("unspecified", "bottomleft")
    across = 0 if "left" in pinned else 1 if "right" in pinned else 0.5
    down = 0 if "top" in pinned else 1 if "bottom" in pinned else 0.5
    return -across * stamp.size.width, -down * stamp.size.height


class Sprites:
    """Pictures, numbered from 1."""

    def __init__(self, tiled: Tiled) -> None:
        self.all: list[dict[str, Any]] = []
        self.scenery = False  # whether our own tiles were met, which the viewer draws in its own style
        self.flaws: dict[Path, str] = {}  # why an image cannot be used
        self._tiled, self._pixels = tiled, 0
        self._numbers: dict[object, int] = {}
        self._images: dict[tuple[Path, Color | None], Image.Image | None] = {}

    def of_tile(self, number: int, flat: FlatLayer) -> int:
        tileset, tile = self._tiled.tile(number)
        if tileset.name == ours.NAME:
            self.scenery = True
            return 0
        if (number, flat.tints) not in self._numbers:
            if tile.image:
                x, y, width, height = tile.x, tile.y, tile.width, tile.height
            else:
                width, height = tileset.tile_width, tileset.tile_height
                row, column = divmod(tile.id, tileset.columns or 1)
                x, y = (tileset.margin + n * (side + tileset.spacing) for n, side in ((column, width), (row, height)))
            image = self.image(path := tile.image or tileset.image or Path(), tileset.transparent_color)
            if image is None:
                return 0
            if not (0 <= x < x + width <= image.width and 0 <= y < y + height <= image.height):
                self.flaws[path] = f"The image of the tileset '{tileset.name}' is too small for its tile {tile.id}."
                return 0
            image = image.crop((x, y, x + width, y + height))
            for flip in (flip for bit, flip in _FLIPS if number & bit):
                image = image.transpose(flip)
            self._numbers[number, flat.tints] = self.add(image, flat, tileset.tile_offset or (0, 0))
        return self._numbers[number, flat.tints]

    def add(self, image: Image.Image, flat: FlatLayer, offset: tuple[float, float] = (0, 0)) -> int:
        if len(self.all) == MAX_SPRITES:
            raise ValueError(f"The map uses over {MAX_SPRITES:,} different tiles, which is the limit.")
        for tint in flat.tints:
            image = ImageChops.multiply(image, Image.new("RGBA", image.size, tuple(tint)))
        image.save(png := BytesIO(), "PNG")
        colour = image.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
        self.all.append({"png": _text(png.getvalue()), "offset": tuple(offset), "colour": colour})
        return len(self.all)

    def image(self, path: Path, transparent: Color | None) -> Image.Image | None:
        if (path, transparent) not in self._images:
            if image := self._open(self._tiled.folder / path):
                pixels = np.array(image)  # and nothing else that the file held
                if transparent:
                    pixels[(pixels[..., :3] == transparent[:3]).all(axis=2)] = 0
                image = Image.fromarray(pixels)
            self._images[path, transparent] = image
        return self._images[path, transparent]

    def _open(self, path: Path) -> Image.Image | None:
        if not path.is_file():
            self.flaws[path] = f"The image {path} is missing. Put it there, or point the tileset to it in Tiled."
            return None
        try:
            with Image.open(path, formats=FORMATS) as image:
                self._pixels += image.width * image.height
                if self._pixels <= MAX_PIXELS:
                    return image.convert("RGBA")
        except Image.DecompressionBombError:
            pass
        except (OSError, SyntaxError):
            self.flaws[path] = f"{path} is not an image that can be read: {', '.join(FORMATS)}."
            return None
        raise ValueError(f"With {path.name}, the map's images are over the limit of {MAX_PIXELS:,} pixels.")


def _stamps(tiled: Tiled, flat: FlatLayer, sprites: Sprites) -> list[tuple[float, ...]]:
    """Pictures that are off the grid: a sprite, where it is pinned, its turn in degrees, and its box from the pin."""
    layer = flat.layer
    if isinstance(layer, ImageLayer) and layer.image.name:
        image = sprites.image(layer.image, layer.transparent_color)
        return [(sprites.add(image, flat), 0, 0, 0, 0, 0, *image.size)] if image else []
    stamps = [s for s in layer.tiled_objects if isinstance(s, Stamp)] if isinstance(layer, ObjectLayer) else []
    if stamps and layer.draw_order != "index":
        stamps.sort(key=lambda stamp: stamp.coordinates.y)
    return [
        (sprite, *stamp.coordinates, stamp.rotation, *corner_of(tiled, stamp), *stamp.size)
        for stamp in stamps
        if stamp.visible and (sprite := sprites.of_tile(stamp.gid, flat))
    ]


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()
