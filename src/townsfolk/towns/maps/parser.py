"""Parsing a Tiled file within limits, including what Tiled saves and pytiled-parser stumbles on."""

import base64
import json
import re
import zlib
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from xml.etree import ElementTree

from pytiled_parser import TiledMap, UnknownFormat, parse_map

MAX_TILES = 2_000_000
MAX_CELLS = 16_000_000  # the tiles of all layers together
MAX_BYTES = 50_000_000

TOO_MANY = f"The layers together are over the limit of {MAX_CELLS:,} tiles. Merge some."
_SAVE_AGAIN = "Open it and its tilesets in Tiled 1.2 or later, and save them with CSV or zlib layers."
_REMEDIES = {  # by the library's words
    "parse_color": "A custom property of the type color is unset. Give it a colour, or remove it.",
    "zstd": "Its layers are packed with Zstandard. Choose zlib in the map's properties, or: pip install zstd",
}


class MapRefused(ValueError):
    """Already in words for the user."""


def parse(path: Path) -> TiledMap:
    try:
        text = _tidied(path)
        with TemporaryDirectory() as folder, redirect_stdout(StringIO()):  # the library prints on meeting a template
            (copy := Path(folder, path.name)).write_text(text, "utf-8")
            return parse_map(copy, "utf-8-sig")
    except MapRefused:
        raise
    except OSError as error:
        raise ValueError(f"Cannot read {error.filename or path}: {error.strerror or error}.") from None
    except UnicodeDecodeError:
        raise ValueError("The map or a tileset is not UTF-8 text. Save it again from Tiled.") from None
    except Exception as error:  # the library lets through whatever a damaged file causes
        cause = error.__context__ if isinstance(error, UnknownFormat) and error.__context__ else error
        said = f"{cause} is missing" if isinstance(cause, KeyError) else str(cause)[:150]
        usual = f"Not a map that can be read ({said}). {_SAVE_AGAIN}"
        raise ValueError(next((told for words, told in _REMEDIES.items() if words in said), usual)) from None


def check_size(width: int, height: int) -> None:
    if width * height > MAX_TILES:
        raise MapRefused(f"The map is {width:,} by {height:,} tiles, and the limit is {MAX_TILES:,} in all.")


def _tidied(path: Path) -> str:
    """The map without its empty parts, and with full paths to its tilesets and templates."""
    text, linked = _read(path), list[Path]()

    def tidy(part: dict[str, Any]) -> dict[str, Any]:
        if "offsetx" in part or "offsety" in part:
            part.update(offsetx=part.get("offsetx", "0" if xml else 0), offsety=part.get("offsety", "0" if xml else 0))
        if (key := "source" if "firstgid" in part else "template") in part:
            linked.append(path.parent.absolute() / part[key])
            part[key] = str(linked[-1])
        return part

    if xml := text.lstrip().startswith("<"):
        root = ElementTree.fromstring(text)
        for element in root.iter():
            element[:] = [child for child in element if not _is_empty(child)]
            tidy(element.attrib)
        head, text = root.attrib, ElementTree.tostring(root, "unicode")
    else:
        text = json.dumps(head := json.loads(text, object_hook=tidy))
    check_size(int(head["width"]), int(head["height"]))
    if missing := [str(file) for file in dict.fromkeys(linked) if not file.is_file()]:
        raise MapRefused(f"These tilesets or templates are missing: {', '.join(missing)}.")
    return text


def _is_empty(element: ElementTree.Element) -> bool:
    """A layer with no tiles or image, an unset colour, or Tiled's built-in tileset for automapping rules."""
    match element.tag:
        case "data":
            return not len(element) and not (element.text or "").strip()
        case "imagelayer":
            return element.find("image") is None
        case "property":
            return element.get("type") == "color" and not element.get("value")
    return element.tag == "tileset" and element.get("source", "").startswith(":")


def _read(path: Path) -> str:
    """The limits are checked before the library unpacks the layers, which is slow."""
    if path.stat().st_size > MAX_BYTES:
        raise MapRefused(f"The file is over the limit of {MAX_BYTES // 10**6} MB. Save it with zlib layers.")
    if not path.is_file():
        raise OSError("it is not a file")
    text, room = path.read_text("utf-8-sig"), 4 * MAX_CELLS
    for packed in re.findall(r"[A-Za-z0-9+/]{64,}", text.replace("\\/", "/")):
        with suppress(zlib.error, ValueError):  # 47 takes both zlib and gzip
            room -= len(zlib.decompressobj(47).decompress(base64.b64decode(packed + "=="), room + 1))
        if room < 0:
            raise MapRefused(TOO_MANY)
    return text
