"""On a machine where OpenVINO cannot load."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx2
import pytest

from townsfolk.web.recording import unpack

COMMAND = [sys.executable, "-m", "townsfolk"]
REMEDY = "pip install --force-reinstall openvino-genai"


@pytest.fixture(autouse=True)
def no_engine(tmp_path, monkeypatch):
    (tmp_path / "openvino.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)


def townsfolk(*words):
    return subprocess.run([*COMMAND, *words], capture_output=True, text=True)


@contextmanager
def page(*words):
    with subprocess.Popen(
        [*COMMAND, *words, "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as shown:
        try:
            with httpx2.Client(base_url=shown.stdout.readline().strip(), timeout=60, trust_env=False) as client:
                yield client
        finally:
            shown.kill()


def test_a_run_says_what_to_do_and_blames_no_model():
    result = townsfolk("run", "pennywick", "--out", "town.db", "--for", "1h")
    assert result.returncode == 3
    assert "DLL load failed" in result.stderr and REMEDY in result.stderr
    assert "damaged" not in result.stderr and "Downloading" not in result.stderr


def test_the_demo_shows_its_recording_and_says_why_it_stops_there():
    with page("demo", "--out", "demo.db") as client:
        while (status := client.get("/api/status.json").json())["state"] == "loading":
            time.sleep(0.1)
        assert status["state"] == "paused" and REMEDY in status["detail"]
        assert client.get("/api/events.json").raise_for_status().json()


def test_what_the_error_promises_works(tmp_path):
    unpack(tmp_path / "town.db")
    for words in (["stats"], ["export", "--to", "tables"], ["fork", "--at", "07:30", "--out", "fork.db"]):
        assert townsfolk(*words, "town.db").returncode == 0
    with page("view", "town.db") as client:
        for path in ("/", "/api/town.json", "/api/events.json", "/api/minds/0.json"):
            assert client.get(path).raise_for_status().content


def test_threads_that_load_it_at_once_all_get_the_true_cause(tmp_path):
    (tmp_path / "openvino.py").write_text("import time; time.sleep(0.5); raise ImportError('DLL load failed')")
    program = """
from concurrent.futures import ThreadPoolExecutor
from townsfolk.models.catalog import open_embedder, open_model
with ThreadPoolExecutor() as pool:
    for each in [pool.submit(open_model), pool.submit(open_model), pool.submit(open_embedder().embed, ["a"])]:
        print(each.exception())
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.count(REMEDY) == 3
