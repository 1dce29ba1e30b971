"""A file of minds: SQLite, holding plain records. A saved mind, a server's data and a slot are all such files."""

import gc
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pydantic_core import to_json

from townsfolk.api.life import Born, Life
from townsfolk.api.opening import Embedder, embedder_for
from townsfolk.errors import BadInput
from townsfolk.files import drafts
from townsfolk.mind.memory.retrieval import Score
from townsfolk.mind.thought import Thought
from townsfolk.records import Record
from townsfolk.store.faults import distrusting

APPLICATION_ID, FORMAT = 0x544D4E44, 1  # "TMND"
TABLES = {
    "records": "(mind TEXT, seq INTEGER, kind TEXT, data TEXT, PRIMARY KEY (mind, seq))",
    "thoughts": "(mind TEXT, id INTEGER, data TEXT, PRIMARY KEY (mind, id))",  # those still pending
    "vectors": "(mind TEXT, embedder TEXT, text TEXT, vector BLOB, PRIMARY KEY (mind, embedder, text))",
    "receipts": "(key TEXT PRIMARY KEY, mind TEXT, request TEXT, response TEXT)",  # what a server has acknowledged
}
_SCHEMA = {f"CREATE TABLE {name} {columns}" for name, columns in TABLES.items()}


class _Stored(NamedTuple):
    revision: int
    records: int
    vectors: int


class Vault:
    def __init__(self, path: Path, new: bool = False) -> None:
        if not (new or path.is_file()):
            raise BadInput(f"There is no file at {path}.")
        self.path = path
        self._stored: WeakKeyDictionary[Life, _Stored] = WeakKeyDictionary()
        with distrusting(path):
            self.db = sqlite3.connect(path, check_same_thread=False)
        try:
            self._create() if new else self._check()
        except BaseException:
            self.db.close()
            raise

    def close(self) -> None:
        self.db.close()

    def ids(self) -> list[str]:
        with distrusting(self.path):
            return [id for (id,) in self.db.execute("SELECT DISTINCT mind FROM records ORDER BY mind")]

    def read(self, id: str, embedder: Embedder | str | None, score: Score | None = None) -> Life:
        """Vectors from another embedder are left aside, and made again when they are needed."""
        with distrusting(self.path), _uncollected():
            rows = self.db.execute("SELECT kind, data FROM records WHERE mind = ? ORDER BY seq", [id]).fetchall()
            if (len(rows) - 1,) != self.db.execute("SELECT max(seq) FROM records WHERE mind = ?", [id]).fetchone():
                raise ValueError("records are missing")
            rows += self.db.execute("SELECT 'Asked', data FROM thoughts WHERE mind = ? ORDER BY id", [id])
            born = Born.read(rows[0][1])
            embedder = embedder_for(embedder, saved=born.embedder)
            query = "SELECT text, vector FROM vectors WHERE mind = ? AND embedder = ?"
            vectors = dict(self.db.execute(query, [id, embedder.name]))
            if len({memoryview(vector).cast("H").nbytes for vector in vectors.values()}) > 1:
                raise ValueError("its embeddings differ in length")
            life = Life((Record.kinds[kind].read(data) for kind, data in rows), embedder, score, vectors)
            for asked in life.mind.pending.values():
                if asked.purpose not in Thought.kinds:
                    raise BadInput(f"{self.path} holds a thought of the kind {asked.purpose[:40]!r}. Import it first.")
                asked.thought()
        self.adopt(life)
        return life

    def adopt(self, life: Life) -> None:
        """Take it that the file holds this life as it now stands."""
        self._stored[life] = _Stored(life.revision, len(life.records), len(life.vectors()))

    def write(self, id: str, life: Life) -> None:
        """Add what is new in a life. The caller commits."""
        stored, vectors, insert = self._stored.get(life, _Stored(-1, 0, 0)), life.vectors(), self.db.executemany
        if stored.revision != life.revision:
            records = enumerate(life.records[stored.records :], stored.records)
            insert("INSERT INTO records VALUES (?, ?, ?, ?)", ((id, n, r.stored_as, _dump(r)) for n, r in records))
            self.db.execute("DELETE FROM thoughts WHERE mind = ?", [id])
            insert("INSERT INTO thoughts VALUES (?, ?, ?)", ((id, a.id, _dump(a)) for a in life.mind.pending.values()))
        if stored.vectors != len(vectors):
            fresh, name = (
                islice(reversed(vectors.items()), len(vectors) - stored.vectors),
                life.embeddings.embedder.name,
            )
            insert("INSERT INTO vectors VALUES (?, ?, ?, ?)", ((id, name, *pair) for pair in fresh))
        self._stored[life] = _Stored(life.revision, len(life.records), len(vectors))

    def drop(self, id: str) -> None:
        for table in TABLES:
            self.db.execute(f"DELETE FROM {table} WHERE mind = ?", [id])

    def _create(self) -> None:
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}"
        self.db.executescript(f"BEGIN; {marks}; {'; '.join(sorted(_SCHEMA))}; COMMIT")

    def _check(self) -> None:
        """The file may be a stranger's, and a trigger or a view in it would be their code."""
        try:
            application, version = (
                self.db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
            )
        except sqlite3.DatabaseError:
            application = version = 0
        if application != APPLICATION_ID:
            raise BadInput(f"{self.path} is not a file of townsfolk minds, or is damaged.")
        if version > FORMAT:
            raise BadInput(f"{self.path} was made by a newer townsfolk (format {version}). Upgrade to open it.")
        with distrusting(self.path):
            if {sql for (sql,) in self.db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL")} != _SCHEMA:
                raise ValueError("its tables were changed")


@contextmanager
def new_vault(path: Path) -> Iterator[Vault]:
    """An empty file to fill, which takes the place of `path` once it is whole and on disk."""
    with drafts(path.parent) as place:
        with distrusting(path), closing(Vault(place / "draft", new=True)) as vault, vault.db:
            yield vault
        vault.path.replace(path)
    if os.name == "posix":  # elsewhere a folder cannot be opened
        os.fsync(folder := os.open(path.parent, os.O_RDONLY))
        os.close(folder)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Reading makes no garbage, and looking for it among so many new records would take nearly half of the time."""
    if collecting := gc.isenabled():  # else it may be another thread's to turn on again
        gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _dump(record: Record) -> str:
    return to_json(record.dump()).decode()
