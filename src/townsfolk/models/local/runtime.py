"""The one door to OpenVINO, opened so that it sends no telemetry.

`import openvino` also imports its model converter, which reports usage and writes an id into the user's
home folder. We never use the converter, and OpenVINO carries on without it if its import fails.
"""

import sys

from townsfolk.errors import Paused

_CONVERTER = "openvino.tools.ovc"

_hidden = _CONVERTER not in sys.modules
if _hidden:
    sys.modules[_CONVERTER] = None  # type: ignore[assignment]  # None makes its import fail
try:
    import openvino as ov
    import openvino.opset13 as ops
    import openvino_genai as genai
except (ImportError, OSError) as error:
    raise Paused(
        f"OpenVINO, which runs the embedded model, cannot load on this machine ({error}). "
        "Try `pip install --force-reinstall openvino-genai`."
    ) from error
finally:
    if _hidden:
        del sys.modules[_CONVERTER]

__all__ = ["genai", "ops", "ov"]
