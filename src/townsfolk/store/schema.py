"""The tables of both kinds of file, as ordered migrations. Once released, a format is never edited: add another."""

import sqlite3
from dataclasses import dataclass

WHOLE_RECORD = "json_set(data, '$.time', time, '$.person', person)"


@dataclass
class Schema:
    name: str
    application_id: int
    migrations: tuple[str, ...]  # `PRAGMA user_version` counts those applied

    def is_latest(self, db: sqlite3.Connection) -> bool:
        return db.execute("PRAGMA user_version").fetchall() == [(len(self.migrations),)]

    def migrate(self, db: sqlite3.Connection, to: int | None = None) -> None:
        """Bring a database up to a format, by default the latest, in one transaction."""
        (version,) = db.execute("PRAGMA user_version").fetchone()
        to = to or len(self.migrations)
        stamp = f"PRAGMA application_id = {self.application_id}; PRAGMA user_version = {to}"
        with db:
            db.executescript(";".join(["BEGIN IMMEDIATE", *self.migrations[version:to], stamp]))


_CALLS = """
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY, thought INTEGER NOT NULL, sitting INTEGER NOT NULL, reply TEXT NOT NULL,
    input_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL, cost REAL,
    void INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX attempts_by_thought ON attempts (thought);

CREATE TABLE sittings (
    id INTEGER PRIMARY KEY, model TEXT NOT NULL, revision TEXT NOT NULL, version TEXT NOT NULL,
    wall_seconds REAL NOT NULL DEFAULT 0, peak_memory INTEGER NOT NULL DEFAULT 0
);
"""

_OTHER_CALLS = """
CREATE TABLE other_calls (
    id INTEGER PRIMARY KEY, thought INTEGER, time TEXT NOT NULL, person TEXT NOT NULL, purpose TEXT NOT NULL,
    prompt TEXT NOT NULL, reply TEXT NOT NULL, input_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL, cost REAL, outcome TEXT NOT NULL
);

ALTER TABLE sittings ADD no_temperature INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sittings ADD engine TEXT;
UPDATE sittings SET engine = 'openvino' WHERE model LIKE 'local:%' AND revision LIKE '%-int8';
"""

_RUN_1 = f"""
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE records (
    seq INTEGER PRIMARY KEY, time TEXT NOT NULL, person TEXT NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL
);
CREATE INDEX records_by_kind ON records (kind);

{_CALLS}
CREATE TABLE embeddings (text TEXT PRIMARY KEY, vector BLOB NOT NULL, time TEXT NOT NULL);

CREATE TABLE inbox (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, data TEXT NOT NULL, taken TEXT);
"""

# Lone minds each number their own memories and thoughts, so queries join on `mind`. In a run it is empty.
_RUN_2 = _OTHER_CALLS + "".join(f"ALTER TABLE {it} ADD mind AS ('');" for it in ("records", "attempts", "other_calls"))

_MINDS_1 = """
CREATE TABLE records (mind TEXT, seq INTEGER, kind TEXT, data TEXT, PRIMARY KEY (mind, seq));
CREATE TABLE thoughts (mind TEXT, id INTEGER, data TEXT, PRIMARY KEY (mind, id));
CREATE TABLE vectors (mind TEXT, embedder TEXT, text TEXT, vector BLOB, PRIMARY KEY (mind, embedder, text));
CREATE TABLE receipts (key TEXT PRIMARY KEY, mind TEXT, request TEXT, response TEXT);
"""

_MINDS_2 = f"""
INSERT INTO records SELECT
    mind, (SELECT max(seq) FROM records WHERE mind = thoughts.mind) + row_number() OVER (PARTITION BY mind ORDER BY id),
    'Asked', data FROM thoughts;
DROP TABLE thoughts;

ALTER TABLE records RENAME TO former;
CREATE TABLE records (
    seq INTEGER PRIMARY KEY, time TEXT NOT NULL, person TEXT NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL,
    mind TEXT NOT NULL, number INTEGER NOT NULL, UNIQUE (mind, number)
);
INSERT INTO records SELECT
    NULL, json_extract(data, '$.time'), json_extract(data, '$.person'), kind, json_remove(data, '$.time', '$.person'),
    mind, seq FROM former ORDER BY mind, seq;
DROP TABLE former;
{_CALLS}{_OTHER_CALLS}
ALTER TABLE sittings ADD mind TEXT;
ALTER TABLE attempts ADD mind TEXT;
ALTER TABLE other_calls ADD mind TEXT;
"""

RUN = Schema("run", int.from_bytes(b"Town"), (_RUN_1, _RUN_2))
MINDS = Schema("minds", int.from_bytes(b"TMND"), (_MINDS_1, _MINDS_2))
