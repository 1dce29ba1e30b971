"""Limits on calls and money. A call reserves the most it could cost before it starts, so none can overshoot."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from townsfolk.errors import Paused
from townsfolk.models.interface import Completion, LanguageModel, Request, engine_of, takes_turns


@dataclass(frozen=True, slots=True)
class Price:
    """US dollars for a million tokens."""

    input: float
    output: float
    cached: float
    cache_write: float = 0  # on top of the price of input

    def of(self, input_tokens: float, output_tokens: float, cached_tokens: float = 0, cache_writes: float = 0) -> float:
        read = max(input_tokens - cached_tokens, 0) * self.input + cached_tokens * self.cached
        return (read + cache_writes * self.cache_write + output_tokens * self.output) / 1e6

    def most(self, input_tokens: float, output_tokens: float) -> float:
        return self.of(input_tokens, output_tokens, cache_writes=input_tokens)


FREE = Price(0, 0, 0)


@dataclass(eq=False, slots=True)
class Charge:
    """What was reserved for a call, until the caller knows better."""

    dollars: float


class BudgetExceeded(Paused):
    """A budget has no room for another call."""


class Budget:
    def __init__(self, max_calls: int | None = None, max_cost: float | None = None) -> None:
        self.max_calls, self.max_cost = max_calls, max_cost
        self.calls, self.spent = 0, 0.0
        self._dearest = 0.0  # in case a server counts more tokens than we thought possible
        self._tested = False  # whether any call has been charged yet
        self._open: list[Charge] = []
        self._settled = asyncio.Event()

    @asynccontextmanager
    async def call(self, most: Callable[[], float] = float) -> AsyncIterator[Charge]:
        """Room for one call. It waits for those in flight to settle before it gives up with `Paused`."""
        while not self._affords(charge := Charge(max(most(), self._dearest))):
            if not self._open:
                raise BudgetExceeded(
                    f"One more call could pass --max-cost {self.max_cost:g}, with ${self.spent:.4f} spent. "
                    "Each command has a budget of its own."
                )
            self._settled.clear()
            await self._settled.wait()
        if self.max_calls is not None and self.calls >= self.max_calls:
            raise BudgetExceeded(f"It has reached --max-calls {self.max_calls}. Each command has a budget of its own.")
        self.calls += 1
        self._open.append(charge)
        reserved = charge.dollars
        try:
            yield charge
        finally:
            self._open.remove(charge)
            self.spent += charge.dollars
            self._tested |= charge.dollars > 0
            if charge.dollars > reserved:
                self._dearest = charge.dollars
            self._settled.set()

    def _affords(self, charge: Charge) -> bool:
        if self.max_cost is None:
            return True
        promised = sum(each.dollars for each in self._open)
        if promised and not self._tested:  # the first goes alone, in case it costs more than its price
            return False
        return self.spent + promised + charge.dollars <= self.max_cost


class BudgetedModel:
    """A model that costs nothing, held to a budget's count of calls."""

    def __init__(self, model: LanguageModel, budget: Budget) -> None:
        self._model, self._budget = model, budget
        self.name, self.revision, self.concurrency = model.name, model.revision, model.concurrency
        self.takes_turns, self.engine = takes_turns(model), engine_of(model)

    async def complete(self, request: Request) -> Completion:
        async with self._budget.call():
            return await self._model.complete(request)

    async def close(self) -> None:
        await self._model.close()
