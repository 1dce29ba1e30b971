"""A prompt as tokens. Only the chat template can make special tokens; the same letters elsewhere are text."""

import re
from functools import cache
from typing import NoReturn, Protocol

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from townsfolk.mind.prompt import Prompt

_CONTENT, _DATE = "\ue000", "\ue001"  # stand for a message and for today's date while the template is rendered
_WORDS = rf"[^\n<>\[\]{_CONTENT}]*"
_DATED = re.compile(rf"{_WORDS}({_DATE}|knowledge cut-?off|cutting knowledge){_WORDS}\n*", re.IGNORECASE)
_NO_PREAMBLE = "/system_override"  # SmolLM3's switch for a system message with nothing added


class Tokenizer(Protocol):
    def encode(self, text: str, special: bool = False) -> list[int]:
        """With `special`, the names of special tokens stand for those tokens."""


class ChatTemplate:
    """A model's own Jinja template, with thinking off and with no date: the town has its own calendar."""

    def __init__(self, source: str, start: str = "", end: str = "") -> None:
        self._switch = _NO_PREAMBLE if _NO_PREAMBLE in source else ""
        source = re.sub(r"({%-?\s*)generation\b", r"\1if true", source).replace("endgeneration", "endif")
        jinja = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        settings = {"bos_token": start, "eos_token": end, "add_generation_prompt": True, "enable_thinking": False}
        settings |= {"date_string": _DATE, "strftime_now": lambda _: _DATE, "raise_exception": _refuse}
        self._template = jinja.from_string(source, settings)
        self.frames = cache(self._frames)
        try:
            self.has_system = len(self.frames(("system", "user"))) == 3
        except TemplateError:
            self.has_system = False

    def _frames(self, roles: tuple[str, ...]) -> list[str]:
        """What stands before, between and after messages in these roles, up to the start of the reply."""
        messages = [{"role": role, "content": _CONTENT + self._switch * (role == "system")} for role in roles]
        if self._switch and roles[0] != "system":
            messages.insert(0, {"role": "system", "content": self._switch})
        return _DATED.sub("", self._template.render(messages=messages)).split(_CONTENT)


class ChatFormat:
    def __init__(self, tokenizer: Tokenizer, template: ChatTemplate) -> None:
        self._tokenizer, self._template = tokenizer, template
        self._frame = cache(lambda text: tokenizer.encode(text, special=True))

    def opening(self, prompt: Prompt) -> list[int]:
        """Everything before the first word of the reply. A chat's next turn extends it."""
        turns = [turn for example in prompt.examples for turn in zip(("user", "assistant"), example, strict=True)]
        turns += [(message.role, message.text) for message in prompt.chat()]
        if prompt.instructions and self._template.has_system:
            turns.insert(0, ("system", prompt.instructions))
        elif prompt.instructions:
            turns[0] = ("user", f"{prompt.instructions}\n\n{turns[0][1]}")
        first, *frames = self._template.frames(tuple(role for role, _ in turns))
        tokens = list(self._frame(first))
        for (_, content), frame in zip(turns, frames, strict=True):
            tokens += self.encode(content) + self._frame(frame)
        return tokens

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text.encode(errors="replace").decode())


def _refuse(reason: str) -> NoReturn:
    raise TemplateError(reason)
