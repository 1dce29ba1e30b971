"""Every file is written whole or not at all, and a killed writer leaves nothing for long."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from townsfolk.errors import BadInput
from townsfolk.files import drafts
from townsfolk.store.export import export
from townsfolk.store.runfile import RunFile
from townsfolk.web.viewer.export import export_html

resource = pytest.importorskip("resource")


@contextmanager
def little_room():
    """No file can grow past 2,000 bytes, and a write fails as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2_000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file() and "a.run" not in path.name}


@pytest.mark.parametrize("schema_there", [False, True])
def test_a_new_town_on_a_full_disk_is_absent(command, schema_there):
    if schema_there:
        Path("town.schema.json").write_text("{}")
    before = contents()
    with little_room():
        done = command("new", "--people", "30", "--out", "big.yaml")
    assert (done.code, contents()) == (2, before) and "Cannot write in" in done.err


@pytest.mark.parametrize("format", ["html", "csv"])
def test_an_export_on_a_full_disk_says_so_and_keeps_the_last_one(command, run_on, format):
    assert run_on(length="10m").code == command("export", "a.run", "--to", "out", "--format", format).code == 0
    before = contents()
    with (
        RunFile(Path("a.run")) as run,
        little_room(),
        pytest.raises(BadInput, match=r"^Cannot write in \S+: File too large.$"),
    ):
        export_html(run, Path("out")) if format == "html" else export(run, Path("out"), format)
    assert contents() == before


def test_the_next_writer_removes_a_killed_one_s_draft_and_no_living_one_s(tmp_path):
    (tmp_path / ".townsfolk-models").mkdir()
    with drafts(tmp_path) as living:
        code = (
            "import os, pathlib; from townsfolk.files import drafts\n"
            f"with drafts(pathlib.Path()) as place: (place / 'half').touch(); os.kill(os.getpid(), {signal.SIGKILL:d})"
        )
        subprocess.run([sys.executable, "-c", code], cwd=tmp_path)
        assert len(list(tmp_path.glob("*/half"))) == 1
        with drafts(tmp_path):
            assert living.is_dir() and not list(tmp_path.glob("*/half"))
    assert [path.name for path in tmp_path.iterdir()] == [".townsfolk-models"]
