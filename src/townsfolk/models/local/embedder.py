"""An embedder that runs on this machine, loaded when first needed."""

import json
import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from townsfolk.errors import Paused
from townsfolk.mind.meaning import Vectors

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MOST_TOKENS = 256
READING = "reading.json"  # in a prepared folder: the most tokens to read, and how to pool them


class LocalEmbedder:
    def __init__(self, name: str) -> None:
        self.name, self._lock = name, threading.Lock()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Texts go through one at a time: padding them into a batch would change their last digits."""
        with self._lock:
            return np.array([self._vector(text) for text in texts or [""]], np.float32)[: len(texts)]

    def _vector(self, text: str) -> Any:
        tokenizer, network, pooling = self._loaded
        ids = np.array([tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = network({port: inputs[port.any_name] for port in network.inputs})[0][0]
        vector = tokens.mean(axis=0) if pooling == "mean" else tokens[0]
        return vector / np.linalg.norm(vector)

    @cached_property
    def _loaded(self) -> tuple[Any, Any, str]:
        from tokenizers import Tokenizer, Truncation

        from townsfolk.models.local.preparing import prepared_embedder
        from townsfolk.models.local.runtime import ov

        folder = prepared_embedder(self.name)[1]
        # Some processors default to half precision. One thread leaves the cores to the language model.
        settings = {
            "INFERENCE_PRECISION_HINT": "f32",
            "INFERENCE_NUM_THREADS": 1,
            "ENABLE_CPU_PINNING": False,
        }
        try:
            reading = json.loads((folder / READING).read_bytes()) if (folder / READING).exists() else {}
            tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
            tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=reading.get("tokens", MOST_TOKENS))
            graph = next(folder.glob("model.xml"), folder / "model.onnx")
            return tokenizer.compile(), ov.Core().compile_model(graph, "CPU", settings), reading.get("pooling", "mean")
        except (OSError, ValueError, RuntimeError) as error:
            raise Paused(f"The embedder cannot load. Delete {folder} to have it made again. {error}") from error
