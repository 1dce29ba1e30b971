"""Each command as a process of its own, on a small and a large input, with an instant model.

The large run has an instant embedder too. With the real one, that would be most of its time: see the part `scale`.
"""

import csv
import os
import pickle
import shlex
import subprocess
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml
from scripted import WordEmbedder

from benchmarks.figures import Bench, Figure, timed
from benchmarks.speed.standin import StandIn
from townsfolk.authoring.generate import ordinary_town

HEAVY = {
    *("numpy", "scipy", "numkong", "matplotlib", "pyarrow"),
    *("openvino", "openvino_genai", "tokenizers", "huggingface_hub", "pydantic_ai", "openai", "anthropic"),
    *("fastapi", "starlette", "uvicorn", "httpx2"),
}
MODEL = "--model local:stand-in"
ROOT = Path(__file__).parents[2]
ENVIRONMENT = os.environ | {
    "PYTHONPATH": os.pathsep.join(map(str, (ROOT, ROOT / "tests"))),
    "PYTHONDONTWRITEBYTECODE": "",  # modules are compiled once, as when pip installs them
}


class Size(NamedTuple):
    written: int  # the people of a town that is written, checked and drawn
    events: int
    run: int  # the people of one that is run, from 07:00 to 10:00
    embedder: WordEmbedder | None = None


SMALL, LARGE = Size(6, 2, 6), Size(5_000, 1_000, 300, WordEmbedder())


class Shell:
    def __init__(self, folder: Path, embedder: WordEmbedder | None = None) -> None:
        self.folder, self._stand_in = folder, folder / "stand-in.pickle"
        self._stand_in.write_bytes(pickle.dumps((StandIn(), embedder)))

    def seconds(self, line: str) -> float:
        with timed() as lap:
            self._python(line)
        return lap.seconds

    def libraries(self, line: str) -> set[str]:
        return {row.split("|")[-1].strip() for row in self._python(line, "-X", "importtime").splitlines()}

    def _python(self, line: str, *options: str) -> str:
        program = ["benchmarks.speed.instant", str(self._stand_in)] if MODEL in line else ["townsfolk"]
        words = [sys.executable, *options, "-m", *program, *shlex.split(line)]
        done = subprocess.run(words, cwd=self.folder, env=ENVIRONMENT, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise RuntimeError(f"townsfolk {line} failed:\n{done.stdout}{done.stderr}")
        return done.stderr


def measure(bench: Bench) -> Iterator[Figure]:
    with TemporaryDirectory(dir=bench.folder) as folder:
        yield from _two_days(Shell(Path(folder)), shlex.quote(str(bench.made_run())))
    for size in SMALL, LARGE:
        with TemporaryDirectory(dir=bench.folder) as folder:
            shell = Shell(Path(folder), size.embedder)
            for people, lines in (size.written, _writing), (size.run, _running):
                for name, line in lines(shell.folder, size):
                    yield Figure(f"{people:,} people: {name}", shell.seconds(line), "s")


def _two_days(shell: Shell, run: str) -> Iterator[Figure]:
    for name, line in ("--help", "--help"), ("stats", f"stats {run}"):
        heavy = HEAVY & shell.libraries(line)
        yield Figure(f"Two days: numeric, model and web libraries that {name} imports", len(heavy), at_most=0)
        yield Figure(f"Two days: {name}, median of 3", sorted(map(shell.seconds, [line] * 3))[1], "s", at_most=0.4)
    forks = (f"fork {run} --at '2027-03-02 12:00' --out {number}.db" for number in range(3))
    yield Figure("Two days: fork, median of 3", sorted(map(shell.seconds, forks))[1], "s", at_most=1)
    for name, line in {
        "diff": f"diff {run} 0.db",
        "export as html": f"export {run} --to replay --format html",
        "ask": f"ask {run} Maeve 'What is new?' {MODEL}",
        "resume for a minute": f"resume 0.db --for 1m {MODEL}",
        "evaluate": f"evaluate {run} --to evaluation {MODEL}",
    }.items():
        yield Figure(f"Two days: {name}", shell.seconds(line), "s")


def _writing(folder: Path, size: Size) -> Iterator[tuple[str, str]]:
    yield "new", f"new --people {size.written} --out plain.yaml"
    yield "new, from a description", f"new 'a port of {size.written} people' --out port.yaml {MODEL}"
    yield "schema", "schema"
    yield "check", "check plain.yaml"
    town = yaml.load((folder / "plain.yaml").read_bytes(), yaml.CBaseLoader)
    people, start = town["people"], datetime.fromisoformat(town["start"])
    with (folder / "people.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ([it["name"], it["age"], it["home"], "; ".join(it["about"]), "soup"] for it in people)
        csv.writer(file).writerows([["name", "age", "home", "about", "favourite food"], *rows])
    events = [
        {"at": str(start + timedelta(minutes=n)), "whisper": "Go out", "to": people[n % len(people)]["name"]}
        for n in range(size.events)
    ]
    _save(folder / "sheet.yaml", town | {"people": "people.csv", "events": events})
    yield f"check, with a CSV file and {size.events:,} events", "check sheet.yaml"
    yield "map", "map plain.yaml --out map.tmj"
    _save(folder / "drawn.yaml", town | {"map": "map.tmj"})
    yield "check, with that map", "check drawn.yaml"


def _running(folder: Path, size: Size) -> Iterator[tuple[str, str]]:
    town = yaml.load(ordinary_town(size.run, 0), yaml.CBaseLoader)
    news = {"at": "2027-03-01 07:30", "hear": "The bridge is closed", "from": "the radio", "to": "20%"}
    measure = {"name": "bridge", "question": "Have you heard about the bridge?", "keywords": ["bridge"]}
    _save(folder / "town.yaml", town | {"events": [news], "measure": [measure]})
    name, home = (shlex.quote(town["people"][0][key]) for key in ("name", "home"))
    yield "run for 3 hours", f"run town.yaml --out run.db --for 3h {MODEL}"
    yield "stats", "stats run.db"
    yield "fork", "fork run.db --at 09:00 --out fork.db"
    yield "whisper", f"whisper fork.db {name} 'Go for a walk'"
    yield "set", f"set fork.db {home}:kitchen:stove burning"
    yield "resume for a minute", f"resume fork.db --for 1m {MODEL}"
    yield "diff", "diff run.db fork.db"
    yield "verify", "verify run.db"
    yield "ask", f"ask run.db {name} 'What is new?' {MODEL}"
    for format in "jsonl", "csv", *["parquet"] * bool(find_spec("pyarrow")), "html":
        yield f"export as {format}", f"export run.db --to {format} --format {format}"
    yield "evaluate", f"evaluate run.db --to evaluation {MODEL}"
    if find_spec("trueskillthroughtime"):
        yield "rank", f"rank evaluation --judge {MODEL}"
    arms = {"control": {}, "told": {"events": [news | {"at": "2027-03-01 07:45", "hear": "The bridge is open"}]}}
    survey = [{"question": "How safe is the bridge?", "scale": [1, 5]}]
    study = {"town": "town.yaml", "for": "1h", "seeds": [1, 2], "arms": arms, "survey": survey}
    _save(folder / "study.yaml", study)
    yield "study --dry-run", f"study study.yaml --dry-run {MODEL}"
    yield "study of 2 arms and 2 seeds, for an hour", f"study study.yaml --to study {MODEL}"


def _save(path: Path, data: object) -> None:
    path.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
