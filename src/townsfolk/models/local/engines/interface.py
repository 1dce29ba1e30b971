"""What an engine does: it continues many runs of tokens at once. Forms, priority and accounting are built on that."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from townsfolk.models.local.chat import ChatFormat

TOP_K, MIN_P = 40, 0.05
ROOM_TO_WRITE = 96  # tokens of the cache that are kept free for each cue


@dataclass(frozen=True, slots=True)
class Cue:
    """Tokens for the model to continue, within a grammar, until it has written `enough`."""

    tokens: list[int]
    grammar: str
    most_tokens: int = 1
    temperature: float = 0.0
    seed: int = 0
    enough: Callable[[str], bool] = lambda _: False  # asked as the text grows
    weighs: bool = False  # it asks for the likeliest next tokens


@dataclass(slots=True)
class Continuation:
    """What the model has made of a cue so far."""

    text: str = ""
    tokens: int = 0  # how many it has written
    cached: int = 0  # how many of the cue's it had read before
    likeliest: list[tuple[str, float]] = field(default_factory=list)  # with probabilities; a special token is ""
    ended: bool = False


class InferenceEngine(Protocol):
    chat: ChatFormat
    context: int  # the most tokens in a cue and its continuation

    def cached(self, tokens: Sequence[int]) -> int:
        """How many of these, from the first, it need not read again."""

    def admits(self, cue: Cue, running: Collection[Cue]) -> bool:
        """Whether this cue should start now, beside those."""

    def start(self, ticket: int, cue: Cue) -> Continuation: ...

    def stop(self, ticket: int) -> None: ...

    def step(self) -> bool:
        """Bring the continuations up to date, after a moment's work. Returns whether any progress was made."""
