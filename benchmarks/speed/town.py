"""Harrowmere's 25 people for two days on the embedded model: its work, its time, and how people lived."""

import asyncio
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from random import Random
from statistics import harmonic_mean

from benchmarks.figures import Bench, Figure, timed
from benchmarks.speed.rates import Rates, rates
from townsfolk.clock import DAY, MINUTE
from townsfolk.models.catalog import open_embedder, open_model, prepare
from townsfolk.store.runfile import RunFile
from townsfolk.store.stats import stats
from townsfolk.store.tables import table

STREAMS = 16  # a full batch
USUAL_PROMPT = 240  # tokens, until there is a run to tell


def measure(bench: Bench) -> Iterator[Figure]:
    prepare()
    batched, wall = [], None
    if not bench.run.exists():
        batched += asyncio.run(_rates(USUAL_PROMPT, [STREAMS] * 2))
        command = [sys.executable, "-m", "townsfolk", "run", "harrowmere", "--for", "2d", "--out", bench.run]
        with timed() as wall:
            subprocess.run(command, check=True, stdout=sys.stderr)
    with RunFile(bench.run) as run:
        told, again = stats(run), _like_yesterday(run)
    if told["game_hours"] != 48:
        sys.exit(f"{bench.run} is not a run of two days. Finish it with `townsfolk resume`, or delete it.")
    days, read, written = told["people"] * told["game_hours"] / 24, told["input_tokens"], told["output_tokens"]
    uncached, length = read - told["cached_tokens"], read // told["calls"]
    yield Figure("Calls, a person a day", told["calls"] / days, at_most=55)
    yield Figure("Tokens, a person a day", (read + written) / days, at_most=30_000)
    yield Figure("  of which read", read / days)
    yield Figure("  of which read and not cached", uncached / days, at_most=15_000)
    yield Figure("  of which written", written / days)
    yield Figure("Peak memory", told["peak_memory_bytes"] / 1e9, "GB")

    alone, *after = asyncio.run(_rates(length, [1, STREAMS, STREAMS]))
    batched += after
    reading, writing = (harmonic_mean(getattr(each, rate) for each in batched) for rate in ("reading", "writing"))
    yield Figure(f"Reading prompts of {length} tokens, 1 stream", alone.reading, "tokens/s")
    yield Figure("Writing after them, 1 stream", alone.writing, "tokens/s")
    yield Figure(f"Reading, {STREAMS} streams", reading, "tokens/s")
    yield Figure(f"Writing, {STREAMS} streams", writing, "tokens/s")
    yield Figure("Embedding texts of 15 words", _embedding_rate(), "texts/s")
    floor, seconds = uncached / reading + written / writing, wall.seconds if wall else told["wall_seconds"]
    yield Figure("Wall time" if wall else "Wall time, as the run recorded it", seconds / 60, "minutes")
    yield Figure("The floor: its uncached and written tokens at the batched rates", floor / 60, "minutes")
    yield Figure("Wall time over the floor", seconds / floor, "times", at_most=1.4)

    for name, value in (told["life"] | again).items():
        yield Figure(name.replace("_", " ").capitalize(), "none" if value is None else value)


async def _rates(length: int, batches: list[int]) -> list[Rates]:
    model, chance = open_model(), Random(0)
    try:
        return [await rates(model, streams, length, chance) for streams in batches]
    finally:
        await model.close()


def _embedding_rate() -> float:
    embedder, words = open_embedder(), " ".join(["the baker is kneading dough for the market"] * 2).split()[2:]
    embedder.embed(["Hello."])
    with timed() as lap:
        embedder.embed([" ".join([str(number), *words]) for number in range(300)])
    return 300 / lap.seconds


def _like_yesterday(run: RunFile) -> dict[str, float | None]:
    """Of the free time that the model filled from day two on, how much repeats the day before, in ten-minute marks."""
    start, marks = run.moment("start"), defaultdict(dict)
    for action in table(run, "actions"):
        first, last = (-((start - datetime.fromisoformat(action[end])) // (10 * MINUTE)) for end in ("start", "end"))
        marks[action["person"]] |= dict.fromkeys(range(first, last), action)
    day, places, words = DAY // (10 * MINUTE), [], []
    for own in marks.values():
        for mark, action in own.items():
            if mark - day in own and action["chosen"] and (action["doing"], action["motive"]) == ("act", "free"):
                yesterday = (own[then]["text"] for then in own if then // day == mark // day - 1)
                places.append(own[mark - day]["place"] == action["place"])
                words.append(action["text"] in yesterday)
    shares = {"free_time_in_yesterday's_place_at_that_hour": places, "free_time_in_yesterday's_words": words}
    return {name: sum(same) / len(same) if same else None for name, same in shares.items()}
