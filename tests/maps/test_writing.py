"""The automatic layout, written out as a map and read back."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis.extra.numpy import arrays
from world.test_any_town import towns

from townsfolk.towns.layout import lay_out
from townsfolk.towns.load import load_town
from townsfolk.towns.maps.export import map_files, shapes_of
from townsfolk.towns.maps.rects import cover
from townsfolk.towns.schema import Town

seeded = settings(derandomize=True, deadline=None, max_examples=15, database=None)


@seeded
@given(towns())
def test_any_layout_reads_back_as_the_same_world(tmp_path_factory, town):
    map, path = lay_out(town), tmp_path_factory.mktemp("map") / "map.tmj"
    path.write_bytes(map_files(map.rows, list(shapes_of(map)), path)[path])
    drawn = Town.model_validate(town.model_dump(mode="json") | {"map": path})
    assert (lay_out(drawn), drawn.map.art) == (map, None)


@pytest.mark.parametrize("name", ["map.tmj", "map.TMX"])
def test_the_command_writes_a_map_that_the_town_can_use(command, name):
    town = Path("town.yaml")
    town.write_text(town.read_text().replace("kind: home", 'kind: home, rooms: {"<b> & 厨房": [stove: "\\"off\\""]}'))
    before = lay_out(load_town("town.yaml"))
    assert command("map", "town.yaml", "--out", name).code == 0
    town.write_text(f"{town.read_text()}map: {name}\n")
    assert lay_out(load_town("town.yaml")) == before
    assert "has a map already" in command("map", "town.yaml", "--out", "again.tmj").err


def test_an_edited_map_is_never_written_over(command):
    Path("map.tmj").write_text("mine")
    result = command("map", "town.yaml", "--out", "map.tmj")
    assert (result.code, Path("map.tmj").read_text(), Path("map-tiles.png").exists()) == (2, "mine", False)
    assert "must end in .tmj or .tmx" in command("map", "town.yaml", "--out", "map.png").err


@seeded
@given(arrays(bool, (7, 9)))
def test_rectangles_cover_each_tile_of_a_mask_once(mask):
    counts = np.zeros(mask.shape, int)
    for rect in cover(mask):
        counts[rect.slices] += 1
    assert (counts == mask).all()
