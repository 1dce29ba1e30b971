"""A mind with no town around it."""

from datetime import datetime

from townsfolk.api.values import Memory
from townsfolk.mind import mind as inner
from townsfolk.mind import seed
from townsfolk.mind.meaning import Embedder, Meanings
from townsfolk.mind.memory import Kind, Recalled
from townsfolk.mind.settings import Settings
from townsfolk.models import catalog


class Mind:
    def __init__(
        self, name: str, about: str = "", *, embedder: Embedder | None = None, settings: Settings | None = None
    ) -> None:
        commons = inner.Commons(Meanings(embedder or catalog.open_embedder()), settings or Settings())
        self._core, self._about = inner.Mind(name, None, "", commons), about

    def remember(
        self, text: str, *, at: datetime, importance: int | None = None, kind: Kind = "observation"
    ) -> Memory | None:
        self._plant(at)
        kept = self._core.remember(at, kind, text, importance)
        return kept and Memory.of(self._core.stream, kept.id)

    def recall(self, query: str, *, at: datetime, k: int = 10, touch: bool = True) -> list[Memory]:
        self._plant(at)
        ids = self._core.recall(query, at, k)
        if touch:
            self._core.write(Recalled(at, self._core.name, ids))
        return [Memory.of(self._core.stream, id) for id in ids]

    def _plant(self, at: datetime) -> None:
        if self._about:
            about, self._about = self._about, ""
            seed.plant(self._core, about, (), at)
