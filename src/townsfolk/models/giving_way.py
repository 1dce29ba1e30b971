"""One model, shared between calls that someone is waiting for and unhurried ones, which give way to them."""

import asyncio
from collections.abc import Callable

from townsfolk.models.interface import Completion, LanguageModel, Request


class GivingWay:
    """An unhurried call that is in the way is cancelled, and made again later.

    It is in the way if it holds the last free slot, or if the model runs on the user's own hardware, where every
    call slows the others.
    """

    def __init__(self, model: LanguageModel, concurrency: int | None = None) -> None:
        self.name, self.revision, self.concurrency = model.name, model.revision, concurrency or model.concurrency
        self._model = model
        self._exclusive = model.name.startswith("local:") or getattr(model, "self_hosted", False)
        self._hurried = self._flying = 0  # those waiting or flying, and the latter alone
        self._unhurried: list[asyncio.Task[Completion]] = []
        self._waiters: list[asyncio.Future[None]] = []  # unlike a condition, these tie it to no one loop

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
            await self._until(lambda: self._flying < self.concurrency)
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
            await self._until(lambda: len(self._unhurried) < self._room())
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

    async def _until(self, ready: Callable[[], bool]) -> None:
        while not ready():
            self._waiters.append(waiter := asyncio.get_running_loop().create_future())
            await waiter

    def _changed(self) -> None:
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)
