"""The records of a conversation."""

from dataclasses import dataclass
from typing import Literal

from townsfolk.records import Record

Move = Literal["greet", "tell", "reply", "part", "ask", "accept", "decline"]  # only earlier runs hold the last three


@dataclass(frozen=True)
class Approached(Record):
    """Two people stop for a conversation."""

    conversation: int
    other: str


@dataclass(frozen=True)
class Joined(Record):
    """Someone joins a conversation that is under way."""

    conversation: int


@dataclass(frozen=True)
class Utterance(Record):
    id: int
    conversation: int
    to: str
    listeners: tuple[str, ...]
    place: str
    text: str
    move: Move
    source: int | None  # the speaker's memory that it passes on


@dataclass(frozen=True)
class Ending(Record):
    """A conversation's next line is its last."""

    conversation: int


@dataclass(frozen=True)
class Parted(Record):
    conversation: int
