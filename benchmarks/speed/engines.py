"""How fast each engine that this machine can run reads and writes, with the default model."""

import asyncio
from collections.abc import Iterator
from random import Random

from benchmarks.figures import Bench, Figure
from benchmarks.speed.rates import Rates, rates
from townsfolk.models.catalog import open_model
from townsfolk.models.local.engines.choice import usable_engines

STREAMS = (1, 8)
LENGTH = 128  # tokens: about what a town's usual prompt has that is not in the cache


def measure(bench: Bench) -> Iterator[Figure]:
    for engine in usable_engines():
        for streams, each in zip(STREAMS, asyncio.run(_rates(engine)), strict=True):
            yield Figure(f"{engine}, {streams} at once: reading", each.reading, "tokens/s")
            yield Figure(f"{engine}, {streams} at once: writing", each.writing, "tokens/s")


async def _rates(engine: str) -> list[Rates]:
    model, chance = open_model(engine=engine), Random(0)
    try:
        return [await rates(model, streams, LENGTH, chance) for streams in STREAMS]
    finally:
        await model.close()
