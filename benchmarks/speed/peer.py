"""The embedded engine against the same weights behind llama.cpp's server, on the same recorded prompts.

It takes the `llama-server` on PATH, which should be built for this processor. A build without its vector
instructions, as conda-forge's is, flatters us.
"""

import asyncio
import shutil
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Bench, Figure, timed
from benchmarks.speed.llama_cpp import Cued, serving, write_q8
from benchmarks.speed.standin import exchanges
from townsfolk.mind.prompt import Blank
from townsfolk.mind.settings import Settings
from townsfolk.models.catalog import DEFAULT_MODEL, open_model
from townsfolk.models.interface import Completion, LanguageModel, Request
from townsfolk.runner.replies import read_reply
from townsfolk.store.runfile import RunFile
from townsfolk.web.recording import unpack

REPO = DEFAULT_MODEL.removeprefix("local:")
PROMPTS = 24  # timed, after as many again that are only read: a cold cache costs the peer more than it costs us
SLOTS = (4, 8)  # with more, it reads the same prefix into more of them
OPTIONS = ("--flash-attn", "on", "--kv-unified")
GLANCE = (Blank("ready", "Ready:", ("yes", "no")),)


def measure(bench: Bench) -> Iterator[Figure]:
    if not shutil.which("llama-server"):
        yield Figure("There is no llama-server on PATH", "skipped")
        return
    weights, log = bench.folder / f"{Path(REPO).name}-Q8_0.gguf", bench.folder / "llama-server.log"
    if not weights.exists():
        write_q8(REPO, weights)
    requests, engine = _sample(bench.run), open_model(f"local:{REPO}")
    yield Figure(f"Prompts in a row, from {'the run' if bench.run.exists() else 'the recording'}", PROMPTS)
    ours = yield from _trial("Embedded", engine, requests, engine.concurrency)
    cued = {}
    for slots in SLOTS:
        with serving(weights, slots, OPTIONS, log) as url:
            cued[slots] = yield from _trial(f"llama.cpp, {slots} slots, our cues", Cued(REPO, url), requests, slots)
    slots = min(cued, key=cued.get)
    with serving(weights, slots, OPTIONS, log) as url:
        remote = open_model("openai:peer", f"{url}/v1", timeout=3600)
        chat = yield from _trial(f"llama.cpp, {slots} slots, as --model", remote, requests, slots)
    yield Figure("Our speed over llama.cpp's as --model", chat / ours, "times")
    yield Figure("Our speed over llama.cpp's at its fastest", min(chat, cued[slots]) / ours, "times", at_least=2)


def _sample(path: Path) -> list[Request]:
    """The stretch of calls whose purposes are most like the whole run's, after those that warm the cache."""
    with TemporaryDirectory() as folder:
        if not path.exists():
            unpack(path := Path(folder, "recording.db"))
        with RunFile(path) as run:
            calls = [asked for asked, _ in exchanges(run)]
    whole = Counter(each.purpose for each in calls)

    def similarity(first: int) -> float:
        counts = Counter(each.purpose for each in calls[first : first + PROMPTS])
        return sum(min(count / PROMPTS, whole[purpose] / len(calls)) for purpose, count in counts.items())

    first, temperature = max(range(PROMPTS, len(calls)), key=similarity), Settings().temperature
    warming = [Request(replace(each.prompt, blanks=GLANCE), 0, 0) for each in calls[first - PROMPTS : first]]
    return warming + [
        Request(each.prompt, temperature * each.prompt.creative, each.id) for each in calls[first:][:PROMPTS]
    ]


def _trial(name: str, model: LanguageModel, requests: list[Request], at_once: int) -> Generator[Figure, None, float]:
    replies, seconds = asyncio.run(_answer(model, requests, at_once))
    usable = [
        read_reply(reply.text, request.prompt) for reply, request in zip(replies, requests[PROMPTS:], strict=True)
    ]
    yield Figure(f"{name}: usable replies", sum(map(bool, usable)))
    yield Figure(f"{name}: read afresh", sum(each.input_tokens - each.cached_tokens for each in replies), "tokens")
    yield Figure(f"{name}: written", sum(each.output_tokens for each in replies), "tokens")
    yield Figure(f"{name}: time", seconds, "s")
    return seconds


async def _answer(model: LanguageModel, requests: list[Request], at_once: int) -> tuple[list[Completion], float]:
    room = asyncio.Semaphore(at_once)  # with more in flight than slots, a form would lose its slot between blanks

    async def answer(request: Request) -> Completion:
        async with room:
            return await model.complete(request)

    try:
        await asyncio.gather(*map(answer, requests[:PROMPTS]))
        with timed() as lap:
            replies = await asyncio.gather(*map(answer, requests[PROMPTS:]))
    finally:
        await model.close()
    return replies, lap.seconds
