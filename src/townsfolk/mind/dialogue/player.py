"""A player is a user among the agents, as a visitor or a persona. The user remembers and thinks for them."""

from datetime import datetime
from typing import Any

from townsfolk.mind.agent import Agent, Askable
from townsfolk.mind.dialogue.records import Move
from townsfolk.mind.planning.invitation import PROPOSES
from townsfolk.text.sentences import count_words, sentences


class Player(Agent):
    def remember(self, *memory: Any, **details: Any) -> None:
        pass

    def ask(self, thought: Askable, now: datetime) -> None:
        pass


def move_of(words: str) -> Move:
    """What a user's line does. A statement of any substance, or a proposal, is something to take in and pass on."""
    states = any(not s.endswith(("?", "\uff1f", "\u061f")) and count_words(s) > 3 for s in sentences(words))
    return "tell" if states or PROPOSES.search(words) else "reply"
