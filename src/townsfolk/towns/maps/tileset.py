"""Our own tileset: a plain tile for each kind of ground, to edit a map with."""

from io import BytesIO

from PIL import Image, ImageDraw

from townsfolk.world.map import Ground

NAME = "townsfolk"
SIDE = 16
TILES = {  # each tile's colour, and the colour and box of a mark on it
    Ground.GRASS: ("#9cc46c", "#8db85f", (3, 10, 5, 11)),
    Ground.ROAD: ("#e6d3a8", "#d9c394", (8, 4, 12, 6)),
    Ground.LAWN: ("#b5db83", "#fffaf0", (10, 9, 11, 10)),
    Ground.FLOOR: ("#e0b881", "#cfa56d", (0, 7, 15, 8)),
    Ground.DOORWAY: ("#e0b881", "#c8604f", (3, 5, 12, 10)),
    Ground.WALL: ("#6f4c39", "#8a624b", (1, 1, 14, 14)),
    Ground.TREE: ("#9cc46c", "#3a7453", (1, 1, 14, 14)),
    Ground.HEDGE: ("#4f8f4c", "#66a655", (2, 2, 13, 9)),
    Ground.FURNITURE: ("#e0b881", "#a8764a", (1, 2, 14, 13)),
}


def picture() -> bytes:
    image = Image.new("RGB", (SIDE * len(TILES), SIDE))
    for i, (ground, (colour, mark, box)) in enumerate(TILES.items()):
        pen = ImageDraw.Draw(tile := Image.new("RGB", (SIDE, SIDE), colour))
        (pen.ellipse if ground == Ground.TREE else pen.rectangle)(box, mark)
        image.paste(tile, (i * SIDE, 0))
    image.save(png := BytesIO(), "PNG")
    return png.getvalue()
