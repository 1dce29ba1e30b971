"""Asking a model for parts of a town, and tidying its words so that any reply can go into a town file."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from townsfolk.mind.prompt import Prompt, Reply
from townsfolk.mind.records import Asked
from townsfolk.models.interface import LanguageModel
from townsfolk.runner.runner import Runner
from townsfolk.text.sentences import sentences

TEMPERATURE = 0.7

Progress = Callable[[str, int, int], None]  # the stage, and how many of how many prompts are answered

_TAIL = re.compile(r"[,.;:!?(\u3001\u3002\uff0c]| - | (?:and|or|in|on|at|by|near|for|to|with|who|which|that|where)\b")


class Asker:
    def __init__(self, model: LanguageModel, seed: int, concurrency: int | None, progress: Progress) -> None:
        self._model, self._seed, self._concurrency, self._progress = model, seed, concurrency, progress

    async def __call__(self, stage: str, prompts: Sequence[Prompt]) -> list[Reply | None]:
        """The reply to each prompt, or None where none was usable. Raises `Paused` if most are so."""
        runner = Runner(self._model, None, TEMPERATURE, self._seed, self._concurrency)
        asks = [Asked(datetime.min, "", id, stage, datetime.min, {}, prompt) for id, prompt in enumerate(prompts)]
        self._progress(stage, 0, len(asks))
        return await runner.in_turn(asks, lambda done: self._progress(stage, done, len(asks)))


def noun(words: str) -> str:
    """The thing that the words name, less its article and whatever follows it. May be empty."""
    words = re.sub(r"[\"*_`#\u201c\u201d\uff1a]", "", words).replace("St.", "St").strip(" '-")
    name = re.sub(r"^(?:(?:and|an?|the|local|nearby|small|called|named) )+", "", words, flags=re.IGNORECASE)
    name = _TAIL.split(name)[0].strip(" '")
    return name if re.search(r"\w", name) and len(name.split()) <= 4 and len(name) <= 40 else ""


def items(words: str) -> list[str]:
    """The whole items of a list. A long one may have been cut short in its last."""
    parts = re.split(r"[,;\u3001\uff0c]| and ", words)
    return list(filter(None, map(noun, parts[:-1] if len(words) > 80 else parts)))


def predicate(words: str) -> str:
    """One sentence's worth, which no semicolon splits. May be empty."""
    text = sentences(words.strip())[0].split(";")[0].strip(' .,:-*"')
    return text if re.search(r"\w", text) else ""
