"""The ledger of model work: each sitting at a run, and every reply, saved on arrival so that none is paid for twice."""

import json
import logging
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from time import monotonic

import psutil

from townsfolk import __version__
from townsfolk.errors import BadInput
from townsfolk.mind.thought import Asked
from townsfolk.models.interface import Completion, LanguageModel
from townsfolk.store.runfile import RunFile
from townsfolk.store.stats import totals


class RunLedger:
    def __init__(self, run: RunFile, model: LanguageModel) -> None:
        self._db = run.db
        self._began = self._noted = monotonic()
        with self._db:
            insert = "INSERT INTO sittings (model, revision, version) VALUES (?, ?, ?)"
            self._sitting = self._db.execute(insert, [model.name, model.revision, __version__]).lastrowid
        self.calls, _ = totals(run)

    def replies(self, thought: int) -> list[str]:
        query = "SELECT reply FROM attempts WHERE thought = ? AND NOT void ORDER BY id"
        return [reply for (reply,) in self._db.execute(query, [thought])]

    def add(self, thought: int, completion: Completion) -> None:
        with self._db:
            self._db.execute(
                "INSERT INTO attempts (thought, sitting, reply, input_tokens, cached_tokens, output_tokens, cost) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                [thought, self._sitting, *_columns(completion)],
            )
            if completion.no_temperature:
                self._db.execute("UPDATE sittings SET no_temperature = 1 WHERE id = ?", [self._sitting])
        self.calls += 1
        if monotonic() > self._noted + 2:
            self.clock_in()

    def log(self, asked: Asked, completion: Completion, outcome: str) -> None:
        """Count a call that brought no reply."""
        with suppress(sqlite3.ProgrammingError):  # it was cancelled because the file was closed
            _insert_other(self._db, asked, completion, outcome)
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


class SideLedger:
    """Counts the calls for one question that is no part of a run's history, such as an interview. None is replayed."""

    def __init__(self, path: Path, asked: Asked) -> None:
        self._path, self._asked = path, asked

    def add(self, thought: int, completion: Completion) -> None:
        self.log(self._asked, completion, "answered")

    def log(self, asked: Asked, completion: Completion, outcome: str) -> None:
        try:
            with RunFile(self._path) as run:
                run.upgrade()
                _insert_other(run.db, asked, completion, outcome)
        except BadInput as fault:  # a read-only run can still be asked
            logging.getLogger("townsfolk").warning("This call is not counted in the run. %s", fault)

    def replies(self, thought: int) -> list[str]:
        return []

    def void(self, thoughts: Iterable[int]) -> None: ...

    def voided(self, thought: int) -> bool:
        return False


def _insert_other(db: sqlite3.Connection, asked: Asked, completion: Completion, outcome: str) -> None:
    about = asked.id or None, asked.time.isoformat(), asked.person, asked.purpose, json.dumps(asked.dump()["prompt"])
    with db:
        insert = "INSERT INTO other_calls VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        db.execute(insert, [*about, *_columns(completion), outcome])


def _columns(call: Completion) -> tuple[object, ...]:
    return call.text, call.input_tokens, call.cached_tokens, call.output_tokens, call.cost


def _memory() -> int:
    """The bytes held by this process and its children, of which the embedded model is one."""
    total = 0
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total
