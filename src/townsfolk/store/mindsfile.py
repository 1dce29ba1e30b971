"""A file of minds with no town: a saved mind, a server's data, or a slot. Its records and calls are as in a run."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from townsfolk.files import whole_files
from townsfolk.store import schema
from townsfolk.store.database import Database
from townsfolk.store.faults import distrusting
from townsfolk.store.runfile import RunFile

TABLES = ("records", "vectors", "receipts", "sittings", "attempts", "other_calls")  # each row is one mind's


class MindsFile(Database):
    schema = schema.MINDS
    shared_by_threads = True

    @classmethod
    @contextmanager
    def new(cls, path: Path) -> Iterator[sqlite3.Connection]:
        """An empty file to fill, which takes the place of `path` once it is whole and on disk."""
        with whole_files(path.parent) as place, distrusting(path), closing(sqlite3.connect(place / path.name)) as db:
            cls.schema.migrate(db)
            with db:
                yield db

    def ids(self) -> list[str]:
        with distrusting(self.path):
            return [id for (id,) in self.db.execute("SELECT DISTINCT mind FROM records ORDER BY mind")]

    def drop(self, id: str) -> None:
        with distrusting(self.path), self.db:
            for table in TABLES:
                self.db.execute(f"DELETE FROM {table} WHERE mind = ?", [id])


def open_either(path: Path) -> RunFile | MindsFile:
    with suppress(OSError), path.open("rb") as file:
        if file.read(72)[68:] == schema.MINDS.application_id.to_bytes(4):  # where SQLite keeps it
            return MindsFile(path)
    return RunFile(path)
