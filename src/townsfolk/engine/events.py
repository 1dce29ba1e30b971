"""The events of the town file, each at its time."""

from datetime import datetime

from townsfolk.engine.state import State


def next_event(state: State, after: datetime) -> datetime:
    return datetime.max


def happen(state: State, now: datetime) -> None:
    pass
