"""Where prepared models are kept: one folder each, which is either whole or absent."""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from townsfolk.errors import BadInput
from townsfolk.models.local import progress
from townsfolk.models.local.memory import release_heap

FORMAT = 1  # raised whenever folders prepared earlier no longer serve
LABEL = "prepared.json"


@dataclass(frozen=True, slots=True)
class Label:
    """What a prepared folder holds."""

    key: str  # its folder's name on a shelf
    revision: str
    end_tokens: tuple[int, ...] = ()
    chat_template: str = ""  # empty for an embedder
    context: int = 0  # the most tokens the model can attend to
    numbers_per_token: int = 0  # keys and values, over all layers

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            fields = json.loads((folder / LABEL).read_text(encoding="utf-8"))
            return cls(**fields | {"end_tokens": tuple(fields["end_tokens"])})
        except (OSError, ValueError, TypeError, KeyError) as error:
            raise BadInput(f"{folder} is damaged ({error}). Delete it and prepare it again.") from error

    def write(self, folder: Path) -> None:
        (folder / LABEL).write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")


def cache() -> Path:
    return user_cache_path("townsfolk", appauthor=False) / "models"


def key_of(name: str) -> str:
    return f"{name.replace('/', '--')}.v{FORMAT}"


def find(key: str, make: Callable[[Path], None]) -> Path:
    """The folder under TOWNSFOLK_MODELS, which is only ever read, or else in the cache, made if need be."""
    if shared := os.environ.get("TOWNSFOLK_MODELS"):
        shelf = Path(shared).expanduser()
        if not shelf.is_dir():
            raise BadInput(f"TOWNSFOLK_MODELS is set to {shared}, which is not a folder.")
        if (shelf / key / LABEL).exists():
            return shelf / key
    return _stock(cache() / key, make)


def holds(key: str) -> bool:
    shared = Path(os.environ.get("TOWNSFOLK_MODELS") or cache()).expanduser()
    return any((shelf / key / LABEL).exists() for shelf in (shared, cache()))


def copy(folder: Path, shelf: Path) -> None:
    def fill(draft: Path) -> None:
        for file in folder.iterdir():
            shutil.copyfile(file, draft / file.name)

    _stock(shelf / Label.read(folder).key, fill)


def check_writable(shelf: Path) -> None:
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=shelf).close()
    except OSError as error:
        raise BadInput(f"Cannot write models to {shelf}: {error.strerror}.") from error


def _stock(folder: Path, make: Callable[[Path], None]) -> Path:
    """Have one process fill a draft folder, and give it its real name only when it is whole."""
    if (folder / LABEL).exists():
        return folder
    check_writable(folder.parent)
    lock, draft = (
        FileLock(folder.with_name(f".{folder.name}.lock")),
        folder.with_name(f".{folder.name}.draft"),
    )
    try:
        lock.acquire(timeout=1)
    except Timeout:
        print(f"Waiting for another process to prepare {folder.name}.", file=sys.stderr)
        lock.acquire()
    try:
        if not (folder / LABEL).exists():
            for remains in (draft, folder):
                shutil.rmtree(remains, ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
            release_heap()
    except OSError as error:
        raise BadInput(f"Cannot prepare {folder}: {error}") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        lock.release()
        progress.report()
    return folder
