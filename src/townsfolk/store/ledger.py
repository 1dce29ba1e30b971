"""The ledger of model work: each sitting at a run, and every reply, saved on arrival so that none is paid for twice."""

import json
import logging
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from time import monotonic

import psutil

from townsfolk.errors import BadInput
from townsfolk.mind.records import Asked
from townsfolk.models.interface import Completion, LanguageModel, engine_of
from townsfolk.store.runfile import RunFile
from townsfolk.store.stats import totals
from townsfolk.version import __version__

_USAGE = "reply, input_tokens, cached_tokens, output_tokens, cost"
COLUMNS = {
    "sittings": "model, revision, engine, version",
    "attempts": f"thought, sitting, {_USAGE}",
    "other_calls": f"thought, time, person, purpose, prompt, {_USAGE}, outcome",
}


class RunLedger:
    def __init__(self, run: RunFile, model: LanguageModel) -> None:
        self._db = run.db
        self._began = self._noted = monotonic()
        with self._db:
            self._sitting = insert(self._db, "sittings", (model.name, model.revision, engine_of(model), __version__))
        self.calls, _ = totals(run)

    def replies(self, thought: int) -> list[str]:
        query = "SELECT reply FROM attempts WHERE thought = ? AND NOT void ORDER BY id"
        return [reply for (reply,) in self._db.execute(query, [thought])]

    def add(self, thought: int, completion: Completion) -> None:
        with self._db:
            insert(self._db, "attempts", (thought, self._sitting, *usage(completion)))
            if completion.no_temperature:
                self._db.execute("UPDATE sittings SET no_temperature = 1 WHERE id = ?", [self._sitting])
        self.calls += 1
        if monotonic() > self._noted + 2:
            self.clock_in()

    def log(self, asked: Asked, completion: Completion, outcome: str) -> None:
        """Count a call that brought no reply."""
        with suppress(sqlite3.ProgrammingError), self._db:  # it was cancelled because the file was closed
            insert(self._db, "other_calls", other_call(asked, completion, outcome))
        self.calls += 1

    def void(self, thoughts: Iterable[int]) -> None:
        """Set these thoughts' replies aside, so that they are asked afresh. What they cost still counts."""
        with self._db:
            self._db.executemany("UPDATE attempts SET void = 1 WHERE thought = ?", [(id,) for id in thoughts])

    def voided(self, thought: int) -> bool:
        return bool(self._db.execute("SELECT 1 FROM attempts WHERE thought = ? AND void", [thought]).fetchone())

    def clock_in(self) -> None:
        """Note the time and memory that this sitting has taken so far."""
        self._noted = monotonic()
        with self._db:
            self._db.execute(
                "UPDATE sittings SET wall_seconds = ?, peak_memory = max(peak_memory, ?) WHERE id = ?",
                [monotonic() - self._began, _memory(), self._sitting],
            )


def log_outside_run(path: Path, asked: Asked, completion: Completion, outcome: str) -> None:
    """Count a call that is no part of a run's history, such as an interview's."""
    try:
        with RunFile(path) as run:
            run.upgrade()
            with run.db:
                insert(run.db, "other_calls", other_call(asked, completion, outcome))
    except BadInput as fault:  # a read-only run can still be asked
        logging.getLogger("townsfolk").warning("This call is not counted in the run. %s", fault)


def insert(db: sqlite3.Connection, table: str, values: tuple[object, ...], mind: str | None = None) -> int | None:
    columns, values = (COLUMNS[table], values) if mind is None else (f"{COLUMNS[table]}, mind", (*values, mind))
    return db.execute(f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(values))})", values).lastrowid


def other_call(asked: Asked, completion: Completion, outcome: str) -> tuple[object, ...]:
    thought, prompt = asked.id if asked.id > 0 else None, json.dumps(asked.dump()["prompt"])
    return thought, asked.time.isoformat(), asked.person, asked.purpose, prompt, *usage(completion), outcome


def usage(call: Completion) -> tuple[object, ...]:
    text = call.text.encode(errors="replace").decode()
    return text, call.input_tokens, call.cached_tokens, call.output_tokens, call.cost


def _memory() -> int:
    """The bytes held by this process and its children, of which the embedded model is one."""
    total = 0
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total
