"""Between a run file and a town's state. Opening a run applies its records; it never runs anything again."""

from datetime import datetime
from pathlib import Path

from pydantic import TypeAdapter

from townsfolk.clock import MINUTE, SECOND
from townsfolk.engine.state import State
from townsfolk.errors import BadInput
from townsfolk.mind.meaning import Embedder, Meanings
from townsfolk.mind.mind import Commons
from townsfolk.mind.record import Record
from townsfolk.mind.settings import Settings
from townsfolk.store.runfile import Row, RunFile
from townsfolk.towns.layout import lay_out
from townsfolk.towns.schema import Town
from townsfolk.world.map import Map
from townsfolk.world.world import World

PRELUDE = MINUTE  # before the start, for people's first thoughts


def create(path: Path, town: Town, until: datetime, embedder: Embedder, settings: Settings, seed: int) -> RunFile:
    facts = {
        "town": town.model_dump(mode="json"),
        "map": TypeAdapter(Map).dump_python(lay_out(town), mode="json"),
        "settings": settings.model_dump(mode="json"),
        "seed": seed,
        "embedder": embedder.name,
        "start": town.start,
        "clock": town.start - PRELUDE - SECOND,
        "until": until,
        "forks": [],
    }
    return RunFile.create(path, facts)


def load(run: RunFile, embedder: Embedder, at: datetime) -> State:
    """The town as it stood at a moment."""
    if run.fact("embedder") != embedder.name:
        raise BadInput(f"{run.path} was made with the embedder {run.fact('embedder')}, and this is {embedder.name}.")
    commons = Commons(Meanings(embedder, run.vectors()), Settings(**run.fact("settings")), run.fact("seed"))
    state = State(Town.model_validate(run.fact("town")), world_of(run), commons)
    for time, person, kind, data in run.rows(at):
        state.apply(Record.kinds[kind].load({"time": time, "person": person, **data}))
    state.take_timers(at)
    return state


def world_of(run: RunFile) -> World:
    return World(TypeAdapter(Map).validate_python(run.fact("map")))


def row_of(record: Record) -> Row:
    data = record.dump()
    return Row(data.pop("time"), data.pop("person"), type(record).__name__, data)
