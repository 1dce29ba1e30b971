"""A run's tables as files for other tools."""

import json
from pathlib import Path

from townsfolk.store.runfile import RunFile
from townsfolk.store.tables import QUERIES, table


def export(run: RunFile, folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{name}.jsonl" for name in QUERIES]
    for path in paths:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in table(run, path.stem))
    return paths
