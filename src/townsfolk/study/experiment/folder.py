"""A study's folder. One process works in it at a time, and it writes over nothing but its own files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from townsfolk.errors import BadInput

RUNS, TABLE, SUMMARY, REPORT = "runs", "answers.csv", "summary.json", "report.html"
_MARK = ".townsfolk-study"


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Name a folder for the study.")
    for path in (folder / name for name in (RUNS, TABLE, SUMMARY, REPORT)):
        if (path.exists() or path.is_symlink()) and not (folder / RUNS / _MARK).exists():
            raise BadInput(f"{path} is in the way, and is not from a study. Move it, or choose another folder.")


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    check_folder(folder)
    (folder / RUNS).mkdir(parents=True, exist_ok=True)
    (folder / RUNS / _MARK).touch()
    try:
        lock = FileLock(folder / RUNS / f"{_MARK}-lock", timeout=0).acquire()
    except Timeout:
        raise BadInput(f"Another process is running a study in {folder}. Wait for it, or stop it.") from None
    with lock:
        yield
