"""How fast the embedded engine reads and writes."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from benchmarks.figures import timed
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.models.interface import Completion, LanguageModel, Request

WORDS = ("mill", "bread", "river", "letter", "garden", "market", "song", "winter", "boat", "school")  # a token each
FRAME = 45  # the tokens of a prompt that are not those words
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
        read = await _together(model, texts, ONE_TOKEN)
    with timed() as writing:
        written = await _together(model, texts, STORY)  # the prompts are in the cache by now
    uncached = sum(each.input_tokens - each.cached_tokens for each in read)
    return Rates(uncached / reading.seconds, sum(each.output_tokens for each in written) / writing.seconds)


async def _together(model: LanguageModel, texts: Sequence[str], blanks: tuple[Blank, ...]) -> list[Completion]:
    return await asyncio.gather(*(model.complete(Request(Prompt("", text, blanks), 0.8, 0)) for text in texts))
