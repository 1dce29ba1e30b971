"""Meaning as vectors. Each distinct text is embedded once."""

from collections.abc import Sequence
from typing import Protocol

import numkong
import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


class Embedder(Protocol):
    name: str  # tells embedders apart: vectors under different names never mix

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit-length row for each text, the same whatever else is in the batch."""


class Embeddings:
    """An embedder with a memory. Vectors are kept at half precision, exactly as a run file holds them."""

    def __init__(self, embedder: Embedder, known: dict[str, bytes] | None = None) -> None:
        self.embedder = embedder
        self._known = known or {}
        self._new: dict[str, bytes] = {}

    def of(self, texts: Sequence[str]) -> Vectors:
        if missing := [text for text in dict.fromkeys(texts) if text not in self._known]:
            for text, vector in zip(missing, self.embedder.embed(missing), strict=True):
                self._known[text] = self._new[text] = vector.astype("<f2").tobytes()
        halves = np.frombuffer(b"".join(map(self._known.__getitem__, texts)), "<f2")
        return np.asarray(numkong.astype(halves, "float32")).reshape(len(texts), -1)  # NumPy's own cast is slow

    def expect(self, text: str) -> None:
        """Give an embedder that can work ahead the chance to. Nothing is kept until it is asked for."""
        if text not in self._known and hasattr(self.embedder, "expect"):
            self.embedder.expect(text)

    def similarity(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine between `text` and each of `others`."""
        if not others:
            return []
        vectors = self.of([text, *others])
        cosines: list[float] = (vectors[1:] @ vectors[0]).tolist()
        return cosines

    def take_new(self) -> dict[str, bytes]:
        """The vectors made since the last call, for saving."""
        new, self._new = self._new, {}
        return new
