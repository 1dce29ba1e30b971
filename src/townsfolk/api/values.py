"""What a mind hands back."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from pydantic import WithJsonSchema

from townsfolk.mind.memory.stream import Kind, MemoryStream, Stance
from townsfolk.mind.planning.plan import Entry, Motive

# The date-time of JSON Schema has a zone, and game time has none.
Time = Annotated[datetime, WithJsonSchema({"type": "string", "examples": ["2027-03-01T19:00:00"]})]


@dataclass(frozen=True, slots=True)
class Memory:
    id: int
    time: Time
    kind: Kind
    text: str
    importance: int  # from 1 to 10, and 3 until it is rated
    sources: tuple[int, ...]  # the memories that it rests on
    stance: Stance | None  # whether its owner would pass it on, once they have weighed that

    @classmethod
    def of(cls, stream: MemoryStream, id: int) -> "Memory":
        kept = stream[id]
        return cls(id, kept.time, kept.kind, kept.text, stream.importance(kept), kept.sources, stream.stances.get(id))


@dataclass(frozen=True, slots=True)
class Answer:
    """What a mind said to someone."""

    text: str
    outcome: str | None = None  # one of those offered, unless the reply was cut short
    memories: tuple[int, ...] = ()  # those that it drew on
    line: int | None = None  # its number, if it is remembered


@dataclass(frozen=True, slots=True)
class Spoken:
    """One line of a conversation between two minds."""

    speaker: str
    text: str


@dataclass(frozen=True, slots=True)
class Activity:
    start: Time
    end: Time
    text: str  # follows "is": "baking bread"
    place: str
    room: str
    object: str
    motive: Motive

    @classmethod
    def of(cls, entry: Entry) -> "Activity":
        return cls(entry.start, entry.end, entry.text, entry.place, entry.room, entry.object, entry.motive)
