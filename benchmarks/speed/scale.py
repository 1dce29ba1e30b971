"""How the cost of a person-day grows with the size of a town and with its age, on the stand-in model.

Each town runs in a fresh process, with the real embedder. Our own CPU time is that process's, less the embedder's.
"""

import asyncio
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from benchmarks.figures import Bench, Figure
from benchmarks.speed.standin import StandIn, town_of
from townsfolk.clock import DAY
from townsfolk.engine.engine import Engine
from townsfolk.engine.loading import create, load
from townsfolk.mind.memory.embeddings import Vectors
from townsfolk.mind.settings import Settings
from townsfolk.models.local.embedder import ENGLISH, LocalEmbedder
from townsfolk.store.fork import fork
from townsfolk.store.runfile import RunFile
from townsfolk.store.stats import stats

SMALL, LARGE = 100, 1000  # people, for a day
FEW, DAYS = 12, 30


class TimedEmbedder(LocalEmbedder):
    texts, seconds = 0, 0.0

    def embed(self, texts: Sequence[str]) -> Vectors:
        began = process_time()
        vectors = super().embed(texts)
        self.texts, self.seconds = self.texts + len(texts), self.seconds + process_time() - began
        return vectors


@dataclass(frozen=True)
class Cost:
    own: list[float]  # CPU milliseconds a person, for each day
    embedding: float  # the same, in all
    texts: float  # embedded, a person
    stats: dict[str, Any]


def measure(bench: Bench) -> Iterator[Figure]:
    with TemporaryDirectory(dir=bench.folder) as folder:
        month = _apart(Path(folder, "month.db"), FEW, DAYS)
        yield Figure(f"Own CPU a person, {FEW} people, day 2", month.own[1], "ms")
        yield Figure(f"Own CPU a person, {FEW} people, day {DAYS}", month.own[-1], "ms")
        yield Figure(f"Day {DAYS} against day 2", month.own[-1] / month.own[1], "times", at_most=1.5)

        path = Path(folder, "large.db")
        small, large = _apart(Path(folder, "small.db"), SMALL, 1), _apart(path, LARGE, 1)
        for people, cost in ((SMALL, small), (LARGE, large)):
            yield Figure(f"Own CPU a person-day, {people:,} people", cost.own[0], "ms")
            yield Figure(f"Calls a person-day, {people:,} people", cost.stats["calls"] / people)
        yield Figure(f"{LARGE:,} people against {SMALL}", large.own[0] / small.own[0], "times", at_most=1.5)

        day = f"{LARGE:,} people for a day"
        yield Figure(f"{day}: texts embedded, a person", large.texts)
        yield Figure(f"{day}: the embedder's CPU, a person", large.embedding, "ms")
        yield Figure(f"{day}: wall time", large.stats["wall_seconds"], "s")
        yield Figure(f"{day}: peak memory", large.stats["peak_memory_bytes"] / 1e9, "GB", at_most=2)
        yield Figure(f"{day}: run file, a person", path.stat().st_size / LARGE / 1e6, "MB", at_most=0.5)
        with RunFile(path) as run:
            noon, clock = run.moment("start").replace(hour=12), run.moment("clock")
            uses = {
                "stats": lambda: stats(run),
                "a fork at noon": lambda: fork(run, noon, Path(folder, "fork.db")),
                "opening it to resume": lambda: load(run, LocalEmbedder(ENGLISH), clock),
            }
            for name, use in uses.items():
                began = process_time()
                use()
                yield Figure(f"{day}: CPU for {name}", process_time() - began, "s")


def _apart(path: Path, people: int, days: int) -> Cost:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_run, path, people, days).result()


def _run(path: Path, people: int, days: int) -> Cost:
    town, model, embedder = town_of(people), StandIn(), TimedEmbedder(ENGLISH)
    LocalEmbedder.embed(embedder, ["loading is not timed"])
    own, before = [], process_time()
    with create(path, town, town.start, embedder, Settings(), seed=0) as run:
        engine = Engine(run, model, embedder)
        for day in range(1, days + 1):
            asyncio.run(engine.run(town.start + day * DAY))
            so_far = process_time() - embedder.seconds
            own.append(1000 * (so_far - before) / people)
            before = so_far
        return Cost(own, 1000 * embedder.seconds / people, embedder.texts / people, stats(run))
