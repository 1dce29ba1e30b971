"""A prompt as tokens. Only the chat template can make special tokens; the same letters elsewhere are text."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tokenizers import Tokenizer

from townsfolk.mind.prompt import Prompt

Template = Callable[[list[dict[str, str]]], str]
"""Renders messages, up to the start of the assistant's next turn."""

_SLOT = "\ue000"  # stands for a message's content while the template is rendered


class Chat:
    def __init__(self, tokenizer_file: Path, template: Template) -> None:
        self._tokenizer = Tokenizer.from_file(tokenizer_file).compile()
        self._template = template

    def opening(self, prompt: Prompt) -> list[int]:
        """Everything before the first word of the reply."""
        turns = [("system", prompt.instructions)] if prompt.instructions else []
        for text, form in prompt.examples:
            turns += [("user", text), ("assistant", form)]
        turns.append(("user", prompt.text))
        frames = self._template([{"role": role, "content": _SLOT} for role, _ in turns]).split(_SLOT)
        tokens = self._encode(frames[0], plain=False)
        for (_, content), frame in zip(turns, frames[1:], strict=True):
            tokens += self.encode(content) + self._encode(frame, plain=False)
        return tokens

    def encode(self, text: str) -> list[int]:
        return self._encode(text.encode(errors="replace").decode(), plain=True)

    def decode(self, tokens: Sequence[int]) -> str:
        """Less any last character whose bytes are not all there yet."""
        return self._tokenizer.decode(tokens).rstrip("\ufffd")

    def _encode(self, text: str, plain: bool) -> list[int]:
        encoding = self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=plain, padding=None, truncation=None
        )
        return encoding.ids
