"""A cluster node's work: it gets a run's files, runs them for a slice of the budget, and sends them back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from townsfolk.errors import BadInput, Paused
from townsfolk.mind.memory.embeddings import Embedder
from townsfolk.models.budget import Budget
from townsfolk.study.experiment.leases import Lease
from townsfolk.study.experiment.survey import Answers
from townsfolk.study.experiment.worker import Access, RunTask, Worker
from townsfolk.version import __version__

Files = tuple[bytes, bytes]  # the run, and the replies to its survey


@dataclass(frozen=True)
class SliceResult:
    files: Files
    outcome: Answers | Paused | BadInput
    spent: Lease


class NodeWorker:
    """Lives on a node, and keeps its model open between slices. Keys come from the node's own environment."""

    def __init__(self, model: str, access: Access, embedders: Callable[[str], Embedder]) -> None:
        self._model, self._access, self._embedders = model, access, cache(embedders)
        self._budget = Budget()
        self._worker: Worker | None = None

    def version(self) -> str:
        return __version__

    async def run_slice(self, task: RunTask, files: Files, lease: Lease) -> SliceResult:
        budget = self._budget
        budget.calls, budget.spent, budget.max_calls, budget.max_cost = 0, 0, lease.calls, lease.dollars
        with TemporaryDirectory(prefix="townsfolk-") as folder:
            run, replies = Path(folder, "run"), Path(folder, "replies")
            run.write_bytes(files[0])
            replies.write_bytes(files[1])
            outcome = await self._work(task, run, replies)
            return SliceResult((run.read_bytes(), replies.read_bytes()), outcome, Lease(budget.calls, budget.spent))

    async def _work(self, task: RunTask, run: Path, replies: Path) -> Answers | Paused | BadInput:
        try:
            self._worker = self._worker or await Worker.open(self._model, self._access, self._budget, self._embedders)
            return await self._worker.work(task, run, replies, lambda _: None)
        except (Paused, BadInput) as fault:
            return fault
