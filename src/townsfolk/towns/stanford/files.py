"""The files of a Stanford simulation, as far as they are of use."""

import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, NaiveDatetime, PositiveInt, TypeAdapter, ValidationError

from townsfolk.errors import BadInput
from townsfolk.files import read_text
from townsfolk.towns.reading.table import read_table
from townsfolk.world.names import Names, fold

T = TypeVar("T")
Prose = Annotated[str, BeforeValidator(lambda text: text or "")]


class Meta(BaseModel):
    curr_time: Annotated[datetime, BeforeValidator(lambda text: datetime.strptime(str(text), "%B %d, %Y, %H:%M:%S"))]
    step: int
    persona_names: list[str]


class MazeMeta(BaseModel):
    world_name: str
    maze_width: PositiveInt
    maze_height: PositiveInt


class Position(BaseModel):
    x: int
    y: int


class Scratch(BaseModel):
    name: str
    age: int | None = None
    innate: Prose = ""
    learned: Prose = ""
    currently: Prose = ""
    lifestyle: Prose = ""
    daily_plan_req: Prose = ""
    living_area: str


class Node(BaseModel):
    node_count: int
    type: Literal["event", "thought", "chat"]
    created: NaiveDatetime
    predicate: Prose = ""
    object: Prose = ""
    keywords: list[Any] | None = None
    description: Prose
    poignancy: Any = None
    filling: list[str | tuple[str, str]] | str | None = None


Known = dict[str, dict[str, dict[str, Any]]]  # world, sector, arena


def read_json(path: Path, form: type[T]) -> T:
    try:
        return TypeAdapter(form).validate_json(read_text(path))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(": ".join([str(path), *map(str, first["loc"][:2]), f"{first['msg']}."])) from None


def read_history(path: Path, names: list[str]) -> tuple[dict[str, list[str]], list[str]]:
    """Each person's statements, and the names that are nobody's in this simulation.

    As in the paper's own loader, the columns are a name and its statements, whatever their titles.
    """
    people = Names("person", names)

    def opens_table(cells: list[str]) -> bool:
        titles = not re.search(r"[,;\t|]", "".join(cells))  # or else it was split at the wrong separator
        return len(list(filter(None, cells))) > 1 and (titles or bool(people.get(cells[0])))

    first, *rows = read_table(path, opens_table, "Name,Whisper")
    titles = list(map(fold, first[1]))
    who, what = map(titles.index, ("name", "whisper")) if {"name", "whisper"} <= set(titles) else (0, 1)
    rows = [first, *rows] if people.get(titles[0]) else rows
    history: dict[str, list[str]] = {}
    strangers = []
    for line, cells in rows:
        if any(cells[len(titles) :]):
            raise BadInput(f"{path}, line {line}: Too many cells. Put quotes around text that has the separator in it.")
        cells += [""] * len(titles)
        if name := people.get(cells[who]):
            history.setdefault(name, []).append(cells[what])
        else:
            strangers.append(f"'{cells[who]}' (line {line})")
    return history, strangers
