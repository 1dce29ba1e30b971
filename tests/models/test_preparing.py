import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from townsfolk.errors import BadInput, Paused
from townsfolk.models.catalog import open_model, prepare
from townsfolk.models.local import cache

SMALL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"

# Loaded by every Python process that the program starts: records and blocks all use of the network.
WATCH = """
import os, sys

def watch(event, args):
    if event.startswith("socket.") and not (event == "socket.__new__" or event == "socket.bind"):
        with open(os.environ["NETWORK_LOG"], "a") as log:
            print(event, file=log)
        raise OSError("no network in this test")

sys.addaudithook(watch)
open(os.environ["NETWORK_LOG"] + f".{os.getpid()}", "w").close()
"""
USE = """
import asyncio, sys
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.models.catalog import open_embedder, open_model
from townsfolk.models.interface import Request

model = open_model(sys.argv[1])
print(asyncio.run(model.complete(Request(Prompt("", "Hello!", (Blank("reply", "Well,"),)), 0, 0))).text)
open_embedder().embed(["hello"])
"""


def run_offline(folder: Path, program: str, *args: str, **env: str) -> subprocess.CompletedProcess[str]:
    """As a user would: an empty home, and nothing that says CI."""
    (folder / "home").mkdir()
    (folder / "sitecustomize.py").write_text(WATCH)
    home = dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(folder / "home"))
    system = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    env |= home | system | {"PYTHONPATH": str(folder), "NETWORK_LOG": str(folder / "network")}
    return subprocess.run([sys.executable, "-c", program, *args], env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def classroom(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return prepare(SMALL, tmp_path_factory.mktemp("classroom"))


@pytest.mark.parametrize("by_path", [False, True])
def test_a_prepared_folder_needs_no_network_and_nothing_is_written(
    classroom: Path, tmp_path: Path, by_path: bool
) -> None:
    before = {path: path.stat().st_mtime_ns for path in classroom.rglob("*")}
    result = run_offline(tmp_path, USE, f"local:{classroom}" if by_path else SMALL, TOWNSFOLK_MODELS=str(classroom))
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout)["reply"]
    assert len(list(tmp_path.glob("network.*"))) == 2, "the program and its worker were both watched"
    assert not (tmp_path / "network").exists()
    assert not list((tmp_path / "home").iterdir())
    assert before == {path: path.stat().st_mtime_ns for path in classroom.rglob("*")}
    assert len(list(classroom.glob("*/CREDIT.txt"))) == 2


def test_first_use_without_a_network_says_what_to_do(tmp_path: Path) -> None:
    assert "Paused: Could not download" in run_offline(tmp_path, USE, SMALL).stderr


def test_the_catalog_is_light(tmp_path: Path) -> None:
    program = "import sys, townsfolk.models.catalog as c; c.open_embedder().name; print(*sys.modules)"
    modules = set(run_offline(tmp_path, program).stdout.split())
    assert modules and not modules & {"openvino", "huggingface_hub", "tokenizers"}


@pytest.mark.parametrize("spec", ["", "local:", "someone:something", "local:/no/such/folder"])
def test_an_unknown_model_is_refused(spec: str) -> None:
    with pytest.raises(BadInput):
        open_model(spec)


def test_another_architecture_is_refused(tmp_path: Path) -> None:
    (tmp_path / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(BadInput, match="architecture is gpt2"):
        open_model(f"local:{tmp_path}")


def test_a_damaged_model_names_its_folder(classroom: Path, tmp_path: Path) -> None:
    [folder] = classroom.glob("Hugging*")
    shutil.copy(folder / cache.LABEL, tmp_path)
    with pytest.raises(Paused, match="cannot load"):
        open_model(f"local:{tmp_path}")


def test_a_folder_is_made_once_and_whole(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(cache, "root", lambda: tmp_path)
    made = []

    def make(draft: Path) -> None:
        cache.Label("model", "1").write(draft)
        made.append(draft)
        if len(made) == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.find("model", make)
    assert not list(tmp_path.glob(f"*/{cache.LABEL}"))
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(cache.find, ["model"] * 4, [make] * 4)) == {tmp_path / "model"}
    assert len(made) == 2
