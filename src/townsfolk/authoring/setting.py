"""A town's setting: its name, its news, its public places and what its people are called."""

from dataclasses import dataclass
from typing import NamedTuple


class Venue(NamedTuple):
    name: str
    kind: str
    jobs: tuple[str, ...] = ()  # the first is in charge
    objects: tuple[str, ...] = ()


class Need(NamedTuple):
    lead: str
    size: int  # of the smallest town that has it
    usual: Venue


NEEDS = {
    "main": Need("Most people there work at the", 1, Venue("Mill", "workshop", ("foreman", "miller", "carpenter"))),
    "meeting": Need("They meet to eat and drink at the", 1, Venue("Cafe", "cafe", ("owner", "cook", "server"))),
    "leisure": Need("They go for a walk at the", 1, Venue("Green", "park")),
    "other": Need("Some others work at the", 6, Venue("Farm", "farm", ("owner", "farmhand", "driver"))),
    "supplies": Need("They buy supplies at the", 8, Venue("Store", "shop", ("owner", "shop assistant"))),
    "care": Need("The sick are treated at the", 16, Venue("Clinic", "clinic", ("doctor", "nurse", "receptionist"))),
    "council": Need("Meetings are held at the", 20, Venue("Town Hall", "hall", ("manager", "clerk", "caretaker"))),
    "lessons": Need("Lessons are given at the", 30, Venue("School", "school", ("head teacher", "teacher"))),
}


@dataclass(frozen=True)
class Setting:
    name: str = "Newbury Cross"
    sort: str = "a town"
    known: str = ""  # as much of the description as everyone knows
    news: str = ""  # follows "knows that"
    secret: bool = False  # only one person knows the news
    families: bool = True
    venues: tuple[Venue, ...] = ()  # the main workplace first
    surnames: tuple[str, ...] = ()
    women: tuple[str, ...] = ()
    men: tuple[str, ...] = ()


def usual_setting(size: int) -> Setting:
    return Setting(venues=tuple(need.usual for need in NEEDS.values() if size >= need.size))
