"""How many replies a day waits for in turn, on an endpoint with a fixed latency that takes any number at once."""

import asyncio
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mock_server import Call, MockServer
from scripted import WordEmbedder

from benchmarks.figures import Bench, Figure, timed
from benchmarks.speed.standin import StandIn, town_of
from townsfolk.clock import DAY
from townsfolk.engine.engine import Engine
from townsfolk.engine.loading import create
from townsfolk.mind.memory.embeddings import Embedder
from townsfolk.mind.settings import Settings
from townsfolk.models.catalog import open_embedder, open_model
from townsfolk.models.interface import Completion, LanguageModel, Request
from townsfolk.models.remote import wording
from townsfolk.models.remote.model import MOST_AT_ONCE
from townsfolk.store.runfile import RunFile
from townsfolk.store.stats import stats
from townsfolk.towns.load import load_town
from townsfolk.towns.schema import Town

LATENCY = 0.25  # seconds, over HTTP
QUIET = 8  # turns of the event loop in which nothing happens, after which the town must be waiting


class Rounds(StandIn):
    """Holds every reply until the town can go no further, and then gives them all. That is one latency."""

    concurrency = MOST_AT_ONCE

    def __init__(self) -> None:
        super().__init__()
        self.count, self._stirred, self._round = 0, False, asyncio.Event()
        self._ending: asyncio.Task[None] | None = None

    async def complete(self, request: Request) -> Completion:
        self._ending = self._ending or asyncio.create_task(self._end_round())
        self.stir()
        await self._round.wait()
        return await super().complete(request)

    def stir(self, *_: object) -> None:
        self._stirred = True

    async def _end_round(self) -> None:
        while self._stirred:
            self._stirred = False
            for _ in range(QUIET):
                await asyncio.sleep(0)
        self._round.set()
        self.count, self._round, self._ending = self.count + 1, asyncio.Event(), None


def measure(bench: Bench) -> Iterator[Figure]:
    for people, most in ((25, 350), (250, 700)):
        told = _live(town_of(people), 1, model := Rounds(), WordEmbedder())
        yield Figure(f"Latencies in a day of {people} people", model.count, at_most=most)
        yield Figure("  conversations a person", 2 * told["life"]["conversations"] / people, at_least=4)
        yield Figure("  calls a person", told["calls"] / people)
    yield Figure(f"A day of 25 people over HTTP, by default: wall time over {LATENCY} s", _over_http(), at_most=350)

    scripted, real = _live(load_town("harrowmere"), 2, StandIn(), open_embedder()), None
    if bench.run.exists():
        with RunFile(bench.run) as run:
            real = stats(run)
    yield Figure("Calls a person a day in Harrowmere", "stand-in", "real" if real else "")
    for purpose in (*(real or scripted)["purposes"], "all"):
        yield Figure(f"  {purpose}", _daily(scripted, purpose), _daily(real, purpose) if real else "")


def _daily(told: dict[str, Any], purpose: str) -> str:
    calls = (told if purpose == "all" else told["purposes"].get(purpose, {})).get("calls", 0)
    return f"{calls / told['people'] / told['game_hours'] * 24:.1f}"


def _over_http() -> float:
    """Through the remote back end and the real embedder, so that our own time counts too."""
    town, standin, requests = town_of(25), StandIn(), {}

    def answer(call: Call) -> object:
        time.sleep(LATENCY)
        request = requests[call.text]
        return call.say(standin.reply(request.prompt, request.seed))

    with MockServer() as server:
        server.behave, model = answer, open_model("openai:stand-in", server.url)
        complete = model.complete

        async def noted(request: Request) -> Completion:
            requests[wording.chat(request.prompt)[-1].text] = request
            return await complete(request)

        model.complete = noted
        with timed() as lap:
            _live(town, 1, model, open_embedder())
    return lap.seconds / LATENCY


def _live(town: Town, days: int, model: LanguageModel, embedder: Embedder) -> dict[str, Any]:
    async def live(run: RunFile) -> None:
        await Engine(run, model, embedder).run(run.moment("until"), getattr(model, "stir", lambda *_: None))
        await model.close()

    with (
        TemporaryDirectory() as folder,
        create(Path(folder, "run.db"), town, town.start + days * DAY, embedder, Settings(), 0) as run,
    ):
        asyncio.run(live(run))
        return stats(run)
