"""A run file. Records are only ever appended, one game instant to a transaction."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, Self

from filelock import FileLock, Timeout

from townsfolk.clock import Span
from townsfolk.errors import BadInput
from townsfolk.store import checks, schema
from townsfolk.store.connection import Connection, connect, warn_if_parted, writable
from townsfolk.store.faults import distrusting, explain
from townsfolk.store.files import beside, new_run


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
        self._clock = datetime.min  # where this writer found the run, or last left it
        had_log = beside(path, "wal").exists()
        with distrusting(path), ExitStack() as on_failure:
            self._db = self._copy = self._file = on_failure.enter_context(closing(connect(path)))
            if checks.check_format(self._file, path) < len(schema.MIGRATIONS):  # reading leaves an older file as it is
                self._db = self._copy = on_failure.enter_context(closing(sqlite3.connect("", factory=Connection)))
                self._file.backup(self._db)
                schema.migrate(self._db)
            checks.check_facts(self.db)
            warn_if_parted(self._file, path, had_log or beside(path, "lock").exists())
            on_failure.pop_all()

    @property
    def db(self) -> Connection:
        """The file, or a private copy of an older one for as long as nobody has brought it up to date."""
        if self._db is not self._file and not self._db.in_transaction and schema.is_latest(self._file):
            checks.check_format(self._file, self.path)
            self._db = self._file  # the copy stays open for any query that is still being read
        return self._db

    @classmethod
    def create(cls, path: Path, facts: Mapping[str, Any]) -> Self:
        """A new run. It never replaces a file."""
        with new_run(path) as draft, distrusting(path), closing(sqlite3.connect(draft)) as db:
            db.execute("PRAGMA page_size = 8192")  # a smaller page holds four vectors, and wastes most of a fifth
            schema.migrate(db)
            with db:
                db.executemany("INSERT INTO facts VALUES (?, ?)", [(k, _dump(v)) for k, v in facts.items()])
        return cls(path)

    def claim(self) -> None:
        """Become the run's one writer. Readers, and the inbox, stay open to others."""
        if self._lock:
            return
        if not writable(self.path):
            raise BadInput(f"Cannot write {self.path}: it, or its folder, is read-only. Work on a copy.")
        checks.check_pages(self._file, self.path)
        lock = FileLock(beside(self.path, "lock"), timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise BadInput(f"{self.path} is being run by another process. Wait for it, or stop it.") from None
        self._lock = lock
        if self.db is not self._file:
            schema.migrate(self._file)
        self.db.start_log()
        self._clock = self.moment("clock")

    def upgrade(self) -> None:
        """Get ready to write beside the run's writer: an older file must first be brought up to date."""
        if self.db is not self._file:
            self.claim()

    def close(self) -> None:
        self._file.end_log()
        self._file.close()
        self._copy.close()
        lock, self._lock = self._lock, None
        if lock:
            with suppress(OSError):
                Path(lock.lock_file).unlink()
            lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self.close()
        if isinstance(error, sqlite3.DatabaseError):
            raise explain(self.path, error) from error

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Read the run as it stands now, however it goes on. What makes no sense in it is reported as damage."""
        with distrusting(self.path):
            self.db.execute("SAVEPOINT snapshot")
            try:
                self.fact("clock")  # the first read fixes the view
                yield
            finally:
                if self.db.in_transaction:
                    self.db.execute("RELEASE snapshot")

    def fact(self, name: str) -> Any:
        """One of: town, map, settings, seed, embedder, start, clock (the last committed instant), until and forks."""
        return json.loads(self.db.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()[0])

    def moment(self, name: str) -> datetime:
        return datetime.fromisoformat(self.fact(name))

    def span(self) -> Span:
        """From the start to the clock, of a run that has started."""
        start, clock = self.moment("start"), self.moment("clock")
        if clock < start:
            raise BadInput(f"{self.path} has not started yet. Resume it first.")
        return start, clock

    def check_within(self, moment: datetime) -> None:
        start, clock = self.span()
        if not start <= moment <= clock:
            raise BadInput(f"{moment} is outside the run, which goes from {start} to {clock}.")

    def set_fact(self, name: str, value: Any) -> None:
        with self.db:
            self.db.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", [name, _dump(value)])

    def last_model(self) -> str | None:
        row = self.db.execute("SELECT model FROM sittings ORDER BY id DESC").fetchone()
        return str(row[0]) if row else None

    def rows(self, until: datetime) -> Iterator[Row]:
        query = "SELECT time, person, kind, data FROM records WHERE time <= ? ORDER BY seq"
        for time, person, kind, data in self.db.execute(query, [until.isoformat()]):
            yield Row(time, person, kind, json.loads(data))

    def records(self, until: datetime, person: str | None = None) -> Iterator[tuple[str, str]]:
        """Everyone's, or one person's: the kind of each, and all its fields as JSON."""
        query = """
            SELECT kind, json_set(data, '$.time', time, '$.person', person) FROM records
            WHERE time <= ?1 AND (?2 IS NULL OR person = ?2) ORDER BY seq"""
        return self.db.execute(query, [until.isoformat(), person])

    def history(self, until: datetime) -> str:
        """A digest of all that happened up to a moment."""
        digest, query = sha256(), "SELECT time || person || kind || data FROM records WHERE time <= ? ORDER BY seq"
        for (record,) in self.db.execute(query, [until.isoformat()]):
            digest.update(record.encode())
        return digest.hexdigest()

    def vectors(self) -> dict[str, bytes]:
        return dict(self.db.execute("SELECT text, vector FROM embeddings"))

    def commit(self, clock: datetime, rows: Iterable[Row], vectors: Mapping[str, bytes], taken: Iterable[int]) -> None:
        """Save one instant, whole or not at all. `taken` are the inbox entries that became records in it."""
        if clock <= self._clock:
            raise RuntimeError(f"The clock cannot go from {self._clock} to {clock}. This is a fault in townsfolk.")
        now = clock.isoformat()
        with self.db:
            advance = "UPDATE facts SET value = ?1 WHERE name = 'clock' AND value < ?1"
            if not self.db.execute(advance, [_dump(clock)]).rowcount:  # holds even where locks do not
                raise BadInput(f"{self.path} is being run by another process. Wait for it, or stop it.")
            self.db.executemany(
                "INSERT INTO records (time, person, kind, data) VALUES (?, ?, ?, ?)",
                [(*row[:3], _dump(row.data)) for row in rows],
            )
            self.db.executemany(
                "INSERT OR IGNORE INTO embeddings VALUES (?, ?, ?)", [(*v, now) for v in vectors.items()]
            )
            self.db.executemany("UPDATE inbox SET taken = ? WHERE id = ?", [(now, id) for id in taken])
        self._clock = clock

    def post(self, kind: str, data: Mapping[str, Any]) -> None:
        """Leave an input for the engine, which takes it at once if it is running and otherwise on resuming."""
        self.upgrade()
        with self.db:
            self.db.execute("INSERT INTO inbox (kind, data) VALUES (?, ?)", [kind, _dump(data)])

    def inbox(self) -> dict[int, tuple[str, dict[str, Any]]]:
        """The inputs still waiting."""
        with distrusting(self.path):
            rows = self.db.execute("SELECT id, kind, data FROM inbox WHERE taken IS NULL ORDER BY id")
            return {id: (kind, json.loads(data)) for id, kind, data in rows}


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat)
