"""How fast a local model reads and writes."""

import asyncio
from dataclasses import dataclass
from random import Random
from time import perf_counter

from benchmarks.figures import timed
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.models.interface import LanguageModel, Request

WORDS = ("mill", "bread", "river", "letter", "garden", "market", "song", "winter", "boat", "school")  # a token each
FRAME = 25  # the tokens of a prompt that are not those words
ONE_TOKEN = (Blank("ready", "Ready:", ("yes", "no")),)
STORY = (Blank("story", "Once upon a time", length=200),)


@dataclass(frozen=True)
class Rates:
    """Tokens a second."""

    reading: float
    writing: float


async def rates(model: LanguageModel, streams: int, length: int, chance: Random) -> Rates:
    """With so many streams at once, on prompts of so many tokens that have nothing in common."""
    texts = [
        f"{' '.join(chance.choices(WORDS, k=length - FRAME))}\nTell a long story with these words."
        for _ in range(streams)
    ]
    with timed() as reading:
        read = await asyncio.gather(*(model.complete(Request(Prompt("", text, ONE_TOKEN), 0.8, 0)) for text in texts))
    uncached = sum(each.input_tokens - each.cached_tokens for each in read)

    stories = await asyncio.gather(*(_token_times(model, text) for text in texts))  # the prompts are cached by now
    full, thinning = max(times[0] for times in stories), min(times[-1] for times in stories)
    written = sum(full < time <= thinning for times in stories for time in times)  # while all of them write
    return Rates(uncached / reading.seconds, written / (thinning - full))


async def _token_times(model: LanguageModel, text: str) -> list[float]:
    times: list[float] = []
    await model.complete(Request(Prompt("", text, STORY), 0.8, 0, listen=lambda _: times.append(perf_counter())))
    return times
