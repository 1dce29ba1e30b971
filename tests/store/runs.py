"""What the tests of the run file share."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime

from scripted import ScriptedModel, WordEmbedder, records

from townsfolk.models import catalog

HOURS = 18  # from 07:00 to past midnight


def stand_in(replace=setattr, model=ScriptedModel):
    replace(catalog, "open_model", lambda *_, **__: model())
    replace(catalog, "DEFAULT_MODEL", ScriptedModel.name)
    replace(catalog, "open_embedder", lambda *_, **__: WordEmbedder())


def sql(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


def first(path, kind, skip=0, **fields):
    """The time of the first record of a kind that has these fields."""
    rows = [row for row in records(path) if row.kind == kind and fields.items() <= row.data.items()]
    return datetime.fromisoformat(rows[skip].time)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def spawn(*arguments, **fate):
    """The command line in a process of its own. `doomed.py` lists the fates."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-m", "store.doomed", repr(fate), *map(str, arguments)]
    return subprocess.Popen(command, env=env, text=True, stdin=-1, stdout=-1, stderr=-1)
