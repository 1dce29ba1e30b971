"""A drawn map, as a town holds it: ground, named shapes and art, with no tie to the files that they came from."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationInfo, model_validator

from townsfolk.towns.reading.entry import Mistake
from townsfolk.towns.reading.files import side_file
from townsfolk.world.places import Rect

if TYPE_CHECKING:
    from townsfolk.towns.schema import Town

Sort = Literal["place", "room", "object"]
BARE = " "  # ground of which the map says nothing: floor in a room, and grass elsewhere


class Shape(NamedTuple):
    sort: Sort
    name: str
    rect: Rect
    properties: dict[str, str]
    foreign: bool = False  # it has a class that is not ours, as a game's spawn point does

    def __str__(self) -> str:
        return f"The {self.sort} {repr(self.name) + ' ' if self.name else ''}at tile {self.rect.x}, {self.rect.y}"


class Drawing(BaseModel):
    """In a run file it has only its `file`, as the run holds the finished map."""

    file: str
    rows: list[str] = []  # rows[y][x] is a Ground, or BARE
    shapes: list[Shape] = []
    flaws: list[str] = []  # told along with the town's mistakes
    doubts: list[str] = []  # and along with its warnings
    art: dict[str, Any] | None = None  # the user's own tiles, as the viewer takes them

    @model_validator(mode="before")
    @classmethod
    def _from_file(cls, value: object, info: ValidationInfo) -> object:
        if isinstance(value, dict) and ("rows" in value or "folder" not in (info.context or {})):
            return value
        from townsfolk.towns.maps.layers import read_drawing  # its libraries are slow to load

        path = side_file(value, info, "Give the path of a map made in Tiled, like town.tmx or town.tmj.")
        try:
            return dict(read_drawing(path))
        except ValueError as error:
            raise ValueError(f"{path.name}: {error}") from None

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, Any]:
        return {"type": "string", "description": "The path of a map made in Tiled: a .tmx or .tmj file."}


def fit_to_map(town: "Town") -> Iterator[Mistake]:
    """Match the town's places and people to its drawn map, if it has one. Each place gets the rooms drawn in it."""
    if town.map and town.map.rows:
        from townsfolk.towns.maps.match import fit  # which needs the schema, as the schema needs this

        yield from fit(town, town.map)
