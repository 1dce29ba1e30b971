"""Retrieval: which memories come to mind, by relevance, importance and recency.

The paper sums the three, so that on a long history recency swamps relevance. The default lets relevance lead;
recency and importance order what is about equally relevant.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from townsfolk.clock import in_hours
from townsfolk.errors import BadInput
from townsfolk.mind.constants import IMPORTANCE_WEIGHT, PAPER_DECAY, RECENCY_WEIGHT
from townsfolk.mind.memory.embeddings import Embeddings
from townsfolk.mind.memory.relevance import Relevance
from townsfolk.mind.memory.stream import MemoryRecord, MemoryStream

Column = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Scores:
    """One value for each memory, in the order in which they were made. The three parts run from 0 to 1."""

    recency: Column
    importance: Column
    relevance: Column
    total: Column


class Score(Protocol):
    """A recall score of one's own: a number for each memory, highest for the first to come to mind."""

    def __call__(self, query: str, memories: Sequence[MemoryRecord], scores: Scores, /) -> ArrayLike: ...


class Retriever:
    def __init__(self, stream: MemoryStream, embeddings: Embeddings, language: str, own: Score | None) -> None:
        self._stream, self._embeddings, self._own = stream, embeddings, own
        self.relevance = Relevance(stream, embeddings, language)
        self._unrounded = bytearray()  # vectors, for the paper's score alone

    def score(self, query: str, now: datetime, method: Literal["default", "paper"]) -> Scores:
        scores = self._paper(query, now) if method == "paper" else self._default(query, now)
        if self._own is None:
            return scores
        total = np.asarray(self._own(query, self._stream.memories, scores), np.float64)
        if total.shape != scores.total.shape or np.isnan(total).any():
            raise BadInput(f"A recall score must give one number for each of the {len(scores.total)} memories.")
        return replace(scores, total=total)

    def _default(self, query: str, now: datetime) -> Scores:
        """Recency fades as a power of time, so that last month still comes before last year."""
        relevance, importance = self.relevance.to(query, now), self._importance()
        recency = np.sqrt(24 / (24 + self._hours_until(now)))
        return Scores(
            recency, importance, relevance, relevance + IMPORTANCE_WEIGHT * importance + RECENCY_WEIGHT * recency
        )

    def _paper(self, query: str, now: datetime) -> Scores:
        asked, memories = self._embeddings.of([query])[0], self._stream.memories
        if fresh := memories[len(self._unrounded) // asked.nbytes :]:
            self._unrounded += self._embeddings.of([memory.text for memory in fresh]).tobytes()
        cosine = np.frombuffer(self._unrounded, np.float32).reshape(len(memories), -1) @ asked
        recency, importance, relevance = map(
            _scaled, (PAPER_DECAY ** self._hours_until(now), self._importance(), cosine)
        )
        return Scores(recency, importance, relevance, recency + importance + relevance)

    def _importance(self) -> Column:
        return np.array(self._stream.importances, np.float32) / 10

    def _hours_until(self, now: datetime) -> Column:
        return np.maximum(in_hours(now) - np.frombuffer(self._stream.accessed), 0)


def best_first(total: Column) -> Iterator[int]:
    """Rows from the highest score down, the later of two equals first. Only as many are sorted as are taken."""
    taken, wanted = 0, 32
    while taken < len(total):
        place = max(len(total) - wanted, 0)
        rows = np.flatnonzero(total >= np.partition(total, place)[place])
        yield from rows[np.argsort(total[rows], kind="stable")][::-1][taken:].tolist()
        taken, wanted = len(rows), len(rows) * 8


def _scaled(values: Column) -> Column:
    above = values.astype(np.float64) - values.min()
    scaled: Column = above / (above.max() or 1)
    return scaled
