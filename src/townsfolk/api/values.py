"""What a mind hands back."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.memory import Kind, Stance, Stream


@dataclass(frozen=True, slots=True)
class Memory:
    id: int
    time: datetime
    kind: Kind
    text: str
    importance: int  # from 1 to 10, and 3 until it is rated
    sources: tuple[int, ...]  # the memories that it rests on
    stance: Stance | None  # whether its owner would pass it on, once they have weighed that

    @classmethod
    def of(cls, stream: Stream, id: int) -> "Memory":
        kept = stream[id]
        return cls(id, kept.time, kept.kind, kept.text, stream.importance(kept), kept.sources, stream.stances.get(id))
