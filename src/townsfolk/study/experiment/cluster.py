"""A study on a Ray cluster. Runs travel in short stints, so no disk is shared and a lost worker costs one stint."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from urllib.parse import urlsplit

from townsfolk import __version__
from townsfolk.errors import BadInput, Paused
from townsfolk.models import catalog
from townsfolk.models.budget import Budget, Spent
from townsfolk.study.experiment.conducting import Watch
from townsfolk.study.experiment.leases import Lessor
from townsfolk.study.experiment.polling import Answers
from townsfolk.study.experiment.runs import Run
from townsfolk.study.experiment.stints import Hand, Stint
from townsfolk.study.experiment.working import Access, Job

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
try:
    import ray
    from ray.exceptions import RayError, RayTaskError
except ImportError:
    raise BadInput("--ray needs Ray: pip install ray. Or leave it out, to run on this machine.") from None

FEWEST_CALLS, CALLS_A_PERSON = 200, 10  # in a stint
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
        self._access, self._lessor = access, Lessor(budget)
        self._stopped = False

    @asynccontextmanager
    async def engaged(self, model: str, runs: list[Run]) -> AsyncIterator[None]:
        """A local model takes a whole node. For a remote one, there is a worker to a CPU."""
        nodes = [int(node["Resources"].get("CPU", 0)) for node in ray.nodes() if node["Alive"]]  # type: ignore[no-untyped-call]
        self._model, self._cpus = model, max(*nodes, 1) if model.startswith("local:") else 1
        self._idle: asyncio.Queue[Any] = asyncio.Queue()
        self._hired: dict[Any, asyncio.Task[None]] = {}
        self._busy = self._false_starts = 0
        for _ in range(min(len(runs), sum(cpus // self._cpus for cpus in nodes) or 1)):
            self._hire()
        try:
            yield
        finally:
            for hand in list(self._hired):
                self._dismiss(hand)

    async def finish(self, run: Run, job: Job, watch: Watch) -> Answers:
        for _ in range(LOSSES):
            hand = await self._take()
            try:
                return await self._stints(hand, run, job, watch)
            except RayTaskError:
                raise
            except RayError:
                self._replace(hand)
            finally:
                self._busy -= 1
                if hand in self._hired:
                    self._idle.put_nowait(hand)
        raise Paused(f"{LOSSES} workers were lost while they ran {run}. Have the nodes enough memory?")

    def stop(self) -> None:
        self._stopped = True

    async def _stints(self, hand: Any, run: Run, job: Job, watch: Watch) -> Answers:
        calls, starved = max(FEWEST_CALLS, CALLS_A_PERSON * len(run.arm.town.people)), False
        while not self._stopped:
            run.begin()
            spent = lease = await self._lessor.lease(calls, starved)  # all of it, if the stint is lost
            try:
                stint: Stint = await hand.stint.remote(job, run.pack(), lease)
                spent = stint.spent
            finally:
                await self._lessor.settle(lease, spent)
            run.unpack(stint.files)
            watch(run, False)
            if isinstance(stint.outcome, dict):
                return stint.outcome
            if not isinstance(stint.outcome, Spent):
                raise type(stint.outcome)(f"On the cluster: {stint.outcome}")
            if starved and not spent.calls:
                raise Spent("It has reached --max-calls or --max-cost. Each command has a budget of its own.")
            starved = not spent.calls
        raise Paused("Another run has paused.")

    async def _take(self) -> Any:
        while True:
            try:
                hand = await asyncio.wait_for(self._idle.get(), PATIENCE)
            except TimeoutError:
                if self._busy:
                    continue
                hand = Paused(f"The cluster has had no node with {self._cpus} free CPUs for {PATIENCE} seconds.")
            if isinstance(hand, Exception):
                self._idle.put_nowait(hand)  # for the others who wait
                raise hand
            try:
                await hand.version.remote()
            except RayError:  # lost while idle, which is no run's doing
                self._replace(hand)
            else:
                self._busy += 1
                return hand

    def _hire(self) -> None:
        remote = ray.remote(Hand).options(num_cpus=self._cpus, scheduling_strategy="SPREAD")
        hand = remote.remote(self._model, self._access, catalog.reopen_embedder)
        self._hired[hand] = asyncio.create_task(self._greet(hand))

    async def _greet(self, hand: Any) -> None:
        try:
            if (version := await hand.version.remote()) != __version__:
                hand = BadInput(f"A node has townsfolk {version}, and this is {__version__}. Install the same on all.")
        except RayError as error:
            self._false_starts += 1
            if self._false_starts < LOSSES:
                self._replace(hand)
                return
            cause = str(error).strip().splitlines()[-1]
            hand = Paused(f"A worker could not start. Is townsfolk installed on every node? {cause}")
        self._idle.put_nowait(hand)

    def _replace(self, hand: Any) -> None:
        self._dismiss(hand)
        self._hire()

    def _dismiss(self, hand: Any) -> None:
        self._hired.pop(hand).cancel()
        ray.kill(hand)
