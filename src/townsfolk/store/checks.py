"""Whether a file is ours, and whole. It may be a stranger's, so nothing in it is used before these checks."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from townsfolk.errors import BadInput
from townsfolk.store.faults import damaged
from townsfolk.store.files import beside
from townsfolk.store.schema import Schema

_FACTS = {"town": dict, "map": dict, "settings": dict, "seed": int, "embedder": str, "forks": list}
_MOMENTS = ("start", "clock", "until")


def check_format(db: sqlite3.Connection, path: Path, schema: Schema) -> None:
    """A file's schema must be exactly its format's: a trigger or a view is someone else's code."""
    application, version, page = (_pragma(db, name) for name in ("application_id", "user_version", "page_size"))
    if application != schema.application_id or version < 1:
        raise BadInput(f"{path} is not a townsfolk {schema.name} file.")
    if version > len(schema.migrations):
        raise BadInput(f"{path} was made by a newer townsfolk (format {version}). Upgrade to open it.")
    if path.stat().st_size % page and not beside(path, "wal").exists():
        raise damaged(path, "it ends in the middle of a page")
    with closing(sqlite3.connect(":memory:")) as blank:
        schema.migrate(blank, version)
        if strange := _parts(db) ^ _parts(blank):
            sort, name, _ = min(strange)
            raise BadInput(
                f"{path} is not as townsfolk made it: the {sort} {name!r} was added, changed or dropped. Undo that."
            )


def check_facts(db: sqlite3.Connection) -> None:
    facts = {name: json.loads(value) for name, value in db.execute("SELECT name, value FROM facts")}
    for name, sort in _FACTS.items():
        if not isinstance(facts[name], sort):
            raise ValueError(f"its {name} cannot be read")
    for name in _MOMENTS:
        if datetime.fromisoformat(facts[name]).tzinfo:
            raise ValueError(f"its {name} has a time zone")


def check_vectors(vectors: dict[str, bytes], path: Path) -> None:
    if len({memoryview(vector).cast("H").nbytes for vector in vectors.values()}) > 1:
        raise damaged(path, "its embeddings differ in length")


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    """Reads the whole file, so it is kept for when something will be built on it."""
    if (verdict := db.execute("PRAGMA quick_check(1)").fetchall()[0][0]) != "ok":
        raise damaged(path, verdict)


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _parts(db: sqlite3.Connection) -> set[tuple[str, str, str]]:
    query = "SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL"
    return {(sort, name, " ".join(sql.split())) for sort, name, sql in db.execute(query)}
