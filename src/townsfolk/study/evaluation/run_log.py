"""A run as an evaluation reads it: its records, and any mind at any moment with kinds of memory hidden."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import TypeVar

from townsfolk.engine.loading import records_of, setting_of
from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.embeddings import Embedder
from townsfolk.mind.memory.stream import Judged, Kind, MemoryRecord, Rated, Recalled
from townsfolk.mind.planning.plan import Planned
from townsfolk.mind.records import Appointment, Summarised
from townsfolk.records import Record
from townsfolk.store.runfile import RunFile

R = TypeVar("R", bound=Record)

FULL = "full"
CONDITIONS: dict[str, tuple[tuple[Kind, ...], tuple[type[Record], ...]]] = {  # what each hides
    FULL: ((), ()),
    "no reflection": (("reflection",), (Summarised,)),
    "no reflection or planning": (("reflection", "plan"), (Summarised, Planned, Appointment)),
    "no memory": ((), (Record,)),
}
_UNREAD = ("Asked", "Settled", "Alarm", "Walk")


class RunLog:
    def __init__(self, run: RunFile, embedder: Embedder) -> None:
        with run.snapshot():
            self.start, self.end = run.span()
            self.town, self.shared = setting_of(run, embedder)
            self.records = list(records_of(run, self.end, without=_UNREAD))
        self.people = {person.name: person for person in self.town.people}
        self._lives: dict[str, list[Record]] = defaultdict(list)
        for record in self.records:
            self._lives[record.person].append(record)

    def of(self, kind: type[R], person: str | None = None) -> Iterator[R]:
        records = self.records if person is None else self._lives[person]
        return (record for record in records if isinstance(record, kind))

    def mind(self, name: str, at: datetime | None = None, condition: str = FULL) -> Agent:
        """Hiding a kind of memory hides all that derives from it."""
        person, (kinds, records) = self.people[name], CONDITIONS[condition]
        mind, hidden = Agent(name, person.age, person.traits, self.shared), set[int]()
        for record in self._lives[name]:
            match record:
                case _ if record.time > (at or self.end) or isinstance(record, records):
                    continue
                case MemoryRecord() if record.kind in kinds or hidden.intersection(record.sources):
                    hidden.add(record.id)
                case Rated() | Judged() if record.memory in hidden:
                    continue
                case Recalled():
                    mind.apply(Recalled(record.time, name, tuple(id for id in record.memories if id not in hidden)))
                case _:
                    mind.apply(record)
        return mind
