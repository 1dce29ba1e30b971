"""A model's safetensors weights, read one at a time so that memory stays small."""

from pathlib import Path

import ml_dtypes  # noqa: F401  # teaches numpy to read bfloat16
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open


class Weights:
    def __init__(self, folder: Path) -> None:
        self._files: dict[str, Path] = {}
        for path in sorted(folder.glob("model*.safetensors")):
            with safe_open(path, "numpy") as file:
                self._files.update(dict.fromkeys(file.keys(), path))

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        with safe_open(self._files[name], "numpy") as file:
            return np.asarray(file.get_tensor(name), np.float32)
