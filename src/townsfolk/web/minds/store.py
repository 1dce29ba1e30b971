"""A server's characters and their folder. Whatever is committed survives a kill, and a slot is a copy of it all."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from townsfolk.api import Mind
from townsfolk.api.life import Life
from townsfolk.api.vault import TABLES, Vault, new_vault
from townsfolk.errors import BadInput, Paused
from townsfolk.files import remove_drafts
from townsfolk.mind.memory.embeddings import Embedder
from townsfolk.models.interface import LanguageModel
from townsfolk.store.faults import distrusting, explain
from townsfolk.store.files import beside
from townsfolk.web.minds.background import Background

SUFFIX = ".minds"


class Missing(BadInput):
    pass


class Conflict(BadInput):
    pass


class Receipt(NamedTuple):
    key: str
    mind: str  # empty for a request about slots, which no load takes back
    request: str  # its digest
    response: str


class CharacterStore:
    """One thread at a time may use it."""

    def __init__(self, folder: Path, embedder: Embedder | None = None) -> None:
        self.embedder, self._slots, self._path = embedder, folder / "slots", folder / f"live{SUFFIX}"
        self.minds: dict[str, Mind] = {}
        self.background = Background(self._commit_vectors)
        self.turn = asyncio.Lock()  # held while a slot is used
        self._changed: set[str] = set()  # since the last commit
        self._slots.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(beside(self._path, "lock"), timeout=0, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise BadInput(f"{folder} is being served by another process. Stop it, or choose another --data.") from None
        remove_drafts(self._slots)  # of a save that was killed
        if not self._path.exists():
            beside(self._path, "wal").unlink(missing_ok=True)  # SQLite would play it into the new file
            with new_vault(self._path):
                pass
        self._vault = Vault(self._path)
        self._vault.db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")

    def open(self, model: LanguageModel) -> None:
        self.model = model
        self._replace(self._read(self._vault))

    def close(self) -> None:
        self.background.stop_all()
        with suppress(sqlite3.DatabaseError):
            self._vault.db.execute("PRAGMA journal_mode = DELETE")
        self._vault.close()
        self._lock.release()

    def __getitem__(self, id: str) -> Mind:
        if id not in self.minds:
            raise Missing(f"There is no character with the id {id!r}.")
        return self.minds[id]

    def add(self, id: str, mind: Mind) -> None:
        self.minds[id], mind.life.on_write = mind, partial(self._changed.add, id)
        self._changed.add(id)

    def commit(self, receipt: Receipt | None = None) -> None:
        """Save every change so far together with the receipt, or else take them all back."""
        try:
            with self._vault.db:
                while self._changed:
                    if (id := self._changed.pop()) in self.minds:
                        self._vault.write(id, self.minds[id].life)
                self._note(receipt)
        except sqlite3.DatabaseError as error:
            self._replace(self._read(self._vault))
            raise Paused(str(explain(self._path, error))) from error

    def receipt(self, key: str) -> Receipt | None:
        row = self._vault.db.execute("SELECT * FROM receipts WHERE key = ?", [key]).fetchone()
        return Receipt(*row) if row else None

    def remove(self, id: str) -> None:
        self.background.stop(id)
        with distrusting(self._path), self._vault.db:
            self._vault.drop(id)
        del self.minds[id]

    def slots(self) -> list[str]:
        return sorted(path.stem for path in self._slots.glob(f"*{SUFFIX}"))

    def slot(self, name: str) -> Path:
        if name not in self.slots():
            raise Missing(f"There is no slot called {name!r}.")
        return self._slots / f"{name}{SUFFIX}"

    def save(self, name: str) -> None:
        if twin := next((slot for slot in self.slots() if slot != name and slot.lower() == name.lower()), None):
            raise Conflict(f"There is a slot called {twin!r}, and some disks cannot tell the two names apart.")
        self._commit_vectors(*self.minds)
        try:
            with new_vault(self._slots / f"{name}{SUFFIX}") as slot:
                self._vault.db.backup(slot.db)
                slot.db.execute("PRAGMA journal_mode = DELETE")
        except BadInput as fault:  # the disk's, and not the request's
            raise Paused(str(fault)) from fault

    async def load(self, name: str, receipt: Receipt | None) -> None:
        """It is read away from the event loop, and only then takes the place of what is live, in one transaction."""
        path, db = self.slot(name), self._vault.db

        def read() -> dict[str, Life]:
            with closing(Vault(path)) as slot:
                return self._read(slot)

        lives = await asyncio.to_thread(read)
        self.commit()
        with distrusting(path):
            db.execute("ATTACH ? AS slot", [str(path)])
            try:
                with db:
                    for table in TABLES:
                        part = "WHERE mind != ''" if table == "receipts" else ""  # SQLite copies whole tables faster
                        db.execute(f"DELETE FROM main.{table} {part}")
                        db.execute(f"INSERT INTO main.{table} SELECT * FROM slot.{table} {part}")
                    self._note(receipt)
            finally:
                db.execute("DETACH slot")
        self._replace(lives)

    def stir(self, *ids: str) -> None:
        """Have these characters catch up with their background thinking."""
        for id in ids:
            if id in self.minds:
                self.background.start(id, self.minds[id])

    def _commit_vectors(self, *ids: str) -> None:
        """Commit, with these characters' new vectors, of which no record tells."""
        self._changed.update(ids)
        self.commit()

    def _read(self, vault: Vault) -> dict[str, Life]:
        return {id: vault.read(id, self.embedder) for id in vault.ids()}

    def _replace(self, lives: dict[str, Life]) -> None:
        self.background.stop_all()
        self.minds = {}
        for id, life in lives.items():
            self._vault.adopt(life)
            self.add(id, Mind.of(life, self.model))

    def _note(self, receipt: Receipt | None) -> None:
        if receipt:
            self._vault.db.execute("INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?)", receipt)
