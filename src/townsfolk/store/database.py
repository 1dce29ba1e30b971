"""The storage under run files and minds files: opening, checking, migrating, and becoming the one writer."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import ClassVar, Self

from filelock import FileLock, Timeout

from townsfolk.errors import BadInput
from townsfolk.store import checks
from townsfolk.store.connection import Connection, connect, warn_if_parted, writable
from townsfolk.store.faults import distrusting, explain
from townsfolk.store.files import beside
from townsfolk.store.schema import Schema


class Database:
    schema: ClassVar[Schema]
    shared_by_threads: ClassVar[bool] = False

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise BadInput(f"There is no {self.schema.name} file at {path}.")
        self.path = path
        self._lock: FileLock | None = None
        had_log, one_thread = beside(path, "wal").exists(), not self.shared_by_threads
        with distrusting(path), ExitStack() as on_failure:
            self._db = self._copy = self._file = on_failure.enter_context(closing(connect(path, one_thread)))
            checks.check_format(self._file, path, self.schema)
            if not self.schema.is_latest(self._file):  # reading leaves an older file as it is
                copy = sqlite3.connect("", factory=Connection, check_same_thread=one_thread)
                self._file.backup(on_failure.enter_context(closing(copy)))
                self.schema.migrate(copy)
                self._db = self._copy = copy
            self._check()
            warn_if_parted(self._file, path, had_log or beside(path, "lock").exists())
            on_failure.pop_all()

    @property
    def db(self) -> Connection:
        """The file, or a private copy of an older one for as long as nobody has brought it up to date."""
        if self._db is not self._file and not self._db.in_transaction and self.schema.is_latest(self._file):
            checks.check_format(self._file, self.path, self.schema)
            self._db = self._file  # the copy stays open for any query that is still being read
        return self._db

    def claim(self) -> None:
        """Become the file's one writer. It stays open to readers."""
        if self._lock:
            return
        if not writable(self.path):
            raise BadInput(f"Cannot write {self.path}: it, or its folder, is read-only. Work on a copy.")
        checks.check_pages(self._file, self.path)
        lock = FileLock(beside(self.path, "lock"), timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise BadInput(f"{self.path} is being run by another process. Wait for it, or stop it.") from None
        self._lock = lock
        if self.db is not self._file:
            self.schema.migrate(self._file)
        self.db.start_log()

    def upgrade(self) -> None:
        """Get ready to write beside the file's writer: an older file must first be brought up to date."""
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
        """Read the file as it stands now, however it goes on. What makes no sense in it is reported as damage."""
        with distrusting(self.path):
            self.db.execute("SAVEPOINT snapshot")
            try:
                self.db.execute("SELECT 1 FROM records LIMIT 1").fetchall()  # the first read fixes the view
                yield
            finally:
                if self.db.in_transaction:
                    self.db.execute("RELEASE snapshot")

    def _check(self) -> None:
        """Raise if what every use of the file needs makes no sense."""
