"""The ledger of model work: each sitting at a run, and every reply, saved on arrival so that none is paid for twice."""

from collections.abc import Iterable
from contextlib import suppress
from time import monotonic

import psutil

from townsfolk import __version__
from townsfolk.models.interface import Completion, LanguageModel
from townsfolk.store.runfile import RunFile


class Ledger:
    def __init__(self, run: RunFile, model: LanguageModel) -> None:
        self._db = run.db
        self._began = self._noted = monotonic()
        with self._db:
            insert = "INSERT INTO sittings (model, revision, version) VALUES (?, ?, ?)"
            self._sitting = self._db.execute(insert, [model.name, model.revision, __version__]).lastrowid
        self.calls: int = self._db.execute("SELECT count(*) FROM attempts").fetchone()[0]

    def replies(self, thought: int) -> list[str]:
        query = "SELECT reply FROM attempts WHERE thought = ? AND NOT void ORDER BY id"
        return [reply for (reply,) in self._db.execute(query, [thought])]

    def add(self, thought: int, completion: Completion) -> None:
        tokens = completion.input_tokens, completion.cached_tokens, completion.output_tokens
        with self._db:
            self._db.execute(
                "INSERT INTO attempts (thought, sitting, reply, input_tokens, cached_tokens, output_tokens, cost) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                [thought, self._sitting, completion.text, *tokens, completion.cost],
            )
        self.calls += 1
        if monotonic() > self._noted + 2:
            self.clock_in()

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


def _memory() -> int:
    """The bytes held by this process and its children, of which the embedded model is one."""
    total = 0
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total
