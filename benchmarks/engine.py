"""How fast the embedded model reads and writes: python benchmarks/engine.py [local:MODEL]"""

import asyncio
import random
import sys
import time
from collections.abc import Sequence

from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.models.catalog import open_embedder, open_model
from townsfolk.models.interface import Completion, LanguageModel, Request

WORDS = ("mill", "bread", "river", "letter", "garden", "market", "song", "winter", "boat", "school")
ONE_TOKEN = (Blank("ready", "Ready:", ("yes", "no")),)
STORY = (Blank("story", "Once upon a time", length=200),)


async def timed(
    model: LanguageModel, texts: Sequence[str], blanks: tuple[Blank, ...]
) -> tuple[list[Completion], float]:
    start = time.perf_counter()
    requests = [Request(Prompt("", text, blanks), 0.8, 0) for text in texts]
    return await asyncio.gather(*map(model.complete, requests)), time.perf_counter() - start


async def main(spec: str | None) -> None:
    start = time.perf_counter()
    model = open_model(spec)
    await timed(model, ["Hello."], ONE_TOKEN)
    print(f"{model.name}: first reply after {time.perf_counter() - start:.1f} s")
    print("streams  read/s  written/s  (tokens; prompts of 400 with nothing in common)")
    draw = random.Random(0)
    for streams in (1, 4, 8, 16):
        texts = [f"{' '.join(draw.choices(WORDS, k=355))}\nTell a long story with these words." for _ in range(streams)]
        read, reading = await timed(model, texts, ONE_TOKEN)
        written, writing = await timed(model, texts, STORY)  # the prompts are in the cache by now
        read_rate = sum(each.input_tokens - each.cached_tokens for each in read) / reading
        print(f"{streams:7}  {read_rate:6.0f}  {sum(each.output_tokens for each in written) / writing:9.0f}")
    await model.close()

    embedder = open_embedder()
    embedder.embed(["Hello."])
    start = time.perf_counter()
    embedder.embed([" ".join(draw.choices(WORDS, k=15)) for _ in range(200)])
    print(f"{embedder.name}: {200 / (time.perf_counter() - start):.0f} texts of 15 words a second")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if len(sys.argv) > 1 else None))
