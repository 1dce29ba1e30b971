"""A map's own tiles, in the browser."""

import pytest
from browser.driving import on_screen, visit
from maps.drawn import BLUE, GREEN, GREY, RED, objects, save, shape, tiles, village
from scripted import go_on, start

SHOWS = """([x, y, colour]) => {
    const pixel = document.getElementById("town").getContext("2d").getImageData(x, y, 1, 1).data;
    return colour.every((channel, i) => Math.abs(pixel[i] - channel) < 4);
}"""


@pytest.fixture(scope="module", autouse=True)  # before Playwright takes this thread's event loop
def drawn(tmp_path_factory):
    folder, map = tmp_path_factory.mktemp("drawn"), village()
    flipped = tiles("signs", {"x": 3 | 1 << 31}, ["." * 18] * 7 + ["x" + "." * 17])
    map["layers"] += [flipped, objects("decor", shape("", 10, 8, 2, 2, gid=3))]
    go_on(path := start(folder / "run.db", save(folder, map)), 1)
    return path


def test_tiles_and_tile_objects_are_drawn_where_tiled_has_them(page, serve, drawn):
    visit(page, serve(drawn), t=8 * 3600 + 1800)
    spots = {(17, 7): GREEN, (12, 4): GREY, (-0.25, 6.75): RED, (0.25, 6.75): BLUE, (11, 6): RED, (10, 7): BLUE}
    for tile, colour in spots.items():
        at = on_screen(page, tile)
        for _ in range(100):
            if page.evaluate(SHOWS, [at["x"], at["y"], colour]):
                break
            page.wait_for_timeout(100)
        else:
            pytest.fail(f"Tile {tile} is not {colour}")
