"""The part of the world that a person knows, by name. It grows with what they see and hear, and can go stale."""

from dataclasses import dataclass, field

from townsfolk.clock import Hours
from townsfolk.records import Record
from townsfolk.text.names import mentions


@dataclass(frozen=True)
class Learned(Record):
    """That a place exists, and perhaps when it opens and what some of its rooms hold."""

    place: str
    kind: str
    private: bool
    hours: Hours | None = None
    rooms: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Noticed(Record):
    """The state that an object was last seen in. An empty state is its usual one."""

    place: str
    room: str
    object: str
    state: str


class SpatialMemory:
    def __init__(self) -> None:
        self.places: dict[str, Learned] = {}
        self.rooms: dict[str, dict[str, tuple[str, ...]]] = {}
        self.states: dict[tuple[str, str, str], str] = {}

    def named_in(self, text: str) -> list[str]:
        """The known places that a text names, the longest name first."""
        return sorted((name for name in self.places if mentions(text, name)), key=len, reverse=True)

    def objects(self, place: str) -> list[tuple[str, str]]:
        return [(room, name) for room, names in self.rooms.get(place, {}).items() for name in names]

    def apply(self, record: Learned | Noticed) -> None:
        if isinstance(record, Learned):
            self.places[record.place] = record
            self.rooms.setdefault(record.place, {}).update(record.rooms)
        else:
            self.states[record.place, record.room, record.object] = record.state
