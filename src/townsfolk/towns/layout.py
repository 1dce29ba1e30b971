"""Laying out a town that has no map: public places round the crossroads, homes beyond, trees between."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.errors import BadInput
from townsfolk.towns.floorplan import floor_plan
from townsfolk.towns.kinds import GENERIC, HOME, KINDS
from townsfolk.towns.rooms import bed_of, households, rooms_of
from townsfolk.towns.schema import Town
from townsfolk.towns.streets import Lot, allot, roads
from townsfolk.world.map import Ground, Map
from townsfolk.world.places import Place, Rect, Room

__all__ = ["bed_of", "lay_out"]

MARGIN = 3
MAX_TILES = 25_000_000
WOODED = 0.3  # the share of the spots fit for a tree that get one

Canvas = NDArray[np.uint8]


def lay_out(town: Town) -> Map:
    residents = households(town)
    staff: dict[str, list[str]] = {site.name: [] for site in town.places}
    for person in town.people:
        if person.work:
            staff[person.work.place].append(person.name)

    sites = sorted(town.places, key=lambda site: site.kind == HOME)
    plans = [
        floor_plan(
            rooms_of(site, residents[site.name]),
            home=site.kind == HOME,
            open_air=KINDS.get(site.kind, GENERIC).open_air,
        )
        for site in sites
    ]
    lots = allot(plans)
    canvas, lots = _paint(lots)
    lot_of = {site.name: lot for site, lot in zip(sites, lots, strict=True)}
    places = tuple(
        Place(
            site.name,
            site.kind,
            site.hours,
            _rooms_on(lot_of[site.name]),
            lot_of[site.name].door,
            private=site.kind == HOME,
            residents=tuple(person.name for person in residents[site.name]),
            staff=tuple(staff[site.name]),
        )
        for site in town.places
    )
    return Map(canvas.shape[1], canvas.shape[0], tuple(row.tobytes().decode() for row in canvas), places)


def _paint(lots: list[Lot]) -> tuple[Canvas, list[Lot]]:
    """The ground, and the lots as counted from its north-west corner."""
    paved = list(roads(lots))
    built = paved + [lot.plot for lot in lots]
    dx, dy = MARGIN - min(rect.x for rect in built), MARGIN - min(rect.y for rect in built)
    # Keep the whole width of each street and lane, with its verges, in one zone of sight.
    dx, dy = dx + (1 - dx) % 4, dy + (1 - dy) % 4
    width = max(rect.x + rect.width for rect in built) + dx + MARGIN
    height = max(rect.y + rect.height for rect in built) + dy + MARGIN
    if width * height > MAX_TILES:
        raise BadInput(f"The map would have over {MAX_TILES:,} tiles. Use fewer rooms or objects.")

    canvas = np.full((height, width), ord(Ground.GRASS), np.uint8)
    for road in paved:
        canvas[road._replace(x=road.x + dx, y=road.y + dy).slices] = ord(Ground.ROAD)
    lots = [replace(lot, x=lot.x + dx, street=lot.street + dy) for lot in lots]
    for lot in lots:
        _build(canvas, lot)
    _plant(canvas)
    return canvas, lots


def _build(canvas: Canvas, lot: Lot) -> None:
    canvas[Rect(*lot.door, 1, 1).slices] = ord(Ground.ROAD)
    canvas[lot.plot.slices] = ord(Ground.LAWN if lot.plan.open_air else Ground.WALL)
    if not lot.plan.open_air:
        for room in lot.plan.rooms:
            for area, ground in zip(room.areas, (Ground.FLOOR, Ground.DOORWAY), strict=True):
                canvas[lot.rect(area).slices] = ord(ground)


def _plant(canvas: Canvas) -> None:
    """Scatter trees, each with grass all round it, so that none closes a way."""
    clear = ndimage.binary_erosion(canvas == ord(Ground.GRASS), np.ones((3, 3)))[1::2, 1::2]
    chosen = np.random.RandomState(0).random_sample(clear.shape) < WOODED
    canvas[1::2, 1::2][clear & chosen] = ord(Ground.TREE)


def _rooms_on(lot: Lot) -> tuple[Room, ...]:
    return tuple(
        replace(
            room,
            things=tuple(replace(thing, tile=lot.tile(*thing.tile)) for thing in room.things),
            areas=tuple(map(lot.rect, room.areas)),
        )
        for room in lot.plan.rooms
    )
