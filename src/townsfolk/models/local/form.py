"""Filling in a form. Code writes each lead, and the model continues it."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from functools import partial
from random import Random

from townsfolk.mind.prompt import Reply
from townsfolk.models.interface import Completion, Request
from townsfolk.models.local.chat import ChatFormat
from townsfolk.models.local.line import Line

_NEGLIGIBLE = 0.01  # a share of the odds that is not worth another pass


@dataclass(frozen=True, slots=True)
class Cue:
    """Tokens for the model to continue, within a grammar, until it has written `enough`."""

    tokens: list[int]
    grammar: str
    most_tokens: int
    temperature: float
    seed: int
    enough: Callable[[list[int]], bool]  # asked after each new token
    weighs: bool = False  # in place of writing, it reports the likeliest next tokens


@dataclass(frozen=True, slots=True)
class Written:
    tokens: list[int]
    cached: int  # how many of the cue's tokens had been read before
    likeliest: dict[int, float] = field(default_factory=dict)  # with their probabilities


Script = Generator[Cue, Written, Completion]


def fill_in(request: Request, chat: ChatFormat) -> Script:
    """One cue for each blank. Each extends the last, so the prefix cache leaves only the new lead to read."""
    opening = chat.opening(request.prompt)
    temperature = request.temperature if request.prompt.creative else 0.0
    reply: Reply = {}
    wrote: list[Written] = []
    form, read = "", len(opening)
    for blank in request.prompt.blanks:
        line = Line(blank)
        read += len(chat.encode(line.lead))
        tokens, value = opening + chat.encode(form + line.lead), line.value("")
        seed = _seed(request.seed, tokens)
        if value is None and blank.odds and blank.options and (odds := (yield from _weigh(line, tokens, chat, wrote))):
            value = _draw(odds, temperature, seed)
            reply[blank.odds_key] = f"{odds.get(blank.options[0], 0) / sum(odds.values()):.6g}"
        if value is None:
            settles = _settles(line, chat, request.listen and partial(_report, request.listen, reply, blank.name))
            wrote.append((yield Cue(tokens, line.grammar(), line.most_tokens, temperature, seed, settles)))
            value = line.value(chat.decode(wrote[-1].tokens), final=True) or ""
        reply[blank.name] = value
        form += line.filled(value)
    return Completion(
        json.dumps(reply, ensure_ascii=False),
        input_tokens=read,
        cached_tokens=min(wrote[0].cached, read) if wrote else 0,
        output_tokens=sum(len(written.tokens) or 1 for written in wrote),
        cost=0.0,
    )


def _weigh(
    line: Line, tokens: list[int], chat: ChatFormat, wrote: list[Written]
) -> Generator[Cue, Written, dict[str, float]]:
    """The probability of each option. It takes one pass, and more only where options begin with the same token."""
    odds: dict[str, float] = defaultdict(float)
    unsettled: list[tuple[float, list[int]]] = [(1.0, [])]
    while unsettled and max(unsettled)[0] > _NEGLIGIBLE * sum(odds.values()):
        unsettled.remove(likeliest := max(unsettled))
        chance, path = likeliest
        wrote.append((yield Cue(tokens + path, line.grammar(chat.decode(path)), 1, 0, 0, bool, weighs=True)))
        for token, share in wrote[-1].likeliest.items():
            ended = (written := chat.decode([*path, token])) == chat.decode(path)
            if not line.allows(written + "\n" * ended) or not chance * share:
                continue
            if (option := line.value(written, final=ended)) is None:
                unsettled.append((chance * share, [*path, token]))
            else:
                odds[option] += chance * share
    return odds


def _draw(odds: dict[str, float], temperature: float, seed: int) -> str:
    best = max(odds, key=odds.__getitem__)
    if not temperature:
        return best
    return Random(seed).choices(list(odds), [(each / odds[best]) ** (1 / temperature) for each in odds.values()])[0]


def _settles(line: Line, chat: ChatFormat, report: Callable[[str], None] | None) -> Callable[[list[int]], bool]:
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
