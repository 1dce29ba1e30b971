"""Kinds of place: the rooms and objects that each has unless the town file gives its own."""

from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from townsfolk.world.names import fold

HOME = "home"


class PlaceKind(NamedTuple):
    rooms: dict[str, str]  # each room's objects, between commas; the main room first
    aliases: str = ""
    open_air: bool = False


_RESTROOM = {"restroom": "toilet, sink"}
_STOCKROOM = {"stockroom": "crates, stock shelves"}

GENERIC = PlaceKind({"main room": "counter, table, chair, shelves", **_RESTROOM})
BEDROOM = "bed, wardrobe, desk"

KINDS = {
    HOME: PlaceKind(
        {"kitchen": "stove, fridge, sink, table, sofa, radio, bookshelf", "bathroom": "shower, toilet, sink"},
        "house, farmhouse, cottage, flat, apartment, dorm",
    ),
    "bakery": PlaceKind({"shop floor": "oven, kneading table, bread rack, counter, till, bench", **_STOCKROOM}),
    "bar": PlaceKind(
        {
            "taproom": "bar counter, beer taps, stove, table, fireplace, dartboard, piano",
            "cellar": "barrels, crates",
            **_RESTROOM,
        },
        "pub, inn, tavern",
    ),
    "cafe": PlaceKind(
        {
            "dining room": "counter, coffee machine, stove, cake stand, table, window seat, noticeboard",
            "kitchen": "oven, fridge, sink",
            **_RESTROOM,
        },
        "café, coffee shop, tearoom",
    ),
    "church": PlaceKind({"nave": "altar, lectern, organ, pews, candles", "vestry": "desk, wardrobe"}, "chapel"),
    "clinic": PlaceKind(
        {
            "surgery": "reception desk, examination couch, medicine cabinet, computer, waiting chairs",
            "staff room": "kettle, table",
            **_RESTROOM,
        },
        "hospital, surgery",
    ),
    "farm": PlaceKind(
        {
            "yard": "tractor, hen house, water trough, farm stall",
            "field": "crops, fence",
            "orchard": "apple trees",
        },
        open_air=True,
    ),
    "gym": PlaceKind({"gym floor": "front desk, treadmill, weights, mats", "shower room": "shower, toilet"}),
    "hall": PlaceKind(
        {"main hall": "stage, long table, chairs, desk, tea urn, noticeboard", **_STOCKROOM, **_RESTROOM},
        "town hall, village hall, community centre, community center",
    ),
    "library": PlaceKind(
        {
            "reading room": "front desk, bookshelves, reading table, armchair, newspaper rack, computer",
            "archive": "old records, map chest",
            **_RESTROOM,
        }
    ),
    "market": PlaceKind({"marketplace": "fruit stall, cheese stall, fountain, bench"}, "square", open_air=True),
    "office": PlaceKind(
        {
            "main office": "front desk, desk, computer, printer, filing cabinet, kettle",
            "meeting room": "table, whiteboard",
            **_RESTROOM,
        }
    ),
    "park": PlaceKind(
        {
            "green": "bench, pond, picnic table, footpath, oak tree",
            "garden": "flowers, vegetable patch, shed",
        },
        "garden",
        open_air=True,
    ),
    "restaurant": PlaceKind(
        {
            "dining room": "counter, grill, table, corner booth, wine rack, till",
            "kitchen": "stove, fridge, sink",
            **_RESTROOM,
        },
        "diner",
    ),
    "school": PlaceKind(
        {
            "classroom": "blackboard, teacher's desk, desks, bookshelf, art table",
            "staff room": "kettle, table, photocopier",
            **_RESTROOM,
        },
        "college",
    ),
    "shop": PlaceKind(
        {"shop floor": "counter, till, shelves, vegetable stand, fridge, newspaper rack", **_STOCKROOM},
        "store, grocery, supermarket",
    ),
    "workshop": PlaceKind(
        {"workroom": "workbench, tool rack, lathe, counter, kettle", **_STOCKROOM}, "garage, studio, factory"
    ),
}

_SPELLINGS = {
    fold(spelling): name for name, kind in KINDS.items() for spelling in (name, *kind.aliases.split(",")) if spelling
}


def canonical_kind(typed: str) -> str:
    """A known kind's own name; any other stays as it is, in lower case."""
    return _SPELLINGS.get(fold(typed).rstrip(".,;"), typed.lower())


def misspells_home(kind: str) -> bool:
    return kind != HOME and bool(get_close_matches(kind, (HOME, "house"), cutoff=0.75))


@lru_cache(maxsize=1024)
def kind_meant(kind: str) -> str | None:
    """The known kind that an unknown one is a slip away from."""
    near = [] if kind in KINDS else get_close_matches(fold(kind), _SPELLINGS, n=1, cutoff=0.82)
    return _SPELLINGS[near[0]] if near else None
