"""Runs of every released format stay readable and resumable."""

import asyncio
import lzma
import sqlite3
from datetime import datetime
from pathlib import Path

import pytest
from scripted import Director, WordEmbedder, go_on, records, written
from store.runs import sql

from townsfolk.clock import HOUR
from townsfolk.engine.engine import Engine
from townsfolk.engine.loading import load
from townsfolk.errors import BadInput
from townsfolk.mind.prompt import Prompt
from townsfolk.mind.records import Asked, Settled
from townsfolk.mind.thought import Outdated, thought_of
from townsfolk.store import schema
from townsfolk.store.runfile import RunFile
from townsfolk.web import recording

LATEST = len(schema.RUN.migrations)


@pytest.mark.parametrize("format", range(1, LATEST + 1))
def test_the_kept_run_is_opened_exported_and_resumed(format, townsfolk, tmp_path):
    path = tmp_path / "kept.db"
    path.write_bytes(lzma.decompress(Path(__file__).with_name(f"format-{format}.db.xz").read_bytes()))
    with RunFile(path) as file:
        talks = set(load(file, WordEmbedder(), file.moment("clock")).conversations)
    before = records(path)
    assert talks
    assert townsfolk("stats", path).code == townsfolk("export", path, "--to", tmp_path).code == 0
    assert "footbridge must be mended" in (tmp_path / "memories.jsonl").read_text("utf-8")
    assert townsfolk("resume", path, "--for", "2h").code == 0
    after = records(path)
    assert after[: len(before)] == before
    assert talks <= {row.data["conversation"] for row in after if row.kind == "Parted"}


def test_an_older_file_is_migrated_by_writing_and_not_by_reading(run, monkeypatch):
    before, rows = run.read_bytes(), records(run)
    monkeypatch.setattr(
        schema.RUN, "migrations", (*schema.RUN.migrations, "ALTER TABLE sittings ADD note TEXT DEFAULT 'new'")
    )
    with RunFile(run) as file:
        assert file.db.execute("SELECT note FROM sittings").fetchall() == [("new",)]
    assert run.read_bytes() == before
    go_on(run, 4)
    assert sql(run, "PRAGMA user_version") == [(LATEST + 1,)]
    assert records(run)[: len(rows)] == rows
    monkeypatch.undo()
    with pytest.raises(BadInput, match="newer townsfolk"):
        RunFile(run)


def test_a_migration_that_fails_changes_nothing(run, monkeypatch):
    before = run.read_bytes()
    monkeypatch.setattr(
        schema.RUN, "migrations", (*schema.RUN.migrations, "DROP TABLE records", "SELECT * FROM nowhere")
    )
    with pytest.raises(sqlite3.OperationalError):
        schema.RUN.migrate(db := sqlite3.connect(run))
    db.close()
    assert run.read_bytes() == before


def test_a_reader_of_an_older_file_sees_it_go_on(tmp_path):
    path = tmp_path / "kept.db"
    path.write_bytes(lzma.decompress(Path(__file__).with_name("format-1.db.xz").read_bytes()))
    with RunFile(path) as reader:
        before = reader.moment("clock")
        go_on(path, 13)
        assert reader.moment("clock") > before


@pytest.mark.parametrize(
    "kept", [Path(__file__).with_name("format-1.db.xz"), recording.BUNDLED], ids=lambda it: it.name
)
def test_an_old_run_goes_on_with_its_secrets_kept_and_its_outdated_thoughts_stale(kept, tmp_path):
    (path := tmp_path / "kept.db").write_bytes(lzma.decompress(kept.read_bytes()))
    model, embedder = Director(), WordEmbedder()
    with RunFile(path) as file:
        embedder.name, clock = file.fact("embedder"), file.moment("clock")
        model.state = state = (engine := Engine(file, model, embedder)).state
        outdated = {id for id, asked in state.pending.items() if isinstance(thought_of(asked), Outdated)}
        private = {name: set(mind.stream.secret) for name, mind in state.minds.items()}
        talks, awake = set(state.conversations), set(state.awake)
        asyncio.run(engine.run(clock + HOUR))
    outcomes = {it.thought: it.outcome for it in written(path, Settled)}
    assert {outcomes[id] for id in outdated - state.pending.keys()} <= {"stale"}
    assert outdated - state.pending.keys() or kept == recording.BUNDLED
    assert talks.isdisjoint(state.conversations)
    assert all(private[name] <= mind.stream.secret for name, mind in state.minds.items())
    assert all(state.minds[name].seeds_read for name in awake & state.awake.keys())


@pytest.mark.parametrize(
    "purpose",
    [
        "character",
        "day_plan",
        "discretion",
        "doubt",
        "eagerness",
        "gist",
        "impulse",
        "invitation",
        "line",
        "retort",
        "steps",
        "translation",
    ],
)
def test_a_thought_of_a_kind_that_has_gone_or_changed_is_outdated(purpose):
    asked = Asked(datetime.min, "Ann", 1, purpose, datetime.min, {"anything": 1}, Prompt("", "", ()))
    assert isinstance(thought_of(asked), Outdated)
