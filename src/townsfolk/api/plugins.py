"""The model and the embedder that a program names. Minds that name the same one share it."""

import asyncio
from collections.abc import Sequence
from threading import Lock
from typing import Protocol
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike

from townsfolk.errors import BadInput
from townsfolk.mind.memory.embeddings import Embedder, Vectors
from townsfolk.models import catalog
from townsfolk.models.interface import LanguageModel

Model = LanguageModel | str | None

_lock = Lock()
_local: dict[str, LanguageModel] = {}
_remote: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[str, LanguageModel]] = WeakKeyDictionary()
_embedders: dict[str, Embedder] = {}


class OwnEmbedder(Protocol):
    """An embedder of a program's own."""

    @property
    def name(self) -> str:
        """Vectors under different names never mix."""

    def embed(self, texts: Sequence[str], /) -> ArrayLike:
        """One row of numbers for each text."""


async def model_for(model: Model) -> LanguageModel:
    """A named model is opened when first needed, away from the event loop, and stays open."""
    if not (model is None or isinstance(model, str)):
        return model
    name = model or catalog.DEFAULT_MODEL
    opened = _local if name.startswith("local:") else _remote.setdefault(asyncio.get_running_loop(), {})

    def open_once() -> LanguageModel:
        with _lock:
            if name not in opened:
                opened[name] = catalog.open_model(name)
            return opened[name]

    return opened.get(name) or await asyncio.to_thread(open_once)


def embedder_for(embedder: OwnEmbedder | str | None, language: str | None = None, saved: str | None = None) -> Embedder:
    """With none given, the one that a file was `saved` with, or else the one that fits the language."""
    if embedder is None or isinstance(embedder, str):
        opened = catalog.reopen_embedder(saved) if saved and not embedder else catalog.open_embedder(embedder, language)
        return _embedders.setdefault(opened.name, opened)
    return embedder if isinstance(embedder, Checked) else Checked(embedder)


class Checked:
    """A program's own embedder, whose vectors may be plain lists, and of any length."""

    def __init__(self, embedder: OwnEmbedder) -> None:
        self.name, self._embedder = embedder.name, embedder

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = np.asarray(self._embedder.embed(texts), np.float32)
        if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
            raise BadInput(f"The embedder {self.name!r} must give one row of numbers for each text.")
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        return (vectors / np.where((lengths == 0) | np.isclose(lengths, 1), 1, lengths)).astype(np.float32)
