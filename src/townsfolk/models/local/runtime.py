"""OpenVINO's modules, imported on first use and so that they send no telemetry.

`import openvino` also imports its model converter, which reports usage and writes an id into the user's
home folder. We never use the converter, and OpenVINO carries on without it if its import fails.
"""

import sys
import threading
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from townsfolk.errors import Paused

_CONVERTER = "openvino.tools.ovc"
_NEEDS = {
    "win32": "the x86-64 build of Python, also on Arm, and Microsoft's Visual C++ Redistributable (x64)",
    "darwin": "macOS 11 or later",
    "linux": "glibc 2.28 or later, or 2.35 on Arm",
}
_lock = threading.Lock()  # a thread that waits on another's failing import would be given half a module


@cache
def load(name: str = "openvino") -> ModuleType:
    with _lock:
        if hidden := _CONVERTER not in sys.modules:
            sys.modules[_CONVERTER] = None  # type: ignore[assignment]  # None makes its import fail
        try:
            return import_module(name)
        except (ImportError, OSError) as error:
            raise Paused(
                f"OpenVINO cannot load on this machine ({error}). It needs {_NEEDS.get(sys.platform, 'another system')}"
                ". If you have that, run `pip install --force-reinstall openvino-genai`. It runs the embedder too, so "
                "another --model or --engine is no way round it. `view`, `stats`, `export` and `fork` work without it."
            ) from error
        finally:
            if hidden:
                del sys.modules[_CONVERTER]


class _LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(load(self._name), attribute)


ov, ops, genai = map(_LazyModule, ("openvino", "openvino.opset13", "openvino_genai"))
