"""The embedded embedder: all-MiniLM-L6-v2, loaded when first needed."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from townsfolk.errors import Paused
from townsfolk.mind.meaning import Vectors

_DIMENSIONS = 384
_MOST_TOKENS = 256


class MiniLM:
    name = "Xenova/all-MiniLM-L6-v2"

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Texts go through one at a time: padding them into a batch would change their last digits."""
        with self._lock:
            return np.array([self._vector(text) for text in texts], np.float32).reshape(-1, _DIMENSIONS)

    def _vector(self, text: str) -> Any:
        tokenizer, network = self._loaded
        ids = np.array([tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = network(inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        from tokenizers import Tokenizer, Truncation

        from townsfolk.models.local.preparing import prepared_embedder
        from townsfolk.models.local.runtime import ov

        folder = prepared_embedder()
        # Some processors default to half precision. One thread leaves the cores to the language model.
        settings = {
            "INFERENCE_PRECISION_HINT": "f32",
            "INFERENCE_NUM_THREADS": 1,
            "ENABLE_CPU_PINNING": False,
        }
        try:
            tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
            tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_MOST_TOKENS)
            return tokenizer.compile(), ov.Core().compile_model(folder / "model.onnx", "CPU", settings)
        except (OSError, ValueError, RuntimeError) as error:
            raise Paused(f"The embedder cannot load. Delete {folder} to have it made again. {error}") from error
