"""Filling in a form. Code writes each lead, and the model continues it."""

import hashlib
import json
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial

from townsfolk.mind.prompt import Reply
from townsfolk.models.interface import Completion, Request
from townsfolk.models.local.chat import Chat
from townsfolk.models.local.line import Line


@dataclass(frozen=True, slots=True)
class Cue:
    """Tokens for the model to continue, within a grammar, until it has written `enough`."""

    tokens: list[int]
    grammar: str
    most_tokens: int
    temperature: float
    seed: int
    enough: Callable[[list[int]], bool]  # asked after each new token


@dataclass(frozen=True, slots=True)
class Written:
    tokens: list[int]
    cached: int  # how many of the cue's tokens had been read before


Script = Generator[Cue, Written, Completion]


def fill_in(request: Request, chat: Chat) -> Script:
    """One cue for each blank. Each extends the last, so the prefix cache leaves only the new lead to read."""
    opening = chat.opening(request.prompt)
    temperature = request.temperature if request.prompt.creative else 0.0
    reply: Reply = {}
    form, read, wrote = "", len(opening), []
    for blank in request.prompt.blanks:
        line = Line(blank)
        read += len(chat.encode(line.lead))
        if (value := line.value("")) is None:
            tokens = opening + chat.encode(form + line.lead)
            seed = _seed(request.seed, tokens)
            settles = _settles(line, chat, request.listen and partial(_report, request.listen, reply, blank.name))
            wrote.append((yield Cue(tokens, line.grammar, line.most_tokens, temperature, seed, settles)))
            value = line.value(chat.decode(wrote[-1].tokens), final=True) or ""
        reply[blank.name] = value
        form += line.filled(value)
    return Completion(
        json.dumps(reply, ensure_ascii=False),
        input_tokens=read,
        cached_tokens=min(wrote[0].cached, read) if wrote else 0,
        output_tokens=sum(len(written.tokens) for written in wrote),
        cost=0.0,
    )


def _settles(line: Line, chat: Chat, report: Callable[[str], None] | None) -> Callable[[list[int]], bool]:
    def settles(tokens: list[int]) -> bool:
        value = line.value(written := chat.decode(tokens))
        if report and tokens:
            report(written.lstrip() if value is None else f"{value} ")  # the space says that its last word is whole
        return value is not None

    return settles


def _report(listen: Callable[[str], None], reply: Reply, name: str, value: str) -> None:
    listen(json.dumps(reply | {name: value}, ensure_ascii=False).removesuffix('"}'))


def _seed(seed: int, tokens: list[int]) -> int:
    """A random stream of its own for each blank of each prompt, even where requests share a seed."""
    return int.from_bytes(hashlib.blake2b(repr((seed, tokens)).encode(), digest_size=4).digest())
