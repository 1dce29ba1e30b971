"""The files of a Stanford simulation, as far as they are of use."""

import csv
from datetime import datetime
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, NaiveDatetime, PositiveInt, TypeAdapter, ValidationError

from townsfolk.errors import BadInput
from townsfolk.world.names import Names, fold

MAX_BYTES = 200_000_000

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


def read_rows(path: Path) -> list[list[str]]:
    """The rows of a CSV file that have anything in them, with no stray spaces."""
    try:
        rows = [[cell.strip() for cell in row] for row in csv.reader(StringIO(read_text(path)), skipinitialspace=True)]
    except csv.Error as error:
        raise BadInput(f"{path} is not a CSV file: {error}.") from None
    return [row for row in rows if any(row)]


def read_text(path: Path) -> str:
    if not path.is_file():
        raise BadInput(f"There is no file {path}.")
    if path.stat().st_size > MAX_BYTES:
        raise BadInput(f"{path} is over the limit of {MAX_BYTES // 10**6} MB.")
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def read_history(path: Path, names: list[str]) -> tuple[dict[str, list[str]], list[str]]:
    """Each person's statements, and the names that are nobody's in this simulation."""
    rows, people = read_rows(path), Names("person", names)
    header = next((i for i, row in enumerate(rows) if {"name", "whisper"} <= set(map(fold, row))), None)
    if header is None:
        raise BadInput(f"{path} has no header 'Name,Whisper'. Save it with commas between those two columns.")
    who, what = (list(map(fold, rows[header])).index(column) for column in ("name", "whisper"))
    history: dict[str, list[str]] = {}
    strangers = []
    for row in rows[header + 1 :]:
        row += [""] * (max(who, what) + 1 - len(row))
        if any(row[len(rows[header]) :]):
            raise BadInput(f"{path}: the row of {row[who]} has too many cells. Put quotes around text with commas.")
        if name := people.get(row[who]):
            history.setdefault(name, []).extend(row[what].split(";"))
        else:
            strangers.append(row[who])
    return history, strangers
