"""The same replies give the same run."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
import scripted
from scripted import ScriptedModel, WordEmbedder, go_on, records, set_object, start, whisper, written

from townsfolk.engine.loading import load, load_mind
from townsfolk.engine.records import Walk
from townsfolk.mind.dialogue.records import Approached
from townsfolk.store.runfile import RunFile

HOURS = 28


def meddled_with(path):
    go_on(start(path), 0.25)
    whisper(path, "Felix", "Go to Heron Park tomorrow at 8 am")
    set_object(path, "Teasel Cafe:dining room:stove", "burning")
    return path


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = meddled_with(tmp_path_factory.mktemp("whole") / "run")
    go_on(path, HOURS)
    return path


@pytest.mark.parametrize("concurrency", [1, 3, 64])
def test_neither_order_of_arrival_nor_concurrency_changes_a_record(whole, tmp_path, concurrency):
    path = meddled_with(tmp_path / "run")
    go_on(path, HOURS, ScriptedModel(delays=Random(concurrency)), concurrency)
    assert records(path) == records(whole)


def test_a_day_and_then_more_equals_both_at_once(whole, tmp_path):
    path = meddled_with(tmp_path / "run")
    go_on(path, 24)
    go_on(path, HOURS)
    assert records(path) == records(whole)


def test_stopping_mid_talk_or_mid_walk_changes_nothing(whole, tmp_path):
    path, chance, begun = meddled_with(tmp_path / "run"), Random(0), scripted.at("07:00")
    moments = [record.time for kind in (Approached, Walk) for record in chance.sample(written(whole, kind), 5)]
    stops = sorted((moment - begun).total_seconds() + chance.choice([0, 1, 15, 22, 30]) for moment in moments)
    states = [go_on(path, stop / 3600) for stop in stops if 0.25 < stop / 3600 < HOURS]
    assert any(state.conversations for state in states)
    go_on(path, HOURS)
    assert records(path) == records(whole)


def test_a_mind_loaded_alone_is_the_one_in_the_town(whole):
    noon = scripted.at("12:00")
    with RunFile(whole) as run:
        for name, mind in load(run, WordEmbedder(), noon).minds.items():
            alone = load_mind(run, WordEmbedder(), name, noon)
            assert vars(alone.stream) == vars(mind.stream)
            assert (alone.plan.at(noon), alone.describe()) == (mind.plan.at(noon), mind.describe())
            assert (alone.acquaintances, alone.appointments) == (mind.acquaintances, mind.appointments)


def test_the_hash_seed_changes_nothing(whole, tmp_path):
    path = meddled_with(tmp_path / "run")
    program = f"import pathlib, sys, scripted; scripted.go_on(pathlib.Path(sys.argv[1]), {HOURS})"
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(Path(scripted.__file__).parent)}
    subprocess.run([sys.executable, "-c", program, path], env=env, check=True)
    assert records(path) == records(whole)


def test_another_seed_gives_another_history(tmp_path):
    paths = [start(tmp_path / str(seed), seed=seed) for seed in (1, 2)]
    for path in paths:
        go_on(path, 1)
    assert records(paths[0]) != records(paths[1])
