"""Runs of every released format stay readable and resumable."""

import lzma
import sqlite3
from pathlib import Path

import pytest
from scripted import WordEmbedder, go_on, records
from store.runs import sql

from townsfolk.engine.loading import load
from townsfolk.errors import BadInput
from townsfolk.store import schema
from townsfolk.store.runfile import RunFile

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
