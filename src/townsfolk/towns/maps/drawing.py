"""A drawn map, as a town holds it: ground, named shapes and art, with no tie to the files that they came from."""

from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from townsfolk.world.places import Rect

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

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, Any]:
        return {"type": "string", "description": "The path of a map made in Tiled: a .tmx or .tmj file."}
