"""A town that a program runs, steps, watches and queries. Its run file is the same as the command line's."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Self

from townsfolk.api import checks
from townsfolk.api.checks import LONGEST_LINE, Moment
from townsfolk.api.mind import VISITOR
from townsfolk.api.plugins import Model, OwnEmbedder, embedder_for, model_for
from townsfolk.api.values import Answer, Memory
from townsfolk.engine import inputs, interview, loading
from townsfolk.engine.engine import Engine
from townsfolk.engine.records import Action
from townsfolk.engine.state import State
from townsfolk.errors import BadInput
from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.interview.interview import Interview
from townsfolk.mind.memory.retrieval import Score
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.settings import Settings
from townsfolk.models.catalog import is_embedded, settings_for
from townsfolk.store import fork, stats, tables
from townsfolk.store.runfile import RunFile
from townsfolk.text.sentences import one_line
from townsfolk.towns.load import load_town
from townsfolk.towns.person_names import PersonNames
from townsfolk.towns.schema import Town
from townsfolk.world.names import Names

Where = str | PathLike[str]


@dataclass(frozen=True, slots=True)
class Step:
    """What happened in one instant. It is true if anything did."""

    time: datetime
    actions: tuple[Action, ...]
    lines: tuple[Utterance, ...]
    memories: tuple[MemoryRecord, ...]

    def __bool__(self) -> bool:
        return bool(self.actions or self.lines or self.memories)


class Simulation:
    """Every instant is saved as it happens, so a run can be stopped anywhere and opened again."""

    def __init__(
        self, path: Where, *, model: Model = None, embedder: OwnEmbedder | str | None = None, score: Score | None = None
    ) -> None:
        self._file, self._model, self._score = RunFile(Path(path).expanduser()), model, score
        self.path, self.start = self._file.path, self._file.moment("start")
        self._embedder = embedder_for(embedder, saved=self._file.fact("embedder"))
        with self._file.snapshot():
            self._roll = PersonNames(self.people)
        self._engine: Engine | None = None
        self._loop: asyncio.AbstractEventLoop | None = None  # the engine's
        self._loaded: tuple[datetime, State] | None = None
        self._stepping = False

    @classmethod
    def create(
        cls,
        town: Where | Town,
        path: Where,
        *,
        seed: int = 0,
        settings: Settings | None = None,
        model: Model = None,
        embedder: OwnEmbedder | str | None = None,
        score: Score | None = None,
    ) -> Self:
        """A new run of a town file, or of a bundled town. It never replaces a file."""
        town = town if isinstance(town, Town) else load_town(fspath(town))
        chosen, settings = embedder_for(embedder, town.language), settings_for(model, settings)
        loading.create(Path(path).expanduser(), town, town.start, chosen, settings, seed).close()
        return cls(path, model=model, embedder=chosen, score=score)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._stop()
        self._file.close()

    @property
    def now(self) -> datetime:
        return max(self._file.moment("clock"), self.start)

    @property
    def people(self) -> list[str]:
        return [person["name"] for person in self._file.fact("town")["people"]]

    async def run(self, length: timedelta | str | None = None, *, until: Moment | None = None) -> None:
        async for _ in self.watch(length, until=until):
            pass

    async def watch(self, length: timedelta | str | None = None, *, until: Moment | None = None) -> AsyncIterator[Step]:
        """Run, and yield each instant in which something happens. The town stands still while it is looked at."""
        if until is not None and length is None:
            end = checks.moment(until)
        elif length is not None and until is None:
            end = checks.moment(self.now + checks.length(length))
        else:
            raise BadInput("Say how long to run: either a length, or until=.")
        if end < self.now:
            raise BadInput(f"That ends at {end}, but the town is already at {self.now}. To go back, fork it.")
        (await self._ready()).file.set_fact("until", end)
        while (engine := await self._ready()).clock < end:
            if step := await self._advance(engine, end):
                yield step

    async def step(self) -> Step:
        """Run to the next instant in which something happens."""
        while not (step := await self._advance(await self._ready(), datetime.max)):
            pass
        self._file.set_fact("until", max(self._file.moment("until"), step.time))
        return step

    def doing(self, name: str, *, at: Moment | None = None) -> Action | None:
        """What someone is doing, and where. None before the town has started."""
        return self._state(at)[1].bodies[self._roll.find(name)].action

    def memories(self, name: str, *, at: Moment | None = None) -> list[Memory]:
        stream = self._mind(name, at)[1].stream
        return [Memory.of(stream, id) for id in stream.rows]

    def recall(self, name: str, query: str, *, at: Moment | None = None, k: int = 10) -> list[Memory]:
        """What would come to someone's mind. It changes nothing."""
        now, mind = self._mind(name, at)
        return [Memory.of(mind.stream, id) for id in mind.recall(checks.prose(query, "query"), now, max(k, 0))]

    async def interview(self, name: str, question: str, *, at: Moment | None = None, role: str = VISITOR) -> Answer:
        """Ask someone a question. They keep no memory of it."""
        model, (now, mind) = await model_for(self._chosen_model()), self._mind(name, at)
        thought = Interview.of(mind, one_line(question, "question", LONGEST_LINE), checks.name(role), now)
        return Answer(await interview.interview(self.path, mind, thought, now, model), memories=thought.evidence)

    def table(self, name: str) -> list[dict[str, Any]]:
        """The rows of one of the tables that `townsfolk export` writes."""
        with self._file.snapshot():
            return list(tables.table(self._file, Names("table", tables.QUERIES).find(name)))

    def stats(self) -> dict[str, Any]:
        if self._engine:
            self._engine.ledger.clock_in()
        with self._file.snapshot():
            return stats.stats(self._file)

    def whisper(self, name: str, text: str) -> None:
        """Be someone's inner voice, from the next instant."""
        inputs.submit(self._file, inputs.WhisperInput(name, text))

    def set(self, address: str, state: str) -> None:
        """Change the state of a 'PLACE:ROOM:OBJECT', from the next instant."""
        inputs.submit(self._file, inputs.ObjectInput(address, state))

    def fork(self, path: Where, *, at: Moment | None = None, seed: int | None = None) -> "Simulation":
        """A new run with the same history up to a moment."""
        fork.fork(self._file, self.now if at is None else checks.moment(at), Path(path).expanduser(), seed)
        return Simulation(path, model=self._model, embedder=self._embedder, score=self._score)

    async def _ready(self) -> Engine:
        if self._engine is None or self._loop is not asyncio.get_running_loop():
            model = await model_for(self._chosen_model())
            self._stop()
            self._engine = Engine(self._file, model, self._embedder, score=self._score)
            self._loop = asyncio.get_running_loop()
        return self._engine

    async def _advance(self, engine: Engine, until: datetime) -> Step:
        if self._stepping:
            raise BadInput(f"{self.path} is running already. Wait for that, or cancel it.")
        self._stepping = True
        try:
            await asyncio.sleep(0)
            records = await engine.step(until)
        except BaseException:
            self._stop()  # the file is whole, and a new engine goes on from it
            raise
        finally:
            self._stepping = False
        return Step(
            engine.clock,
            tuple(record for record in records if isinstance(record, Action)),
            tuple(record for record in records if isinstance(record, Utterance)),
            tuple(record for record in records if isinstance(record, MemoryRecord)),
        )

    def _stop(self) -> None:
        if engine := self._engine:
            self._engine = None
            engine.stop()

    def _chosen_model(self) -> Model:
        """The run's own model, unless another was given. A run file can choose none but our own two."""
        if self._model is not None:
            return self._model
        if (last := self._file.last_model()) and not is_embedded(last):
            raise BadInput(f"{self.path} was not last run on the embedded model. Say which to use, with model=.")
        return last

    def _state(self, at: Moment | None) -> tuple[datetime, State]:
        now = self.now if at is None else checks.moment(at)
        if not self.start <= now <= self.now:
            raise BadInput(f"{now} is outside the run, which goes from {self.start} to {self.now}.")
        moment = min(now, self._file.moment("clock"))
        if self._engine and self._engine.clock == moment:
            return now, self._engine.state
        if self._loaded is None or self._loaded[0] != moment:
            self._loaded = moment, loading.load(self._file, self._embedder, moment, self._score)
        return now, self._loaded[1]

    def _mind(self, name: str, at: Moment | None) -> tuple[datetime, Agent]:
        now, state = self._state(at)
        return now, state.minds[self._roll.find(name)]
