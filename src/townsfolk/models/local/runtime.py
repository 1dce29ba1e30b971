"""The one door to OpenVINO, opened so that it sends no telemetry.

`import openvino` also imports its model converter, which reports usage and writes an id into the user's
home folder. We never use the converter, and OpenVINO carries on without it if its import fails.
"""

import sys

from townsfolk.errors import Paused

_CONVERTER = "openvino.tools.ovc"
_NEEDS = {
    "win32": "the x86-64 build of Python, also on Arm, and Microsoft's Visual C++ Redistributable (x64)",
    "darwin": "macOS 11 or later",
    "linux": "glibc 2.28 or later, or 2.35 on Arm",
}

_hidden = _CONVERTER not in sys.modules
if _hidden:
    sys.modules[_CONVERTER] = None  # type: ignore[assignment]  # None makes its import fail
try:
    import openvino as ov
    import openvino.opset13 as ops
    import openvino_genai as genai
except (ImportError, OSError) as error:
    raise Paused(
        f"OpenVINO cannot load on this machine ({error}). It needs {_NEEDS.get(sys.platform, 'another system')}. "
        "If you have that, run `pip install --force-reinstall openvino-genai`. It runs the embedder too, so a remote "
        "--model is no way round it. `view`, `stats`, `export` and `fork` work without it."
    ) from error
finally:
    if _hidden:
        del sys.modules[_CONVERTER]

__all__ = ["genai", "ops", "ov"]
