"""The embedded language model."""

import asyncio
import weakref
from pathlib import Path

from townsfolk.errors import Paused
from townsfolk.models.interface import Completion, Request
from townsfolk.models.local.batch import Batch
from townsfolk.models.local.chat import Chat
from townsfolk.models.local.form import fill_in
from townsfolk.models.local.pipeline import Pipeline
from townsfolk.models.local.shelf import Label


class LocalModel:
    concurrency = 16

    def __init__(self, name: str, folder: Path) -> None:
        label = Label.read(folder)
        self.name, self.revision = name, label.revision
        try:
            pipeline = Pipeline(folder, label)
            self._chat = Chat(folder / "tokenizer.json", pipeline.template)
        except (OSError, ValueError, RuntimeError, MemoryError) as error:
            raise Paused(
                f"{name} cannot load. If memory is not short, delete {folder} to have it made again. {error}"
            ) from error
        self._batch = Batch(pipeline)
        weakref.finalize(self, self._batch.close)  # also at exit, where a step under way would crash

    async def complete(self, request: Request) -> Completion:
        return await asyncio.wrap_future(self._batch.submit(fill_in(request, self._chat)))

    async def close(self) -> None:
        await asyncio.to_thread(self._batch.close)
