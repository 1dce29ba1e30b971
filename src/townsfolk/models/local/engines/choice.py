"""Which engines this machine can run, found out before anything is downloaded."""

import platform
import subprocess
import sys
from functools import cache

import numkong

from townsfolk.errors import BadInput
from townsfolk.models.interface import ENGINES, LLAMA_CPP, OPENVINO
from townsfolk.models.local import runtime

# In a process of its own, since a library built for a newer processor kills the one that loads it.
_ANY_GPU = "import xllamacpp as x; print(any('GPU' in each['type'].name for each in x.get_device_info()))"


def usable_engines(wanted: str | None = None) -> list[str]:
    """The one that is wanted, or else all that can run here, with the fastest first."""
    if wanted not in (None, *ENGINES):
        raise BadInput(f"Unknown engine {wanted!r}. Name one of: {', '.join(ENGINES)}.")
    if wanted != LLAMA_CPP:
        runtime.load()  # the embedder needs it on every machine
    obstacles = {engine: _OBSTACLES[engine]() for engine in ([wanted] if wanted else ENGINES)}
    if not (usable := [engine for engine, obstacle in obstacles.items() if not obstacle]):
        reasons = " ".join(f"{engine} cannot run on this machine: {why}." for engine, why in obstacles.items())
        raise BadInput(f"{reasons} {'Leave out --engine' if wanted else 'Name a remote model with --model'}.")
    gpu_first = LLAMA_CPP in usable and (_probe().stdout.strip() == "True" or not _is_x86())
    return usable[::-1] if gpu_first else usable


def _openvino_obstacle() -> str | None:
    if not (_is_x86() or numkong.get_capabilities()["sve"]):
        return "its batching needs an x86-64 processor, or an Arm one with SVE"
    return None


def _llama_cpp_obstacle() -> str | None:
    if _is_x86() and not numkong.get_capabilities()["haswell"]:
        return "it needs a processor with AVX2"
    if code := _probe().returncode:
        cause = _probe().stderr.strip().rpartition("\n")[2] or f"code {code}"
        return f"its library, xllamacpp, does not load ({cause})"
    return None


def _is_x86() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64") or "AMD64" in sys.version


@cache
def _probe() -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-P", "-c", _ANY_GPU], capture_output=True, text=True, errors="replace")


_OBSTACLES = {OPENVINO: _openvino_obstacle, LLAMA_CPP: _llama_cpp_obstacle}
