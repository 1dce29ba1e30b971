"""An embedder that runs on this machine, loaded when first needed."""

import json
import threading
from collections import OrderedDict, deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from typing import Any

import numpy as np

from townsfolk.errors import Paused
from townsfolk.mind.memory.embeddings import Vectors
from townsfolk.models.local.cache import MOST_TOKENS, READING
from townsfolk.models.local.machine import remedy
from townsfolk.models.local.runtime import ov

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BACKLOG, UNCLAIMED = 256, 20_000  # the most texts that wait to be embedded ahead, and that are kept once they are


class LocalEmbedder:
    def __init__(self, name: str) -> None:
        self.name, self._lock = name, threading.Lock()
        self._ahead: OrderedDict[str, Future[Vectors]] = OrderedDict()
        self._latest: deque[Future[Vectors]] = deque(maxlen=BACKLOG)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Texts go through one at a time: padding them into a batch would change their last digits."""
        with self._lock:
            return np.array([self._vector(text) for text in texts or [""]], np.float32)[: len(texts)]

    def expect(self, text: str) -> None:
        """Start on a text that is likely to be asked for, in another thread."""
        with self._lock:
            if text not in self._ahead and (len(self._latest) < BACKLOG or self._latest[0].done()):
                thread, twin = self._helper
                self._ahead[text] = thread.submit(twin.embed, [text])
                self._latest.append(self._ahead[text])
                if len(self._ahead) > UNCLAIMED:
                    self._ahead.popitem(last=False)

    @cached_property
    def _helper(self) -> tuple[ThreadPoolExecutor, "LocalEmbedder"]:
        return ThreadPoolExecutor(1), LocalEmbedder(self.name)  # a network serves one thread at a time

    def _vector(self, text: str) -> Any:
        if (begun := self._ahead.pop(text, None)) and not begun.cancel():
            return begun.result()[0]
        tokenizer, network, pooling = self._loaded
        ids = np.array([tokenizer.encode(text.encode(errors="replace").decode(), special=True, whole=True)], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = network({port: inputs[port.any_name] for port in network.inputs})[0][0]
        vector = tokens.mean(axis=0) if pooling == "mean" else tokens[0]
        return vector / np.linalg.norm(vector)

    @cached_property
    def _loaded(self) -> tuple[Any, Any, str]:
        from townsfolk.models.local.convert.prepare import prepared_embedder
        from townsfolk.models.local.tokenizer import JsonTokenizer

        folder = prepared_embedder(self.name)[1]
        # Some processors default to half precision. One thread leaves the cores to the language model.
        settings = {
            "INFERENCE_PRECISION_HINT": "f32",
            "INFERENCE_NUM_THREADS": 1,
            "ENABLE_CPU_PINNING": False,
        }
        try:
            reading = json.loads((folder / READING).read_bytes()) if (folder / READING).exists() else {}
            tokenizer = JsonTokenizer(folder, reading.get("tokens", MOST_TOKENS))
            graph = next(folder.glob("model.xml"), folder / "model.onnx")
            return tokenizer, ov.Core().compile_model(graph, "CPU", settings), reading.get("pooling", "mean")
        except Paused:
            raise
        except Exception as error:  # the tokenizer's are of no narrower kind
            raise Paused(f"The embedder cannot load. {error} {remedy(str(error), folder)}".strip()) from error
