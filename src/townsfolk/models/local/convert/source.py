"""A model's folder as its makers publish it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  # teaches numpy to read bfloat16
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from townsfolk.errors import BadInput

_ROWS = 2048


class SourceFolder:
    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        self._config = self._read("config.json")

    def _read(self, name: str) -> dict[str, Any]:
        try:
            return dict(json.loads((self._folder / name).read_text(encoding="utf-8")))
        except FileNotFoundError:
            return {}
        except (ValueError, TypeError) as error:
            raise BadInput(f"{name} of {self._name} is not a JSON object: {error}") from error


class Weights:
    """Its safetensors, read a little at a time so that memory stays small."""

    def __init__(self, folder: Path) -> None:
        self._files: dict[str, Path] = {}
        for path in sorted(folder.glob("model*.safetensors")):
            with safe_open(path, "numpy") as file:
                self._files.update(dict.fromkeys(file.keys(), path))

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return np.concatenate(list(self.rows(name)))

    def rows(self, name: str) -> Iterator[NDArray[np.float32]]:
        with safe_open(self._files[name], "numpy") as file:
            tensor = file.get_tensor(name)
        for first in range(0, len(tensor), _ROWS):
            yield np.asarray(tensor[first : first + _ROWS], np.float32)


def head_sizes(config: dict[str, Any]) -> tuple[int, int, int]:
    """How many query heads a language model has, how many key and value heads, and the size of each."""
    heads = config["num_attention_heads"]
    return heads, config.get("num_key_value_heads") or heads, config.get("head_dim") or config["hidden_size"] // heads


def rope_of(config: dict[str, Any]) -> dict[str, Any]:
    """The rotary position settings, from wherever this version of the config format keeps them."""
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    return {"rope_theta": config.get("rope_theta", 10_000), "rope_type": rope.get("type", "default")} | rope


def rope_rates(config: dict[str, Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The usual rate of each rotation, and what it is multiplied by: Llama 3 slows the slow ones further."""
    rope, size = rope_of(config), head_sizes(config)[2]
    rates = rope["rope_theta"] ** -(np.arange(0, size, 2) / size)
    if rope["rope_type"] != "llama3":
        return rates, np.ones_like(rates)
    turns = rates * rope["original_max_position_embeddings"] / (2 * np.pi)
    return rates, np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [1 / rope["factor"], 1])
