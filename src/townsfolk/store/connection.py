"""SQLite, set up for a run file.

At rest a run is one file. While it is written it has a write-ahead log, so that readers never hold the engine up.
"""

import logging
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, Literal
from urllib.parse import quote
from weakref import WeakSet

from townsfolk.store.files import beside

FOLD_SECONDS, FOLD_PAGES = 1.0, 100  # how far the log may get ahead of the file


class Connection(sqlite3.Connection):
    """Keeps folding the log into the file, so that a copy of the file alone lacks next to nothing."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._folded = 0.0
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        self._cursors.add(cursor := super().execute(sql, parameters))
        return cursor

    def __exit__(self, *error: Any) -> Literal[False]:
        super().__exit__(*error)
        if monotonic() > self._folded + FOLD_SECONDS:
            with suppress(sqlite3.OperationalError):  # the log still has it all
                self.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            self._folded = monotonic()
        return False

    def start_log(self) -> None:
        self.executescript(
            f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = {FOLD_PAGES};"
            "PRAGMA user_version"  # a first read opens the log, and keeps others from ending it
        )

    def end_log(self) -> None:
        with suppress(sqlite3.DatabaseError):  # someone else is still in; the last one out tidies up
            for cursor in self._cursors:  # one left half read would keep the file locked
                cursor.close()
            self.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")


def connect(path: Path, one_thread: bool) -> Connection:
    alone = not any(beside(path, side).exists() for side in ("wal", "journal", "lock"))
    access = "mode=rw" if writable(path) else "immutable=1" if alone else "mode=ro"
    name = quote(bytes(path.resolve()), safe="")  # SQLite refuses what `as_uri` makes of a Windows network share
    db = sqlite3.connect(
        f"file:{name}?{access}", timeout=30, factory=Connection, uri=True, check_same_thread=one_thread
    )
    db.execute("PRAGMA trusted_schema = OFF")
    return db


def writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


def warn_if_parted(db: Connection, path: Path, had_log: bool) -> None:
    if not had_log and db.execute("PRAGMA journal_mode").fetchone() == ("wal",):
        logging.getLogger("townsfolk").warning(
            "%s seems to be a live or killed run copied without its -wal file. Its last moments may be missing.", path
        )
