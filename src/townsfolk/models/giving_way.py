"""One model, shared between calls that someone is waiting for and unhurried ones, which give way to them."""

import asyncio
from collections import deque
from collections.abc import Callable

from townsfolk.models.interface import Completion, LanguageModel, Request, takes_turns


class GivingWay:
    """An unhurried call that is in the way is cancelled, and made again later.

    It is in the way if it holds the last free slot, or if the model runs on the user's own hardware, where every
    call slows the others.
    """

    def __init__(self, model: LanguageModel, concurrency: int | None = None) -> None:
        self.name, self.revision, self.takes_turns = model.name, model.revision, takes_turns(model)
        self._model, self._concurrency = model, concurrency
        self._exclusive = model.name.startswith("local:") or getattr(model, "self_hosted", False)
        self._hurried = self._flying = 0  # those waiting or flying, and the latter alone
        self._unhurried: list[asyncio.Task[Completion]] = []
        # By the count of free slots that they wait on. Unlike a condition, futures tie it to no one loop.
        self._waiters = {free: deque[asyncio.Future[None]]() for free in (self._free, self._spare)}

    @property
    def concurrency(self) -> int:
        return self._concurrency or self._model.concurrency

    async def complete(self, request: Request) -> Completion:
        return await (self._when_free(request) if request.unhurried else self._at_once(request))

    async def close(self) -> None:
        await self._model.close()

    async def _at_once(self, request: Request) -> Completion:
        self._hurried += 1
        try:
            if in_the_way := self._unhurried[self._room() :]:
                for call in in_the_way:
                    call.cancel()
                await asyncio.wait(in_the_way)
            await self._until(self._free)
            self._flying += 1
            try:
                return await self._model.complete(request)
            finally:
                self._flying -= 1
        finally:
            self._hurried -= 1
            self._changed()

    async def _when_free(self, request: Request) -> Completion:
        while True:
            await self._until(self._spare)
            self._unhurried.append(call := asyncio.create_task(self._model.complete(request)))
            try:
                await asyncio.wait([call])
                if not call.cancelled():
                    return call.result()
            finally:
                call.cancel()
                self._unhurried.remove(call)
                self._changed()

    def _room(self) -> int:
        return 0 if self._exclusive and self._hurried else max(self.concurrency - self._hurried, 0)

    def _free(self) -> int:
        return self.concurrency - self._flying

    def _spare(self) -> int:
        return self._room() - len(self._unhurried)

    async def _until(self, free: Callable[[], int]) -> None:
        while free() <= 0:
            self._waiters[free].append(waiter := asyncio.get_running_loop().create_future())
            try:
                await waiter
            except asyncio.CancelledError:
                self._changed()  # it may have been given a turn
                raise

    def _changed(self) -> None:
        """Wake only as many as can go: there may be thousands."""
        for free, waiters in self._waiters.items():
            turns = free()
            while waiters and turns > 0:
                if not (waiter := waiters.popleft()).done():
                    waiter.set_result(None)
                    turns -= 1
