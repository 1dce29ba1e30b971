"""This machine's memory and disk: whether there is enough, and handing memory back."""

import ctypes
import gc
import mmap
import os
import re
import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from townsfolk.errors import BadInput

_BESIDE_WEIGHTS = 1.7e9  # bytes for an engine's cache, the embedder and a town
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")
LIGHTER = "A smaller model or a remote one needs less, such as --model local:HuggingFaceTB/SmolLM2-1.7B-Instruct."


def check_memory(name: str, weights: float) -> None:
    limit = _CONTAINER_LIMIT.read_text().strip() if _CONTAINER_LIMIT.exists() else ""
    total = min(psutil.virtual_memory().total, int(limit) if limit.isdigit() else sys.maxsize)
    if total < (needed := weights + min(_BESIDE_WEIGHTS, 3 * weights)):
        raise BadInput(f"{name} needs {amount(needed)} of memory, and this machine has {amount(total)}. {LIGHTER}")


def check_disk(name: str, folder: Path, needed: float) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        raise BadInput(f"Preparing {name} needs {amount(needed)} of disk in {folder}, which has {amount(free)} free.")


def remedy(cause: str, path: Path) -> str:
    """What to do about a model that does not load, where its cause tells."""
    files = [path] if path.is_file() else path.iterdir()
    if unreadable := next((file for file in files if not os.access(file, os.R_OK)), None):
        return f"You have no permission to read {unreadable}."
    if re.search(r"alloc|out of memory|killed", cause, re.IGNORECASE):
        return LIGHTER
    if path.is_dir() and re.search(r"no such file|not exist|\.bin|bin file|xml|json|EOF|gguf|corrupt", cause, re.I):
        return f"Its files are damaged: delete {path} to have them made again."
    return ""


def amount(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size > 1e9 else f"{size / 1e6:.0f} MB"


def release_heap() -> None:
    """Converting a model leaves hundreds of megabytes of freed heap behind."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@contextmanager
def releasing(file: Path) -> Iterator[None]:
    """Keep dropping a file's pages while it is copied, so that it and its copy are never both held whole."""
    done = threading.Event()

    def keep_releasing() -> None:
        while not done.wait(0.1):
            _release_file(file)

    threading.Thread(target=keep_releasing, daemon=True).start()
    try:
        yield
    finally:
        done.set()
    _release_file(file)


def _release_file(file: Path) -> None:
    """Drop the loaded pages of a file that is mapped read-only. Any needed again are simply read again."""
    if sys.platform == "linux":
        for mapping in Path("/proc/self/maps").read_bytes().splitlines():
            if mapping.endswith(bytes(file.resolve())) and b" r--" in mapping:
                start, end = (int(address, 16) for address in mapping.split()[0].split(b"-"))
                ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
