"""How many calls a model has in flight, and which go first. All who share a model share its one scheduler."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from typing import Any, ClassVar, TypeVar
from weakref import WeakValueDictionary

from townsfolk.models.interface import LanguageModel

T = TypeVar("T")


class Priority(IntEnum):
    URGENT = 0  # a person is waiting for it
    NORMAL = 1
    BACKGROUND = 2  # nothing is waiting for it


@dataclass(eq=False)
class Ticket:
    """A thought's place in the queue. Of equal priorities, the earliest due goes first."""

    priority: Priority
    due: datetime
    number: int = field(default_factory=count().__next__)  # so that a second attempt keeps its place
    turn: asyncio.Future[None] | None = None
    call: asyncio.Task[Any] | None = None


class Scheduler:
    """Background calls leave one slot free, and wait for all others on the user's own hardware, which they would slow.

    They are interrupted only on the embedded model, where that wastes nothing that was paid for.
    """

    _all: ClassVar[WeakValueDictionary[int, "Scheduler"]] = WeakValueDictionary()

    def __init__(self, model: LanguageModel) -> None:
        self.model, self._limit = model, 0
        self._embedded = model.name.startswith("local:")
        self._own_hardware = self._embedded or getattr(model, "self_hosted", False)
        self._queue: list[tuple[Priority, datetime, int, int, Ticket, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._flying: set[Ticket] = set()

    @classmethod
    def of(cls, model: LanguageModel, limit: int | None = None) -> "Scheduler":
        """With no `limit`, it follows the model, which may change its mind about how many calls it can bear."""
        scheduler = cls._all.setdefault(id(model), cls(model))
        scheduler._limit = limit or scheduler._limit
        return scheduler

    async def run(self, ticket: Ticket, call: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Make the call when its turn comes, and again if it is interrupted."""
        while True:
            ticket.turn = asyncio.get_running_loop().create_future()
            try:
                self._enqueue(ticket, ticket.turn)
                await asyncio.sleep(0)  # so that calls sent together are ordered together
                self._dispatch()
                await ticket.turn
                if not (self._embedded and ticket.priority is Priority.BACKGROUND):
                    return await call()
                ticket.call = task = asyncio.create_task(call())
                await asyncio.wait([task])
                if not task.cancelled():
                    return task.result()
            finally:
                ticket.turn.cancel()
                if ticket.call:
                    ticket.call.cancel()
                self._flying.discard(ticket)
                ticket.turn.get_loop().call_soon(self._dispatch)  # after a second attempt has taken its place in line

    def hurry(self, ticket: Ticket, priority: Priority) -> None:
        if priority < ticket.priority:
            ticket.priority = priority
            if ticket.turn and not ticket.turn.done():
                self._enqueue(ticket, ticket.turn)
                self._dispatch()

    def _enqueue(self, ticket: Ticket, turn: asyncio.Future[None]) -> None:
        heappush(self._queue, (ticket.priority, ticket.due, ticket.number, next(self._arrivals), ticket, turn))
        for other in self._flying if ticket.priority is Priority.URGENT else ():
            if other.call and other.priority is Priority.BACKGROUND:
                other.call.cancel()

    def _dispatch(self) -> None:
        while self._queue:
            *_, ticket, turn = self._queue[0]
            if not turn.done():
                if not self._has_room(ticket.priority):
                    return
                self._flying.add(ticket)
                turn.set_result(None)
            heappop(self._queue)

    def _has_room(self, priority: Priority) -> bool:
        limit = self._limit or self.model.concurrency
        if priority is not Priority.BACKGROUND:
            return len(self._flying) < limit
        in_the_way = self._own_hardware and any(ticket.priority is Priority.URGENT for ticket in self._flying)
        return len(self._flying) < max(limit - 1, 1) and not in_the_way
