"""A run file. Records are only ever appended, one game instant to a transaction."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from filelock import FileLock, Timeout

from townsfolk.errors import BadInput
from townsfolk.store.schema import APPLICATION_ID, MIGRATIONS


class Row(NamedTuple):
    time: str
    person: str
    kind: str
    data: dict[str, Any]


class RunFile:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise BadInput(f"There is no run file at {path}.")
        self.path = path
        self._lock: FileLock | None = None
        self.db = sqlite3.connect(path, timeout=30)
        try:
            self._check()
        except BadInput:
            self.db.close()
            raise

    @classmethod
    def create(cls, path: Path, facts: Mapping[str, Any]) -> Self:
        """A new run. It never replaces a file."""
        check_free(path)
        with closing(sqlite3.connect(":memory:")) as db:
            db.executescript("".join(MIGRATIONS))
            db.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)}")
            with db:
                db.executemany("INSERT INTO facts VALUES (?, ?)", [(k, _dump(v)) for k, v in facts.items()])
            with path.open("xb") as file:
                file.write(db.serialize())
        return cls(path)

    def claim(self) -> None:
        """Become the run's one writer. Readers, and the inbox, stay open to others."""
        if self._lock:
            return
        lock = FileLock(f"{self.path.resolve()}-lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise BadInput(f"{self.path} is being run by another process. Wait for it, or stop it.") from None
        self._lock = lock
        self.db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")

    def close(self) -> None:
        if self._lock:
            with suppress(sqlite3.OperationalError):  # a reader is still in; the last one out tidies up
                self.db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")
            self._lock.release()
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def fact(self, name: str) -> Any:
        """One of: town, map, settings, seed, embedder, start, clock (the last committed instant) and until."""
        return json.loads(self.db.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()[0])

    def moment(self, name: str) -> datetime:
        return datetime.fromisoformat(self.fact(name))

    def set_fact(self, name: str, value: Any) -> None:
        with self.db:
            self.db.execute("UPDATE facts SET value = ? WHERE name = ?", [_dump(value), name])

    def last_model(self) -> str | None:
        row = self.db.execute("SELECT model FROM sittings ORDER BY id DESC").fetchone()
        return str(row[0]) if row else None

    def rows(self, until: datetime) -> Iterator[Row]:
        query = "SELECT time, person, kind, data FROM records WHERE time <= ? ORDER BY seq"
        for time, person, kind, data in self.db.execute(query, [until.isoformat()]):
            yield Row(time, person, kind, json.loads(data))

    def vectors(self) -> dict[str, bytes]:
        return dict(self.db.execute("SELECT text, vector FROM embeddings"))

    def commit(self, clock: datetime, rows: Iterable[Row], vectors: Mapping[str, bytes], taken: Iterable[int]) -> None:
        """Save one instant, whole or not at all. `taken` are the inbox entries that became records in it."""
        with self.db:
            self.db.executemany(
                "INSERT INTO records (time, person, kind, data) VALUES (?, ?, ?, ?)",
                [(*row[:3], _dump(row.data)) for row in rows],
            )
            self.db.executemany("INSERT OR IGNORE INTO embeddings VALUES (?, ?)", vectors.items())
            self.db.executemany("DELETE FROM inbox WHERE id = ?", [(id,) for id in taken])
            self.db.execute("UPDATE facts SET value = ? WHERE name = 'clock'", [_dump(clock)])

    def post(self, kind: str, data: Mapping[str, Any]) -> None:
        """Leave an input for the engine, which takes it at once if it is running and otherwise on resuming."""
        with self.db:
            self.db.execute("INSERT INTO inbox (kind, data) VALUES (?, ?)", [kind, _dump(data)])

    def inbox(self) -> dict[int, tuple[str, dict[str, Any]]]:
        rows = self.db.execute("SELECT id, kind, data FROM inbox ORDER BY id")
        return {id: (kind, json.loads(data)) for id, kind, data in rows}

    def _check(self) -> None:
        try:
            (application,) = self.db.execute("PRAGMA application_id").fetchone()
            (version,) = self.db.execute("PRAGMA user_version").fetchone()
        except sqlite3.DatabaseError as error:
            raise BadInput(f"{self.path} is not a townsfolk run, or is damaged: {error}.") from None
        if application != APPLICATION_ID:
            raise BadInput(f"{self.path} is not a townsfolk run.")
        if version > len(MIGRATIONS):
            raise BadInput(f"{self.path} was made by a newer townsfolk (format {version}). Upgrade to open it.")


def check_free(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise BadInput(f"{path} already exists. Choose another name, or go on with it: townsfolk resume {path}")
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent} to hold {path.name}.")


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat)
