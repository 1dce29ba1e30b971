"""The memory stream: all that a person has seen, heard, planned and concluded, in words."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from townsfolk.clock import IF_ANY, in_hours
from townsfolk.records import Record

Kind = Literal["seed", "observation", "conversation", "reflection", "plan", "whisper"]
Stance = Literal["open", "private", "doubted"]

UNRATED = 3  # what a memory counts for until its rating arrives
NOTABLE = 5  # the importance from which a memory is news
SERIOUS = 8


@dataclass(frozen=True)
class MemoryRecord(Record):
    id: int
    kind: Kind
    text: str
    importance: int | None = None  # 1 to 10, or left to a later `Rated`
    sources: tuple[int, ...] = ()  # the person's own memories that this one rests on
    line: int | None = None  # the utterance that this is the hearing of
    company: tuple[str, ...] = ()  # who else was there to hear it
    story: int | None = field(default=None, metadata=IF_ANY)  # the memory, whoever's, that gossip was first told from

    @property
    def claim(self) -> str:
        """What it asserts, whoever said it."""
        return re.split(r" said that | said to [^:]+: | inner voice says: ", self.text, maxsplit=1)[-1][:400]


@dataclass(frozen=True)
class Rated(Record):
    memory: int
    importance: int


@dataclass(frozen=True)
class Judged(Record):
    """Whether the person would pass a memory on, keeps it to themselves, or no longer believes it."""

    memory: int
    stance: Stance
    because: int | None = None


@dataclass(frozen=True)
class Recalled(Record):
    memories: tuple[int, ...]


class MemoryStream:
    def __init__(self) -> None:
        self.memories: list[MemoryRecord] = []
        self.rows: dict[int, int] = {}  # a memory's id to its place in the lists
        self.importances = array("i")
        self.accessed = array("d")  # in game hours
        self.stances: dict[int, Stance] = {}
        self.withheld: set[int] = set()  # what is not open to be said, and all unjudged that rests on any of it
        self.unrated: dict[int, MemoryRecord] = {}
        self.unreflected = 0  # the summed importance of what was perceived since the last reflection

    def __getitem__(self, id: int) -> MemoryRecord:
        return self.memories[self.rows[id]]

    def importance(self, memory: MemoryRecord) -> int:
        return self.importances[self.rows[memory.id]]

    def latest(self, count: int) -> Iterator[MemoryRecord]:
        return reversed(self.memories[-count:])

    def seeds(self) -> Iterator[MemoryRecord]:
        for memory in self.memories:
            if memory.kind != "seed":
                return
            yield memory

    def apply(self, record: MemoryRecord | Rated | Judged | Recalled) -> None:
        match record:
            case MemoryRecord():
                self.rows[record.id] = len(self.memories)
                self.memories.append(record)
                self.importances.append(UNRATED)
                self.accessed.append(in_hours(record.time))
                self._sort_out(record)
                if record.importance is None:
                    self.unrated[record.id] = record
                else:
                    self._weigh(record, record.importance)
            case Rated():
                self._weigh(self.unrated.pop(record.memory), record.importance)
            case Judged():
                self.stances[record.memory] = record.stance
                for memory in self.memories[self.rows[record.memory] :]:  # only a later one can rest on it
                    self._sort_out(memory)
            case Recalled():
                for id in record.memories:
                    self.accessed[self.rows[id]] = in_hours(record.time)

    def _sort_out(self, memory: MemoryRecord) -> None:
        if stance := self.stances.get(memory.id):
            sayable = stance == "open"
        else:
            sayable = memory.kind not in ("seed", "whisper") and self.withheld.isdisjoint(memory.sources)
        (self.withheld.discard if sayable else self.withheld.add)(memory.id)

    def _weigh(self, memory: MemoryRecord, importance: int) -> None:
        self.importances[self.rows[memory.id]] = importance
        if memory.kind in ("observation", "conversation", "whisper"):
            self.unreflected += importance
