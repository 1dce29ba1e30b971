"""The floor plan of one place: the main room along the street, and every other room in a row behind it.

So each room opens on the main one and none is a passage. A plan's row 0 is its front wall.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from townsfolk.world.places import Rect, Room, Tile

DEPTH = 11  # of the deepest plan, walls included
BACK_DEPTH = 3


@dataclass(frozen=True, slots=True)
class FloorPlan:
    width: int
    depth: int
    entrance: int  # its x in the front wall
    rooms: tuple[Room, ...]  # each with its floor and, if it has walls, its doorway
    open_air: bool


def floor_plan(rooms: Sequence[Room], *, home: bool, open_air: bool) -> FloorPlan:
    main, *back = rooms
    main_depth, least_width = (4, 8) if home else (5, 15 if open_air else 11)
    widths = [_width(room, BACK_DEPTH, 3 if room.single else 4) for room in back]
    inner = max(_width(main, main_depth, least_width) + len(back) // 2, sum(widths) + len(back) - 1)
    spare = inner - (sum(widths) + len(back) - 1)
    growing = [i for i, room in enumerate(back) if not room.single] or range(len(back))
    for step in range(spare if back else 0):
        widths[growing[step % len(growing)]] += 1

    entrance, partition = 1 + inner // 2, main_depth + 1
    thresholds = {(entrance, 1)}
    behind, x = [], 1
    for room, width in zip(back, widths, strict=True):
        floor, door = Rect(x, partition + 1, width, BACK_DEPTH), x + width // 2
        thresholds.add((door, main_depth))
        walled = floor, Rect(door, partition, 1, 1)
        unwalled = (Rect(x - 1, partition + 1, width + 1 + (x + width > inner), BACK_DEPTH + 1),)
        behind.append(_furnish(room, floor, {(door, floor.y)}, unwalled if open_air else walled))
        x += width + 1
    floor = Rect(1, 1, inner, main_depth)
    areas = (Rect(0, 0, inner + 2, partition + 1),) if open_air else (floor, Rect(entrance, 0, 1, 1))
    depth = partition + 1 + (BACK_DEPTH + 1 if back else 0)
    return FloorPlan(inner + 2, depth, entrance, (_furnish(main, floor, thresholds, areas), *behind), open_air)


def _width(room: Room, depth: int, least: int) -> int:
    """Wide enough for its things to leave a third of the walls free."""
    return max(least, len(room.things) * 3 // 4 + 4 - depth)


def _furnish(room: Room, floor: Rect, thresholds: Collection[Tile], areas: tuple[Rect, ...]) -> Room:
    """Spread the things evenly round the walls, clear of the doors."""
    left, right, front, rear = floor.x, floor.x + floor.width - 1, floor.y, floor.y + floor.height - 1
    ring = [
        *((x, rear) for x in range(left, right)),
        *((right, y) for y in range(rear, front, -1)),
        *((x, front) for x in range(right, left, -1)),
        *((left, y) for y in range(front, rear)),
    ]
    free = [tile for tile in ring if tile not in thresholds]
    things = (replace(t, tile=free[i * len(free) // len(room.things)]) for i, t in enumerate(room.things))
    return replace(room, things=tuple(things), areas=areas)
