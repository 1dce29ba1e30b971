"""Recall: which memories come to mind, by relevance, importance and recency.

The paper sums the three, so that on a long history recency swamps relevance. The default lets relevance, from
meaning and from words, lead; recency and importance order what is about equally relevant.
"""

from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from townsfolk.clock import in_hours
from townsfolk.mind.meaning import Meanings, Vectors
from townsfolk.mind.memory import Stream
from townsfolk.mind.words import terms

DECAY = 0.995  # of recency, per game hour since a memory was last recalled
Column = NDArray[np.float64]


@dataclass(frozen=True)
class Scores:
    """One value for each memory in the stream."""

    recency: Column
    importance: Column
    relevance: Column
    total: Column


class Recall:
    """An index over one stream. It catches up with new memories when it is next asked."""

    def __init__(self, stream: Stream, meanings: Meanings) -> None:
        self._stream, self._meanings = stream, meanings
        self._vectors: Vectors = np.empty((0, 0), np.float32)
        self._lengths = array("d")
        self._follows = array("d")  # 1 where a memory is the next line of the same conversation
        self._rows: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self._counts: dict[str, array[float]] = defaultdict(lambda: array("d"))

    def score(self, query: str, now: datetime, method: Literal["default", "paper"]) -> Scores:
        self._catch_up()
        cosine = self._vectors[: len(self._lengths)] @ self._meanings.of([query])[0]
        meaning = _scaled(cosine.astype(np.float64))
        recency = DECAY ** np.maximum(in_hours(now) - np.array(self._stream.accessed), 0)
        importance = np.array(self._stream.importances, np.float64)
        if method == "paper":
            recency, importance = _scaled(recency), _scaled(importance)
            return Scores(recency, importance, meaning, recency + importance + meaning)
        importance /= 10
        relevance = self._with_neighbours((meaning + self._word_match(query)) / 2)
        return Scores(recency, importance, relevance, relevance + 0.25 * importance + 0.05 * recency)

    def _word_match(self, query: str) -> Column:
        """BM25, as a share of the best match."""
        lengths = np.frombuffer(self._lengths)
        match, usual = np.zeros(len(lengths)), lengths.mean()
        for term in dict.fromkeys(terms(query)):
            if term in self._rows:
                rows, counts = np.frombuffer(self._rows[term], np.int64), np.frombuffer(self._counts[term])
                rarity = np.log1p((len(lengths) - len(rows) + 0.5) / (len(rows) + 0.5))
                match[rows] += rarity * counts / (counts + 0.6 + 0.6 * lengths[rows] / usual)
        return match / float(match.max() or 1)

    def _with_neighbours(self, relevance: Column) -> Column:
        """An answer is relevant if its question is: a line draws toward the better of the lines beside it."""
        follows = np.frombuffer(self._follows)[1:]
        beside = np.maximum(np.r_[0, relevance[:-1] * follows], np.r_[relevance[1:] * follows, 0])
        drawn: Column = relevance + 0.4 * np.maximum(beside - relevance, 0)
        return drawn

    def _catch_up(self) -> None:
        memories, done = self._stream.memories, len(self._lengths)
        if done == len(memories):
            return
        fresh = self._meanings.of([memory.text for memory in memories[done:]])
        if len(memories) > len(self._vectors):
            self._vectors = np.resize(self._vectors, (len(memories) * 3 // 2, fresh.shape[1]))
        self._vectors[done : len(memories)] = fresh
        for row, memory in enumerate(memories[done:], done):
            counts, before = Counter(terms(memory.text)), memories[row - 1]
            self._lengths.append(counts.total())
            spoken = memory.kind == before.kind == "conversation"
            self._follows.append(spoken and (memory.time - before.time).total_seconds() <= 120)
            for term, count in counts.items():
                self._rows[term].append(row)
                self._counts[term].append(count)


def _scaled(values: Column) -> Column:
    low = values.min()
    scaled: Column = (values - low) / (values.max() - low or 1)
    return scaled
