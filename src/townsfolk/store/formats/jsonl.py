"""JSON Lines: one object a row, with text exactly as the run has it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def write(path: Path, columns: list[str], rows: Iterable[dict[str, Any]]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def columns_of(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as file:
        return list(json.loads(file.readline()))
