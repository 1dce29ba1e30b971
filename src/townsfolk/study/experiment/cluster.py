"""A study on a Ray cluster.

A run's files are sent to a worker for a slice of a few hundred calls, and then come back. So no disk is shared, and a
lost worker costs one slice.
"""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from urllib.parse import urlsplit

from townsfolk.errors import BadInput, Paused
from townsfolk.models import catalog
from townsfolk.models.budget import Budget, BudgetExceeded
from townsfolk.study.experiment.executor import Watch
from townsfolk.study.experiment.leases import SharedBudget
from townsfolk.study.experiment.node import NodeWorker, SliceResult
from townsfolk.study.experiment.runs import Run
from townsfolk.study.experiment.survey import Answers
from townsfolk.study.experiment.worker import Access, RunTask
from townsfolk.version import __version__

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
try:
    import ray
    from ray.exceptions import RayError, RayTaskError
except ImportError:
    raise BadInput("--ray needs Ray: pip install ray. Or leave it out, to run on this machine.") from None

FEWEST_CALLS, CALLS_A_PERSON = 200, 10  # in a slice
LOSSES = 3  # of workers, after which the fault is taken to be one that will not pass
PATIENCE = 300  # seconds with no worker at all


@contextmanager
def connected(address: str) -> Iterator[None]:
    """Joins a cluster, and never starts one."""
    try:
        if address != "auto":
            where = urlsplit(address if "://" in address else f"//{address}")
            if not where.hostname or not where.port:
                raise ValueError("write it as HOST:PORT, or as auto")
            socket.create_connection((where.hostname, where.port), timeout=10).close()  # Ray would try for minutes
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, RuntimeError, ImportError) as error:
        raise BadInput(f"Cannot join a Ray cluster at {address!r}: {error}") from None
    try:
        yield
    finally:
        ray.shutdown()


class Cluster:
    def __init__(self, access: Access, budget: Budget) -> None:
        self._access, self._budget = access, SharedBudget(budget)
        self._stopped = False

    @asynccontextmanager
    async def using(self, model: str, runs: list[Run]) -> AsyncIterator[None]:
        """A local model takes a whole node. For a remote one, there is a worker to a CPU."""
        nodes = [int(node["Resources"].get("CPU", 0)) for node in ray.nodes() if node["Alive"]]  # type: ignore[no-untyped-call]
        self._model, self._cpus = model, max(*nodes, 1) if model.startswith("local:") else 1
        self._idle: asyncio.Queue[Any] = asyncio.Queue()
        self._workers: dict[Any, asyncio.Task[None]] = {}
        self._busy = self._false_starts = 0
        for _ in range(min(len(runs), sum(cpus // self._cpus for cpus in nodes) or 1)):
            self._add_worker()
        try:
            yield
        finally:
            for worker in list(self._workers):
                self._remove(worker)

    async def finish(self, run: Run, task: RunTask, watch: Watch) -> Answers:
        for _ in range(LOSSES):
            worker = await self._take()
            try:
                return await self._run_slices(worker, run, task, watch)
            except RayTaskError:
                raise
            except RayError:
                self._replace(worker)
            finally:
                self._busy -= 1
                if worker in self._workers:
                    self._idle.put_nowait(worker)
        raise Paused(f"{LOSSES} workers were lost while they ran {run}. Have the nodes enough memory?")

    def stop(self) -> None:
        self._stopped = True

    async def _run_slices(self, worker: Any, run: Run, task: RunTask, watch: Watch) -> Answers:
        calls, out_of_funds = max(FEWEST_CALLS, CALLS_A_PERSON * len(run.arm.town.people)), False
        while not self._stopped:
            run.begin()
            spent = lease = await self._budget.lease(calls, out_of_funds)  # all of it, if the slice is lost
            try:
                result: SliceResult = await worker.run_slice.remote(task, run.pack(), lease)
                spent = result.spent
            finally:
                await self._budget.settle(lease, spent)
            run.unpack(result.files)
            watch(run, False)
            if isinstance(result.outcome, dict):
                return result.outcome
            if not isinstance(result.outcome, BudgetExceeded):
                raise type(result.outcome)(f"On the cluster: {result.outcome}")
            if out_of_funds and not spent.calls:
                raise BudgetExceeded("It has reached --max-calls or --max-cost. Each command has a budget of its own.")
            out_of_funds = not spent.calls
        raise Paused("Another run has paused.")

    async def _take(self) -> Any:
        while True:
            try:
                worker = await asyncio.wait_for(self._idle.get(), PATIENCE)
            except TimeoutError:
                if self._busy:
                    continue
                worker = Paused(f"The cluster has had no node with {self._cpus} free CPUs for {PATIENCE} seconds.")
            if isinstance(worker, Exception):
                self._idle.put_nowait(worker)  # for the others who wait
                raise worker
            try:
                await worker.version.remote()
            except RayError:  # lost while idle, which is no run's doing
                self._replace(worker)
            else:
                self._busy += 1
                return worker

    def _add_worker(self) -> None:
        remote = ray.remote(NodeWorker).options(num_cpus=self._cpus, scheduling_strategy="SPREAD")
        worker = remote.remote(self._model, self._access, catalog.reopen_embedder)
        self._workers[worker] = asyncio.create_task(self._await_start(worker))

    async def _await_start(self, worker: Any) -> None:
        try:
            if (version := await worker.version.remote()) != __version__:
                worker = BadInput(f"A node has townsfolk {version}, and this is {__version__}. Install the same.")
        except RayError as error:
            self._false_starts += 1
            if self._false_starts < LOSSES:
                self._replace(worker)
                return
            cause = str(error).strip().splitlines()[-1]
            worker = Paused(f"A worker could not start. Is townsfolk installed on every node? {cause}")
        self._idle.put_nowait(worker)

    def _replace(self, worker: Any) -> None:
        self._remove(worker)
        self._add_worker()

    def _remove(self, worker: Any) -> None:
        self._workers.pop(worker).cancel()
        ray.kill(worker)
