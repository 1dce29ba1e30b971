"""A lone mind's log of calls. It is kept as rows until the mind is saved."""

from collections.abc import Callable

from townsfolk.mind.records import Asked
from townsfolk.models.interface import Completion, LanguageModel, engine_of
from townsfolk.store.ledger import COLUMNS, other_call, usage
from townsfolk.version import __version__


class CallRows:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.tables: dict[str, list[tuple[object, ...]]] = {table: [] for table in COLUMNS}
        self._on_change = on_change
        self._replies: dict[int, list[str]] = {}  # to pending thoughts
        self._voided: set[int] = set()

    def begin(self, model: LanguageModel) -> None:
        if (sitting := (model.name, model.revision, engine_of(model), __version__)) not in self.tables["sittings"]:
            self.tables["sittings"].append(sitting)

    def replies(self, thought: int) -> list[str]:
        return list(self._replies.get(thought, ()))

    def add(self, thought: int, completion: Completion) -> None:
        self._replies.setdefault(thought, []).append(completion.text)
        self.tables["attempts"].append((thought, len(self.tables["sittings"]), *usage(completion)))
        self._on_change()

    def log(self, asked: Asked, completion: Completion, outcome: str) -> None:
        self.tables["other_calls"].append(other_call(asked, completion, outcome))
        self._on_change()

    def void(self, thoughts: list[int]) -> None:
        self._voided.update(thoughts)
        for thought in thoughts:
            self._replies.pop(thought, None)

    def voided(self, thought: int) -> bool:
        return thought in self._voided
