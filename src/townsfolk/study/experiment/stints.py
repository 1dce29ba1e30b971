"""A stint: a node gets a run's files as bytes, works until its lease is spent, and sends them back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from townsfolk import __version__
from townsfolk.errors import BadInput, Paused
from townsfolk.mind.memory.embeddings import Embedder
from townsfolk.models.budget import Budget
from townsfolk.study.experiment.leases import Lease
from townsfolk.study.experiment.polling import Answers
from townsfolk.study.experiment.working import Access, Job, Worker

Files = tuple[bytes, bytes]  # the run, and the notebook of its survey


@dataclass(frozen=True)
class Stint:
    files: Files
    outcome: Answers | Paused | BadInput
    spent: Lease


class Hand:
    """Lives on a node, and keeps its model open between stints. Keys come from the node's own environment."""

    def __init__(self, model: str, access: Access, embedders: Callable[[str], Embedder]) -> None:
        self._model, self._access, self._embedders = model, access, cache(embedders)
        self._budget = Budget()
        self._worker: Worker | None = None

    def version(self) -> str:
        return __version__

    async def stint(self, job: Job, files: Files, lease: Lease) -> Stint:
        budget = self._budget
        budget.calls, budget.spent, budget.max_calls, budget.max_cost = 0, 0, lease.calls, lease.dollars
        with TemporaryDirectory(prefix="townsfolk-") as folder:
            run, notebook = Path(folder, "run"), Path(folder, "notebook")
            run.write_bytes(files[0])
            notebook.write_bytes(files[1])
            outcome = await self._work(job, run, notebook)
            return Stint((run.read_bytes(), notebook.read_bytes()), outcome, Lease(budget.calls, budget.spent))

    async def _work(self, job: Job, run: Path, notebook: Path) -> Answers | Paused | BadInput:
        try:
            self._worker = self._worker or await Worker.open(self._model, self._access, self._budget, self._embedders)
            return await self._worker.work(job, run, notebook, lambda _: None)
        except (Paused, BadInput) as fault:
            return fault
