"""Making a run file: whole or not at all, and never in place of another."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from townsfolk.errors import BadInput
from townsfolk.files import drafts


def beside(path: Path, side: str) -> Path:
    """One of a run file's side files: wal, shm, journal or lock."""
    return Path(f"{path.resolve()}-{side}")


def check_free(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise BadInput(f"{path} already exists. Choose another name, or go on with it: townsfolk resume {path}")
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent} to hold {path.name}.")


@contextmanager
def new_run(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the name `path` once it is whole."""
    check_free(path)
    with drafts(path.parent) as place:
        yield (draft := place / "draft")
        check_free(path)
        for side in ("wal", "shm", "journal"):  # of a killed run since deleted: SQLite would play them into this one
            beside(path, side).unlink(missing_ok=True)
        try:
            os.link(draft, path)  # unlike a rename, it never replaces
        except OSError:  # the name was just taken, or this file system has no links
            check_free(path)
            draft.rename(path)
