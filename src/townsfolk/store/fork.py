"""A fork: a new run with the same history as another, up to and including a moment."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

from townsfolk.clock import SECOND
from townsfolk.store.checks import check_pages
from townsfolk.store.faults import distrusting
from townsfolk.store.files import new_run
from townsfolk.store.runfile import RunFile

_ASKED = "SELECT json_extract(data, '$.id') FROM records WHERE kind = 'Asked'"
_PENDING = f"{_ASKED} EXCEPT SELECT json_extract(data, '$.thought') FROM records WHERE kind = 'Settled'"
_CUT = (
    "DELETE FROM records WHERE time > :at",
    "DELETE FROM embeddings WHERE time > :at",
    "DELETE FROM other_calls WHERE time > :at",
    "DELETE FROM inbox WHERE taken > :at OR taken IS NULL AND :at < :clock",
    f"DELETE FROM attempts WHERE thought NOT IN ({_ASKED}) OR :reseeded AND thought IN ({_PENDING})",
    "DELETE FROM sittings WHERE id > (SELECT coalesce(max(sitting), 1) FROM attempts)",
    "UPDATE sittings SET wall_seconds = 0",  # how much of a sitting came before the moment is not known
)


def fork(run: RunFile, at: datetime, path: Path, seed: int | None = None) -> None:
    """Inputs from after the moment are left out. Replies still pending at it are kept, unless the seed changes."""
    run.check_within(at)
    branch(run, at, path, {} if seed is None else {"seed": seed})


def branch(run: RunFile, at: datetime, path: Path, changed: dict[str, Any]) -> None:
    """A fork with other facts, which must have had no bearing on anything up to the moment."""
    with new_run(path) as draft, run.snapshot():
        check_pages(run.db, run.path)
        moment, before, after = at.isoformat(), seed_after(run, at - SECOND), seed_after(run, at)
        forks = [past for past in run.fact("forks") if past["at"] < moment]
        facts = {"clock": moment, "seed": after, "forks": forks} | changed
        with distrusting(path), closing(sqlite3.connect(draft)) as copy:
            run.db.backup(copy)
            copy.executescript("PRAGMA journal_mode = MEMORY")
            for statement in _CUT:
                copy.execute(statement, {"at": moment, "clock": run.fact("clock"), "reseeded": facts["seed"] != after})
            (sitting,) = copy.execute("SELECT coalesce(max(id), 0) FROM sittings").fetchone()
            forks.append({"of": run.path.name, "at": moment, "seed": before, "sitting": sitting})
            for name, value in facts.items():
                copy.execute("UPDATE facts SET value = ? WHERE name = ?", [json.dumps(value), name])
            copy.executescript("VACUUM")  # leaves no trace of what came after


def seed_after(run: RunFile, moment: datetime) -> int:
    """The seed that the run went on with from a moment. Each fork notes the one in force before it."""
    later = (past["seed"] for past in run.fact("forks") if past["at"] > moment.isoformat())
    return int(next(later, run.fact("seed")))


def drop_inherited_replies(run: RunFile, model: str, revision: str) -> None:
    """A fork that goes on with another model asks its pending thoughts afresh."""
    if forks := run.fact("forks"):
        others = "SELECT id FROM sittings WHERE id <= ? AND (model, revision) != (?, ?)"
        with run.db:
            run.db.execute(
                f"DELETE FROM attempts WHERE sitting IN ({others}) AND thought IN ({_PENDING})",
                [forks[-1]["sitting"], model, revision],
            )
