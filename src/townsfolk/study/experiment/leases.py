"""One budget for many machines. Each slice leases a part, and gives back what it did not spend."""

import asyncio
from dataclasses import dataclass
from math import inf

from townsfolk.models.budget import Budget

PARTS = 20  # of --max-cost, so that a lost worker forfeits little


@dataclass(frozen=True, eq=False)
class Lease:
    calls: int
    dollars: float | None


class SharedBudget:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._out: list[Lease] = []
        self._returned = asyncio.Condition()

    async def lease(self, calls: int, last: bool) -> Lease:
        """With `last`, it waits for every other lease to come back, and takes all the money that is left."""
        budget = self._budget
        async with self._returned:
            await self._returned.wait_for(lambda: not (last and self._out))
            most = inf if budget.max_calls is None else budget.max_calls
            calls = int(min(calls, most - budget.calls - sum(lease.calls for lease in self._out)))
            if (dollars := budget.max_cost) is not None:
                left = max(dollars - budget.spent - sum(lease.dollars or 0 for lease in self._out), 0)
                dollars = left if last else min(left, dollars / PARTS)
            self._out.append(lease := Lease(calls, dollars))
        return lease

    async def settle(self, lease: Lease, spent: Lease) -> None:
        async with self._returned:
            self._out.remove(lease)
            self._budget.calls += spent.calls
            self._budget.spent += spent.dollars or 0
            self._returned.notify_all()
