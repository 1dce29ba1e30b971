"""One person's mind: the state that records build up, and the few ways of adding to it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import Literal

from townsfolk.clock import Hours
from townsfolk.mind.memory.embeddings import Embeddings
from townsfolk.mind.memory.retrieval import Retriever, Score, best_first
from townsfolk.mind.memory.spatial import Learned, Noticed, SpatialMemory
from townsfolk.mind.memory.stream import Judged, Kind, MemoryRecord, MemoryStream, Rated, Recalled
from townsfolk.mind.planning.plan import Entry, Level, Plan, Planned
from townsfolk.mind.settings import Settings
from townsfolk.mind.thought import Asked, Settled, Thought
from townsfolk.records import Record
from townsfolk.text.dates import relative
from townsfolk.text.names import first_name
from townsfolk.text.terms import ENGLISH

Temperament = Literal["reserved", "even", "outgoing"]


@dataclass(frozen=True)
class Habits(Record):
    """What a person does unless something comes up. `None` is what nobody has said yet."""

    home: str = ""
    bed: tuple[str, str] = ("", "")  # room and object
    sleep: Hours | None = None
    workplace: str | None = None
    shift: Hours | None = None
    temperament: Temperament = "even"

    def free_time(self, start: datetime, end: datetime) -> Entry:
        return Entry(start, end, "taking some free time", self.home, "free")


@dataclass(frozen=True)
class Summarised(Record):
    text: str
    progress: str = ""
    yesterday: str = ""


@dataclass(frozen=True)
class Eager(Record):
    """The memory that the person most wants to pass on today."""

    memory: int


@dataclass(frozen=True)
class Met(Record):
    other: str
    how: Literal["seed", "talk", "overheard"]


@dataclass(frozen=True)
class Appointment(Record):
    """A place and time that the person heard of, and whether they mean to be there."""

    doing: str  # follows "is": "taking part in a picnic"
    place: str
    start: datetime
    end: datetime
    accepted: bool
    source: int | None

    def entry(self) -> Entry:
        return Entry(self.start, self.end, self.doing, self.place, "appointment", True, source=self.source)


@dataclass(frozen=True)
class Reflected(Record):
    """A round of reflection began."""


@dataclass
class Shared:
    """What the minds of one run share. None of it has a persona in it."""

    embeddings: Embeddings
    settings: Settings = field(default_factory=Settings)
    seed: int = 0
    ratings: dict[str, int] = field(default_factory=dict)
    memories: int = 0  # the last ids given
    thoughts: int = 0
    language: str = ENGLISH  # that people speak
    score: Score | None = None  # in place of the one that the settings name


class Agent:
    def __init__(
        self,
        name: str,
        age: int | None,
        traits: str,
        shared: Shared,
        write: Callable[[Record], None] | None = None,
    ) -> None:
        """`write` is told of every change, and must hand it back to `apply`."""
        self.name, self.first, self.age, self.traits = name, first_name(name), age, traits
        self.shared, self.settings, self.embeddings = shared, shared.settings, shared.embeddings
        self.write = write or self.apply
        self.stream = MemoryStream()
        self.index = Retriever(self.stream, shared.embeddings, shared.language, shared.score)
        self.plan = Plan()
        self.surroundings = SpatialMemory()
        self.habits = Habits(datetime.min, name)
        self.summary = Summarised(datetime.min, name, "")
        self.appointments: list[Appointment] = []
        self.acquaintances: dict[str, Met] = {}
        self.old_ties: set[str] = set()
        self.eager: int | None = None
        self.talks: dict[str, datetime] = {}  # when they last spoke with each person, the latest last
        self.pending: dict[int, Asked] = {}

    def apply(self, record: Record) -> None:
        match record:
            case MemoryRecord():
                self.shared.memories = record.id
                self.stream.apply(record)
            case Rated():
                self.shared.ratings.setdefault(self.stream[record.memory].text, record.importance)
                self.stream.apply(record)
            case Judged() | Recalled():
                self.stream.apply(record)
            case Reflected():
                self.stream.unreflected = 0
            case Planned():
                self.plan.apply(record)
            case Learned() | Noticed():
                self.surroundings.apply(record)
            case Habits():
                self.habits = record
            case Summarised():
                self.summary = record
            case Eager():
                self.eager = record.memory
            case Appointment():
                others = (a for a in self.appointments if (a.source, a.start) != (record.source, record.start))
                self.appointments = [*(a for a in others if a.end > record.time), record]
            case Met():
                self.acquaintances[record.other] = record
                if record.how == "talk":
                    self.talks.pop(record.other, None)
                    self.talks[record.other] = record.time
                elif record.how == "seed":
                    self.old_ties.add(record.other)
            case Asked():
                self.shared.thoughts = record.id
                self.pending[record.id] = record
            case Settled():
                del self.pending[record.thought]

    def remember(
        self,
        now: datetime,
        kind: Kind,
        text: str,
        importance: int | None = None,
        sources: Iterable[int] = (),
        line: int | None = None,
        company: Iterable[str] = (),
        story: int | None = None,
    ) -> MemoryRecord | None:
        if "memory" in self.settings.without and kind != "seed":
            return None
        importance = importance or self.shared.ratings.get(text)
        id = self.shared.memories + 1
        memory = MemoryRecord(now, self.name, id, kind, text, importance, tuple(sources), line, tuple(company), story)
        self.write(memory)
        return memory

    def recall(
        self, query: str, now: datetime, count: int, among: Callable[[MemoryRecord], bool] = lambda _: True
    ) -> tuple[int, ...]:
        """The ids of the memories that come to mind, best first, with no text twice. Changes nothing."""
        found: dict[str, int] = {}
        if self.stream.memories:
            for row in best_first(self.index.score(query, now, self.settings.recall).total):
                if len(found) == count:
                    break
                if among(memory := self.stream.memories[row]):
                    found.setdefault(memory.text, memory.id)
        return tuple(found.values())

    def ask(self, thought: Thought, now: datetime) -> None:
        if thought.evidence:
            self.write(Recalled(now, self.name, thought.evidence))
        id, prompt = self.shared.thoughts + 1, thought.prompt(self, now)
        self.write(Asked(now, self.name, id, thought.purpose, thought.due(now), thought.dump(), prompt))

    def pondering(self, kind: type[Thought]) -> bool:
        return any(asked.purpose == kind.purpose for asked in self.pending.values())

    def schedule(self, now: datetime, level: Level, entries: Iterable[Entry]) -> None:
        """Plan these, for as much of them as is still to come."""
        future = [entry.within(now, entry.end) for entry in entries]
        if future := [entry for entry in future if entry.start < entry.end]:
            self.write(Planned(now, self.name, level, tuple(future)))

    def fit_in(self, now: datetime, entry: Entry) -> None:
        """Make room for something in the days already planned."""
        if self.plan.day.entries:
            self.schedule(now, "day", [entry.within(self.plan.day.entries[0].start, self.plan.day.entries[-1].end)])

    def chance(self, purpose: str, now: datetime) -> Random:
        return Random(f"{self.shared.seed} {self.name} {purpose} {now}")

    def would_say(self, memory: MemoryRecord) -> bool:
        """Whether a memory may go into what the person says to others. Unjudged seeds and whispers may not."""
        return memory.id not in self.stream.withheld

    def background(self, subject: str, now: datetime, count: int) -> tuple[int, ...]:
        """What the person has long known or has concluded about a subject, leaving out their secrets."""
        return self.recall(subject, now, count, lambda m: m.kind in ("seed", "reflection") and self.would_say(m))

    def introduce(self) -> str:
        """The name, age and traits that open the self-summary."""
        age = f", aged {self.age}," if self.age else ""
        work = f", and works at {self.habits.workplace}" if self.habits.workplace else ""
        return f"{self.name}{age} is {self.traits[:200] or 'a resident of the town'}{work}."

    def describe(self) -> str:
        return f"{self.introduce()} {self.summary.text} {self.summary.progress}".strip()

    def recount(self, id: int, now: datetime) -> str:
        """A memory as it goes into a prompt."""
        text = relative(self.stream[id].text, now)[:400]
        doubted = self.stream.stances.get(id) == "doubted"
        return f"{text} ({self.first} no longer believes this.)" if doubted else text

    def list_memories(self, ids: Iterable[int], now: datetime) -> str:
        return "\n".join(f"- {self.recount(id, now)}" for id in ids)
