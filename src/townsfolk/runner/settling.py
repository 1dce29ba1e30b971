"""Settling a thought: what its reply comes to, now that it is due."""

from collections.abc import Mapping
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.conversation import Conversation
from townsfolk.mind.dialogue.line import Line
from townsfolk.mind.planning.daily import DayPlan, plan_day
from townsfolk.mind.records import Asked, Outcome, Settled
from townsfolk.mind.thought import Outdated, Thought, thought_of
from townsfolk.runner.runner import Result


def settle(
    asked: Asked, result: Result, now: datetime, minds: Mapping[str, Agent], talks: Mapping[int, Conversation]
) -> Thought:
    """`minds` and `talks` are those within reach: a town's, or those of a game's scene."""
    thought, mind, reply = thought_of(asked), minds[asked.person], result.reply
    if isinstance(thought, Line) and not ((talk := talks.get(thought.conversation)) and talk.awaits(asked.time)):
        outcome: Outcome = "stale"
    else:
        outcome = _outcome(thought, mind, result, now)
    mind.write(Settled(now, mind.name, asked.id, outcome))
    if isinstance(thought, Outdated):
        _go_on_without(asked, mind, talks, now)
    elif outcome == "stale":
        pass
    elif isinstance(thought, Line):
        talks[thought.conversation].deliver(mind, thought, reply, now)
    elif reply is None:
        thought.give_up(mind, now)
    else:
        for name in filter(minds.__contains__, thought.serves(mind)):
            thought.conclude(minds[name], reply, now)
    return thought


def _outcome(thought: Thought, mind: Agent, result: Result, now: datetime) -> Outcome:
    if thought.stale(mind, now):
        return "stale"
    if result.reply is None or thought.discarded(mind, result.reply):
        return "fallback"
    return "repaired" if thought.flawed(mind, result.reply) else result.outcome


def _go_on_without(asked: Asked, mind: Agent, talks: Mapping[int, Conversation], now: datetime) -> None:
    """Ask again for what an outdated thought leaves undone, and nothing else would."""
    if asked.purpose == DayPlan.purpose:
        plan_day(mind, now)
    elif asked.purpose == Line.purpose and (talk := talks.get(asked.about["conversation"])) and talk.awaits(asked.time):
        talk.take_turn(now)
