"""What can be wrong with a run file, in a user's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from townsfolk.errors import BadInput

_NO_ROOM = "Cannot write {path}: the disk is full or failing. What was saved is safe: make room, and try again."
_READ_ONLY = "Cannot write {path}: it, or its folder, is read-only. Work on a copy."
_FAULTS = {
    sqlite3.SQLITE_FULL: _NO_ROOM,
    sqlite3.SQLITE_IOERR: _NO_ROOM,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "Cannot open {path}. Check its permissions, and those of its folder.",
    sqlite3.SQLITE_BUSY: "{path} is locked by another program. Close it there, and try again.",
    sqlite3.SQLITE_NOTADB: "{path} is not a townsfolk run or minds file.",
}


def damaged(path: Path, detail: object) -> BadInput:
    words = "".join(filter(str.isprintable, " ".join(str(detail).split())))[:160]
    return BadInput(f"{path} is cut off or damaged ({words}). Get a whole copy of it.")


def explain(path: Path, error: sqlite3.DatabaseError) -> BadInput:
    fault = _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return BadInput(fault.format(path=path)) if fault else damaged(path, error)


@contextmanager
def distrusting(path: Path) -> Iterator[None]:
    """Around code that makes sense of a file's contents, which anyone may have written."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise explain(path, error) from error
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise damaged(path, f"{type(error).__name__}: {error}") from error
