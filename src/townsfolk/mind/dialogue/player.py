"""A player is a user among the agents, as a visitor or a persona. The user remembers and thinks for them."""

from datetime import datetime
from typing import Any

from townsfolk.mind.agent import Agent, Askable


class Player(Agent):
    def remember(self, *memory: Any, **details: Any) -> None:
        pass

    def ask(self, thought: Askable, now: datetime) -> None:
        pass
