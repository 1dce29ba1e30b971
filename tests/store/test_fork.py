"""`fork`, `diff` and `verify`."""

import json
from datetime import timedelta
from random import Random

import pytest
from scripted import ScriptedModel, go_on, records, start
from store.runs import HOURS, first, names, sql

from townsfolk.store.fork import fork
from townsfolk.store.runfile import RunFile

PENDING = """SELECT * FROM attempts WHERE thought NOT IN
    (SELECT json_extract(data, '$.thought') FROM records WHERE kind = 'Settled')"""


def forked(source, at, path, seed=None):
    with RunFile(source) as file:
        fork(file, at, path, seed)
    return path


@pytest.mark.parametrize(
    ("kind", "fields", "seconds"), [("Walk", {}, 0), ("Action", {"doing": "walk"}, 3), ("Utterance", {}, 1)]
)
def test_a_fork_resumed_equals_the_original(morning, tmp_path, kind, fields, seconds):
    at = first(morning, kind, **fields) + timedelta(seconds=seconds)
    path = forked(morning, at, tmp_path / "fork.db")
    assert records(path) == [row for row in records(morning) if row.time <= at.isoformat()]
    go_on(path, 3)
    assert records(path) == records(morning)
    for query in ("SELECT count(*) FROM attempts", "SELECT * FROM embeddings ORDER BY text"):
        assert sql(path, query) == sql(morning, query)
    assert names(tmp_path) == ["fork.db"]


@pytest.mark.parametrize(
    ("seed", "model", "kept"),
    [(None, "scripted", True), (0, "scripted", True), (1, "scripted", False), (0, "b", False)],
)
def test_pending_replies_are_kept_only_for_the_same_seed_and_model(morning, tmp_path, seed, model, kept):
    at = first(morning, "Approached")
    pending = {row[:3] for row in sql(forked(morning, at, tmp_path / "plain.db"), PENDING)}
    path, other = forked(morning, at, tmp_path / "fork.db", seed), ScriptedModel()
    other.name = model
    go_on(path, 3, other)
    query = "SELECT id, thought, sitting FROM attempts WHERE sitting = 1"
    assert pending and pending & set(sql(path, query)) == (pending if kept else set())
    assert (records(path) == records(morning)) == (seed != 1)


def test_a_fork_holds_nothing_from_after_its_moment(run, townsfolk, tmp_path):
    townsfolk("whisper", run, "Nadia", "You buried the xylophone")
    go_on(run, 4)
    townsfolk("whisper", run, "Nadia", "You sold the xylophone")
    assert townsfolk("fork", run, "--at", "10:00", "--out", tmp_path / "fork.db").code == 0
    assert b"xylophone" not in (tmp_path / "fork.db").read_bytes()


def test_a_fork_never_overwrites_and_stays_within_the_run(run, townsfolk, tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    for at, out in [("9:00", notes), ("9:00", run), ("6:00", "new"), ("10:01", "new"), ("9:00", "no/folder")]:
        assert townsfolk("fork", run, "--at", at, "--out", tmp_path / out).code == 2
    assert notes.read_text() == "mine"
    assert names(tmp_path) == ["notes", "run.db"]


def test_diff_names_who_differs_and_from_when(unbroken, run, townsfolk):
    same = townsfolk("diff", run, unbroken)
    assert "No difference" in same.out and "goes on to 2027-03-02 01:00" in same.out
    townsfolk("whisper", run, "Greta", "The footbridge has collapsed")
    go_on(run, 3 + 2 / 3600)
    differences = json.loads(townsfolk("diff", unbroken, run, "--json").out)["differences"]
    assert {(d["person"], d["since"]) for d in differences} == {("Greta Lindqvist", "2027-03-01T10:00:01")}
    assert "footbridge" in townsfolk("diff", unbroken, run).out


def test_diff_covers_doing_saying_and_knowing(morning, townsfolk, tmp_path):
    townsfolk("fork", morning, "--at", "07:01", "--seed", 5, "--out", path := tmp_path / "fork.db")
    go_on(path, 3)
    differences = json.loads(townsfolk("diff", morning, path, "--json").out)["differences"]
    assert {d["aspect"] for d in differences} == {"did", "said", "knew"}
    assert differences[0]["since"] > "2027-03-01T07:01:00"


def test_verify_replays_inputs_forks_and_bad_replies_with_no_model(run, townsfolk, tmp_path, monkeypatch):
    townsfolk("whisper", run, "Greta", "Go to Heron Park at noon")
    townsfolk("set", run, "Okafor house:kitchen:stove", "burning")
    go_on(run, 4, ScriptedModel(lambda prompt, blank, chance: " " if chance.random() < 0.2 else None))
    townsfolk("fork", run, "--at", "10:40", "--seed", 1, "--out", child := tmp_path / "child.db")
    townsfolk("whisper", child, "Felix", "Look under the sink")
    go_on(child, 5)
    townsfolk("fork", child, "--at", "11:20", "--seed", 2, "--out", grandchild := tmp_path / "grandchild.db")
    go_on(grandchild, 6)
    monkeypatch.delattr(ScriptedModel, "complete")
    for path in (run, grandchild, start(tmp_path / "unstarted.db")):
        before, result = path.read_bytes(), townsfolk("verify", path)
        assert (result.code, f"all {len(records(path)):,} records" in result.out) == (0, True), result
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("tampering", "named"),
    [
        ("UPDATE records SET data = json_set(data, '$.text', 'Forged') WHERE kind = 'Utterance'", "Forged"),
        ("DELETE FROM records WHERE kind = 'Recalled'", "'s Recalled at 2027-03-01"),
        ("DELETE FROM attempts WHERE thought = 20", "no usable reply"),
        ("INSERT INTO records VALUES (1e6, '2027-03-01T10:00:00', 'Felix Okafor', 'Reflected', '{}')", "nothing more"),
    ],
)
def test_verify_names_the_first_difference(run, townsfolk, tampering, named):
    sql(run, tampering)
    result = townsfolk("verify", run)
    assert (result.code, named in result.out, "made by" in result.out) == (1, True, False), result
    sql(run, "UPDATE sittings SET version = '0.0.0'")
    assert "made by townsfolk 0.0.0" in townsfolk("verify", run).out


@pytest.mark.parametrize("concurrency", [1, 32])
def test_concurrency_delays_and_a_stop_halfway_change_nothing(unbroken, tmp_path, concurrency):
    path = start(tmp_path / "run.db")
    for hours in (HOURS / 2, HOURS):
        go_on(path, hours, ScriptedModel(delays=Random(concurrency)), concurrency)
    assert records(path) == records(unbroken)
