"""What the rest of townsfolk knows of a language model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from townsfolk.mind.prompt import Prompt

REMOTE = "remote"  # the revision of a model behind a server
FILTERED = "[filtered by the provider]"  # stands in for a reply that was withheld


@dataclass(frozen=True, slots=True)
class Completion:
    text: str  # meant to be a JSON object with a value for each blank; the caller checks
    input_tokens: int = 0
    cached_tokens: int = 0  # the part of the input that was not read again
    output_tokens: int = 0
    cost: float | None = None  # in US dollars, where known
    no_temperature: bool = False  # the model did not take the request's temperature


CallLog = Callable[[Completion, str], None]  # told of a call, and of its outcome
ENGINES = OPENVINO, LLAMA_CPP = "openvino", "llama.cpp"  # what can run a local model


@dataclass(frozen=True, slots=True)
class Request:
    prompt: Prompt
    temperature: float
    seed: int
    listen: Callable[[str], None] | None = None  # a model that can stream tells it the whole text so far, as it grows
    unhurried: bool = False  # nobody is waiting, so it should be quick to interrupt rather than quick to finish
    log_failure: CallLog | None = None  # for each call on the way that brought no reply, and may yet have cost money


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


def engine_of(model: LanguageModel) -> str | None:
    """What runs it, if it is one of our local models."""
    return engine if (engine := getattr(model, "engine", None)) in ENGINES else None


def takes_turns(model: LanguageModel) -> bool:
    return getattr(model, "takes_turns", False)
