"""What the rest of townsfolk knows of a language model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from townsfolk.mind.prompt import Prompt

REMOTE = "remote"  # the revision of a model behind a server


@dataclass(frozen=True, slots=True)
class Request:
    prompt: Prompt
    temperature: float
    seed: int
    listen: Callable[[str], None] | None = None  # a model that can stream tells it the whole text so far, as it grows
    unhurried: bool = False  # nobody is waiting, so it should be quick to interrupt rather than quick to finish


@dataclass(frozen=True, slots=True)
class Completion:
    text: str  # meant to be a JSON object with a value for each blank; the caller checks
    input_tokens: int = 0
    cached_tokens: int = 0  # the part of the input that was not read again
    output_tokens: int = 0
    cost: float | None = None  # in US dollars, where known


class LanguageModel(Protocol):
    """One that reads `Prompt.turns` also has `takes_turns = True`. Any other gets them as part of the text."""

    name: str
    revision: str

    @property
    def concurrency(self) -> int:
        """How many requests are worth having in flight. It may change."""

    async def complete(self, request: Request) -> Completion:
        """Answer one request. Raises `Paused` on a fault that will not pass."""

    async def close(self) -> None: ...


def takes_turns(model: LanguageModel) -> bool:
    return getattr(model, "takes_turns", False)
