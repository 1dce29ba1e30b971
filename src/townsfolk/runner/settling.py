"""Settling a thought: what its reply comes to, now that it is due."""

from collections.abc import Mapping
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.conversation import Conversation
from townsfolk.mind.dialogue.line import Line
from townsfolk.mind.records import Asked, Settled
from townsfolk.mind.thought import Thought, thought_of
from townsfolk.runner.runner import Result


def settle(
    asked: Asked, result: Result, now: datetime, minds: Mapping[str, Agent], talks: Mapping[int, Conversation]
) -> Thought:
    """`minds` and `talks` are those within reach: a town's, or those of a game's scene."""
    thought, mind, reply = thought_of(asked), minds[asked.person], result.reply
    overtaken = isinstance(thought, Line) and not (
        (talk := talks.get(thought.conversation)) and talk.awaits(asked.time)
    )
    stale = overtaken or thought.stale(mind, now)
    mended = reply is not None and thought.flawed(mind, reply)
    mind.write(Settled(now, mind.name, asked.id, "stale" if stale else "repaired" if mended else result.outcome))
    if stale:
        pass
    elif isinstance(thought, Line):
        talks[thought.conversation].deliver(mind, thought, reply, now)
    elif reply is None:
        thought.give_up(mind, now)
    else:
        for name in filter(minds.__contains__, thought.serves(mind)):
            thought.conclude(minds[name], reply, now)
    return thought
