"""The tables of a run file, as ordered migrations. `PRAGMA user_version` counts those applied."""

import sqlite3

APPLICATION_ID = 0x546F776E  # "Town"

FORMAT_1 = """
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE records (
    seq INTEGER PRIMARY KEY, time TEXT NOT NULL, person TEXT NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL
);
CREATE INDEX records_by_kind ON records (kind);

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

CREATE TABLE embeddings (text TEXT PRIMARY KEY, vector BLOB NOT NULL, time TEXT NOT NULL);

CREATE TABLE inbox (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, data TEXT NOT NULL, taken TEXT);
"""

FORMAT_2 = """
CREATE TABLE other_calls (
    id INTEGER PRIMARY KEY, thought INTEGER, time TEXT NOT NULL, person TEXT NOT NULL, purpose TEXT NOT NULL,
    prompt TEXT NOT NULL, reply TEXT NOT NULL, input_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL, cost REAL, outcome TEXT NOT NULL
);

ALTER TABLE sittings ADD no_temperature INTEGER NOT NULL DEFAULT 0;
"""

MIGRATIONS: tuple[str, ...] = (FORMAT_1, FORMAT_2)  # once released, a format is never edited: add another


def is_latest(db: sqlite3.Connection) -> bool:
    return db.execute("PRAGMA user_version").fetchall() == [(len(MIGRATIONS),)]


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    """Bring a database up to a format, by default the latest, in one transaction."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    to = to or len(MIGRATIONS)
    stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {to}"
    with db:
        db.executescript(";".join(["BEGIN IMMEDIATE", *MIGRATIONS[version:to], stamp]))
