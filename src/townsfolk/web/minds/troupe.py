"""A server's characters and their folder. Whatever is committed survives a kill, and a slot is a copy of it all."""

import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from townsfolk.api import Mind
from townsfolk.api.vault import TABLES, Vault, new_vault
from townsfolk.errors import BadInput, Paused
from townsfolk.mind.meaning import Embedder
from townsfolk.models.interface import LanguageModel
from townsfolk.store.faults import distrusting, explain
from townsfolk.store.files import beside

SUFFIX = ".minds"
FIRST_WAIT, LONGEST_WAIT = 5, 300  # seconds before background thinking is tried again after a fault


class Missing(BadInput):
    pass


class Conflict(BadInput):
    pass


class Receipt(NamedTuple):
    key: str
    mind: str  # empty for a request about slots, which no load takes back
    request: str  # its digest
    response: str


class Troupe:
    """One thread at a time may use it."""

    def __init__(self, folder: Path, embedder: Embedder | None = None) -> None:
        self.embedder, self._slots, self._path = embedder, folder / "slots", folder / f"live{SUFFIX}"
        self.minds: dict[str, Mind] = {}
        self.faults: dict[str, str] = {}  # why a character's background thinking is held up
        self._musing: dict[str, asyncio.Task[None]] = {}
        self._slots.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(beside(self._path, "lock"), timeout=0, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise BadInput(f"{folder} is being served by another process. Stop it, or choose another --data.") from None
        for draft in self._slots.glob(".townsfolk-*"):  # of a save that was killed
            shutil.rmtree(draft)
        if not self._path.exists():
            beside(self._path, "wal").unlink(missing_ok=True)  # SQLite would play it into the new file
            with new_vault(self._path):
                pass
        self._vault = Vault(self._path)
        self._vault.db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")

    def open(self, model: LanguageModel) -> None:
        self.model = model
        self.minds = self._read()

    def close(self) -> None:
        self._stop_musing(*self._musing)
        with suppress(sqlite3.DatabaseError):
            self._vault.db.execute("PRAGMA journal_mode = DELETE")
        self._vault.close()
        self._lock.release()

    def __getitem__(self, id: str) -> Mind:
        if id not in self.minds:
            raise Missing(f"There is no character with the id {id!r}.")
        return self.minds[id]

    def commit(self, receipt: Receipt | None = None) -> None:
        """Save every change so far together with the receipt, or else take them all back."""
        try:
            with self._vault.db:
                for id, mind in self.minds.items():
                    self._vault.write(id, mind.life)
                self._note(receipt)
        except sqlite3.DatabaseError as error:
            self._replace(self._read())
            raise Paused(str(explain(self._path, error))) from error

    def receipt(self, key: str) -> Receipt | None:
        row = self._vault.db.execute("SELECT * FROM receipts WHERE key = ?", [key]).fetchone()
        return Receipt(*row) if row else None

    def remove(self, id: str) -> None:
        self._stop_musing(id)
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
        self.commit()
        try:
            with new_vault(self._slots / f"{name}{SUFFIX}") as slot:
                self._vault.db.backup(slot.db)
                slot.db.execute("PRAGMA journal_mode = DELETE")
        except BadInput as fault:  # the disk's, and not the request's
            raise Paused(str(fault)) from fault

    def load(self, name: str, receipt: Receipt | None) -> None:
        """In one transaction, which a slot that cannot be read takes back."""
        self.commit()
        db = self._vault.db
        with closing(Vault(path := self.slot(name))), distrusting(path):
            db.execute("ATTACH ? AS slot", [str(path)])
            try:
                with db:
                    for table in TABLES:
                        db.execute(f"DELETE FROM main.{table} WHERE mind != ''")
                        db.execute(f"INSERT INTO main.{table} SELECT * FROM slot.{table} WHERE mind != ''")
                    self._vault.path = path  # the name for its errors
                    minds = self._read()
                    self._note(receipt)
            finally:
                self._vault.path = self._path
                db.execute("DETACH slot")
        self._replace(minds)

    def stir(self, *ids: str) -> None:
        """Have these characters catch up with their background thinking."""
        for id in ids:
            if id in self.minds and not self.musing(id):
                self._musing[id] = asyncio.create_task(self._muse(id, self.minds[id]))

    def musing(self, id: str) -> bool:
        return id in self._musing and not self._musing[id].done()

    async def _muse(self, id: str, mind: Mind) -> None:
        wait = FIRST_WAIT
        while True:
            try:
                await mind.muse()
                self.commit()
                self.faults.pop(id, None)
                return
            except (Paused, BadInput) as fault:
                if str(fault) not in self.faults.values():
                    logging.getLogger("townsfolk").warning("Background thinking is held up. %s", fault)
                self.faults[id] = str(fault)
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)

    def _stop_musing(self, *ids: str) -> None:
        for id in ids:
            self.faults.pop(id, None)
            if task := self._musing.pop(id, None):
                task.cancel()

    def _read(self) -> dict[str, Mind]:
        return {id: Mind.of(self._vault.read(id, self.embedder), self.model) for id in self._vault.ids()}

    def _replace(self, minds: dict[str, Mind]) -> None:
        self._stop_musing(*self._musing)
        self.minds = minds

    def _note(self, receipt: Receipt | None) -> None:
        if receipt:
            self._vault.db.execute("INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?)", receipt)
