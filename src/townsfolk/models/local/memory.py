"""Handing back memory that Linux would otherwise go on counting against the process."""

import ctypes
import gc
import mmap
import sys
from pathlib import Path


def release_heap() -> None:
    """Converting a model leaves hundreds of megabytes of freed heap behind."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def release_file(file: Path) -> None:
    """Drop the loaded pages of a file that is mapped read-only. Any needed again are simply read again."""
    if sys.platform == "linux":
        for mapping in Path("/proc/self/maps").read_bytes().splitlines():
            if mapping.endswith(bytes(file.resolve())) and b" r--" in mapping:
                start, end = (int(address, 16) for address in mapping.split()[0].split(b"-"))
                ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
