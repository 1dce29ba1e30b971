"""A map's own art, from its images to the run file."""

import base64
import json
import zlib
from io import BytesIO

import numpy as np
import pytest
from maps.drawn import RED, SIDE, layer, objects, save, shape, tiles, village
from PIL import Image, PngImagePlugin
from scripted import go_on, read, start

from townsfolk.errors import BadInput
from townsfolk.store.runfile import RunFile
from townsfolk.towns.load import load_town
from townsfolk.towns.schema import Town
from townsfolk.web.viewer.export import export_html

H, V, D = 1 << 31, 1 << 30, 1 << 29


def picture(art, number):
    return Image.open(BytesIO(base64.b64decode(art["sprites"][number - 1]["png"])))


@pytest.mark.parametrize(
    ("flags", "corner"), [(0, (7, 0)), (H, (0, 0)), (V, (7, 7)), (D, (0, 7)), (D | H, (7, 7)), (D | V, (0, 0))]
)
def test_a_tile_is_cut_out_and_flipped_as_in_tiled(tmp_path, flags, corner):
    map = village()
    map["layers"].append(tiles("top", {"#": 3 | flags}))
    art = load_town(save(tmp_path, map)).map.art
    cells = np.frombuffer(zlib.decompress(base64.b64decode(art["layers"][-1]["cells"])), "<u2").reshape(8, 18)
    tile = picture(art, cells[1, 1])
    assert (cells[0, 0], tile.size, tile.getpixel(corner)) == (0, (SIDE, SIDE), RED)


def test_hidden_layers_are_left_out_and_pictures_are_kept(tmp_path):
    map = village()
    map["layers"][1]["visible"] = False
    map["layers"] += [objects("decor", shape("", 2, 3, 2, 2, gid=3)), layer("sky", "imagelayer", image="mine.png")]
    art = load_town(save(tmp_path, map)).map.art
    assert [layer.get("stamps") for layer in art["layers"]] == [
        None,
        [(2, 16, 24, 0, 0, -16, 16, 16)],
        [(3, 0, 0, 0, 0, 0, 30, 10)],
    ]


def test_only_pixels_come_from_an_image_file(tmp_path):
    town, notes = save(tmp_path, village()), PngImagePlugin.PngInfo()
    notes.add_text("owner", "a secret")
    Image.open(tmp_path / "mine.png").save(tmp_path / "mine.png", pnginfo=notes, icc_profile=b"a secret")
    assert picture(load_town(town).map.art, 1).info == {}
    (tmp_path / "mine.png").write_text("a secret")
    with pytest.raises(BadInput, match=r"mine\.png is not an image") as refusal:
        load_town(town)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("key", ["map", "memories"])
def test_a_town_from_a_run_file_can_name_no_file(tmp_path, key):
    dumped = load_town(save(tmp_path, village())).model_dump(mode="json")
    (dumped if key == "map" else dumped["people"][0])[key] = str(tmp_path / "map.tmj")
    with pytest.raises(ValueError, match=r"(?i)give the path"):
        Town.model_validate(dumped)


def test_a_run_goes_on_and_is_exported_with_its_art_once_the_files_are_gone(tmp_path):
    (sources := tmp_path / "sources").mkdir()
    path = start(tmp_path / "run.db", town := load_town(save(sources, village())))
    for file in sources.iterdir():
        file.unlink()
    go_on(path, 2)
    assert read(path, "actions")[-1]["place"] == "Kettle Cafe"
    with RunFile(path) as run:
        export_html(run, tmp_path / "site")
    shown = (tmp_path / "site" / "api" / "town.json").read_text()
    assert json.loads(shown)["map"]["art"] == json.loads(json.dumps(town.map.art))
    assert bytes(sources) not in path.read_bytes()
