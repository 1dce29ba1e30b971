"""The thinking that characters do between requests. It is saved as it goes, and tried again after a fault."""

import asyncio
import logging
from collections.abc import Callable

from townsfolk.api import Mind
from townsfolk.errors import BadInput, Paused

FIRST_WAIT, LONGEST_WAIT = 5, 300  # seconds before another try


class Background:
    def __init__(self, save: Callable[[str], None]) -> None:
        self.faults: dict[str, str] = {}  # why a character's thinking is held up
        self._save = save
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def busy(self, id: str) -> bool:
        return id in self._tasks and not self._tasks[id].done()

    def start(self, id: str, mind: Mind) -> None:
        if not self.busy(id):
            self._tasks[id] = asyncio.create_task(self._persist(id, mind))

    def stop(self, id: str) -> None:
        self.faults.pop(id, None)
        if task := self._tasks.pop(id, None):
            task.cancel()

    def stop_all(self) -> None:
        for id in list(self._tasks):
            self.stop(id)

    async def _persist(self, id: str, mind: Mind) -> None:
        wait = FIRST_WAIT
        while True:
            try:
                await mind.driver.embed(lambda: self._save(id))
                await mind.muse()
                self._save(id)
                self.faults.pop(id, None)
                return
            except (Paused, BadInput) as fault:
                if str(fault) not in self.faults.values():
                    logging.getLogger("townsfolk").warning("Background thinking is held up. %s", fault)
                self.faults[id] = str(fault)
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)
