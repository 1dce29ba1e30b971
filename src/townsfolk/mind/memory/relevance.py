"""Relevance: how far each memory bears on a query, by meaning, words, speaker, date and the talk around it.

Cosines are sums of whole numbers, and the rest is plain arithmetic, so no processor or thread count changes a ranking.
"""

import math
import re
import struct
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from functools import lru_cache

import numkong
import numpy as np
from numpy.typing import NDArray

from townsfolk.clock import MINUTE
from townsfolk.mind.constants import DATE_WEIGHT, MEANING_WEIGHT, WORDS_WEIGHT
from townsfolk.mind.memory.embeddings import Embeddings, Vectors
from townsfolk.mind.memory.stream import MemoryRecord, MemoryStream
from townsfolk.text.dates import MONTHS, when_in
from townsfolk.text.terms import terms

Shares = NDArray[np.float32]

ASIDE = 0.15  # what a line loses when the query names another speaker
DRAWS = {1: 0.6, 2: 0.4}  # how far a line is drawn toward a more relevant one, by how many lines away that is
PAUSE = 5 * MINUTE  # the longest between two lines of one talk
_BATCH = 2000
_POSTING = np.dtype([("row", "=i4"), ("weight", "=f4")])  # a memory that holds a term, and how heavily
_SPOKEN = re.compile(r"([^:\uff1a\n]{1,100})[:\uff1a](?![\d/])")  # as in "Ann said to Bo: ..."
_MONTH = re.compile(  # "May I?" and "June said" name none
    rf"(?:\b(?:[Ii]n|of|[Dd]uring|[Ee]arly|[Ll]ate|[Ll]ast|\d\d?(?:st|nd|rd|th)?) |\b(?=\w+,? \d))"
    rf"(?P<month>{'|'.join(MONTHS)})\b(?!['\u2019])(?: \d\d?(?:st|nd|rd|th)?\b)?(?:,? (?P<year>[12]\d{{3}}))?"
)


class Relevance:
    """An index over one stream. It catches up with new memories when it is next asked."""

    def __init__(self, stream: MemoryStream, embeddings: Embeddings, language: str) -> None:
        self._stream, self._embeddings, self._language = stream, embeddings, language
        self._vectors, self._scales = bytearray(), array("f")
        self._lines = array("f")  # 1 where a memory is a line of talk
        self._follows = array("f")  # 1 where a memory is the next line of the same talk
        self._holding: dict[str, bytearray] = defaultdict(bytearray)  # for each term, its postings
        self._spoken_by: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self._made_on: dict[date, array[int]] = defaultdict(lambda: array("q"))

    def to(self, query: str, now: datetime) -> Shares:
        """From 0 to 1, for each memory in the stream."""
        self._catch_up(len(self._stream.memories))
        asked = list(dict.fromkeys(terms(query, self._language)))
        relevance = self._in_context(MEANING_WEIGHT * self._by_meaning(query) + WORDS_WEIGHT * self._by_words(asked))
        if speakers := [term for term in asked if term in self._spoken_by]:
            relevance *= 1 - ASIDE * self._said_by_others(speakers)
        for day, weight in self._days_in(query, now):
            np.add.at(relevance, self._made_on[day], np.float32(weight))
        relevance /= max(relevance.max(), 1)
        return relevance

    def prepare(self, count: int) -> bool:
        """Index the next `count` memories, if there are so many, and say whether there were."""
        if behind := (end := len(self._scales) + count) <= len(self._stream.memories):
            self._catch_up(end)
        return behind

    def _by_meaning(self, query: str) -> Shares:
        """The cosine, scaled. A narrow range is not stretched, or a shade of wording would outweigh all else."""
        asked, scale = _rounded(self._embeddings.of([query]))
        dots = numkong.cdist(asked, np.frombuffer(self._vectors, np.int8).reshape(-1, asked.size), metric="dot")
        cosine: Shares = np.asarray(dots, np.float32)[0] * np.frombuffer(self._scales, np.float32)
        cosine -= cosine.min()
        cosine /= max(cosine.max(), 0.5 / scale[0])
        return cosine

    def _by_words(self, asked: list[str]) -> Shares:
        """BM25, as a share of the best match."""
        match = np.zeros(len(self._scales), np.float32)
        for postings in (np.frombuffer(self._holding[term], _POSTING) for term in asked if term in self._holding):
            rarity = math.log((len(match) + 1) / (len(postings) + 0.5))
            np.add.at(match, postings["row"], rarity * postings["weight"])
        match /= match.max() or 1
        return match

    def _in_context(self, relevance: Shares) -> Shares:
        """An answer is relevant if its question is, and a question if its answer is."""
        follows, lift = np.array(self._follows)[1:], np.zeros_like(relevance)
        for (away, draw), linked in zip(DRAWS.items(), (follows, follows[1:] * follows[:-1]), strict=True):
            rise = (relevance[away:] - relevance[:-away]) * linked * draw
            np.maximum(lift[:-away], rise, out=lift[:-away])
            np.maximum(lift[away:], -rise, out=lift[away:])
        return relevance + lift

    def _said_by_others(self, speakers: list[str]) -> Shares:
        lines = np.array(self._lines)
        for speaker in speakers:
            lines[self._spoken_by[speaker]] = 0
        return lines

    def _days_in(self, query: str, now: datetime) -> Iterator[tuple[date, float]]:
        """The days of the month that a query names, and the day itself if it is past."""
        if named := _MONTH.search(query):
            month, year = MONTHS.index(named["month"]) + 1, int(named["year"] or 0)
            yield from ((day, DATE_WEIGHT) for day in self._made_on if day.month == month and year in (0, day.year))
        if (day := when_in(query, now).day) and day < now.date() and day in self._made_on:
            yield day, DATE_WEIGHT

    def _catch_up(self, end: int) -> None:
        for start in range(len(self._scales), end, _BATCH):
            fresh = self._stream.memories[start : min(start + _BATCH, end)]
            vectors, scales = _rounded(self._embeddings.of([memory.text for memory in fresh]))
            for row, memory in enumerate(fresh, start):
                self._add(row, memory)
            self._vectors += vectors.tobytes()
            self._scales.frombytes(scales.tobytes())

    def _add(self, row: int, memory: MemoryRecord) -> None:
        for term, weight in _weights(memory.text, self._language).items():
            self._holding[term] += struct.pack("=if", row, weight)
        before = self._stream.memories[row - 1]
        self._lines.append(line := _is_line(memory))
        if line and (spoken := _SPOKEN.match(memory.text)):
            for speaker in terms(spoken[1], self._language)[:1]:
                self._spoken_by[speaker].append(row)
        self._follows.append(line and _is_line(before) and abs(memory.time - before.time) <= PAUSE)
        self._made_on[memory.time.date()].append(row)


@lru_cache(maxsize=8192)  # all who hear a line keep the same text
def _weights(text: str, language: str) -> dict[str, float]:
    counts = Counter(terms(text, language))
    damping = 0.9 + counts.total() / 50
    return {term: count / (count + damping) for term, count in counts.items()}


def _is_line(memory: MemoryRecord) -> bool:
    """Whether a memory is of words as they were spoken. A gist, which cites them, stands alone."""
    if memory.kind == "conversation":
        return memory.line is not None or not memory.sources
    return memory.kind == "observation" and _SPOKEN.match(memory.text) is not None


def _rounded(vectors: Vectors) -> tuple[NDArray[np.int8], Shares]:
    """Vectors at a byte for each number, and the scale of each. Reading them is most of what a recall costs."""
    scales = np.maximum(np.abs(vectors).max(axis=1), 1e-9) / 127
    return np.rint(vectors / scales[:, None]).astype(np.int8), scales
