"""Who lives in a town: households, names, jobs and ties. Code keeps these facts, so that they agree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, cycle
from math import ceil
from random import Random

from townsfolk.authoring import word_lists
from townsfolk.authoring.setting import Setting, Venue
from townsfolk.world.names import fold

RETIREMENT = 67
MOST_STAFF = 25  # a larger town has more places of each sort
PER_PARK = 200


@dataclass(eq=False)
class Resident:
    first: str
    surname: str
    woman: bool
    age: int
    traits: str
    home: str
    venue: Venue | None = None
    job: str = ""
    facts: list[str] = field(default_factory=list)  # each follows the first name

    @property
    def name(self) -> str:
        return f"{self.first} {self.surname}"


class Population:
    def __init__(self, setting: Setting, size: int, chance: Random) -> None:
        self.people: list[Resident] = []
        self.homes: list[str] = []
        self.venues: list[Venue] = []
        self._setting, self._chance = setting, chance
        self._taken = {fold(venue.name) for venue in setting.venues}  # the names of people and places
        self._used: Counter[str] = Counter()  # how often each first name is
        self._firsts = {
            True: self._pool(setting.women, word_lists.WOMEN, min(size // 2 + 2, 12)),
            False: self._pool(setting.men, word_lists.MEN, min(size // 2 + 2, 12)),
        }
        firsts = min(map(len, self._firsts.values()))
        self._surnames = cycle(
            self._pool(setting.surnames, word_lists.SURNAMES, max(min(size // 2, 8), size // firsts))
        )
        while left := size - len(self.people):
            self._settle(min(left, chance.choice((1, 1, 2, 2, 2, 3, 3, 4)), max(size // 3, 1)))
        self._employ()
        self._befriend()

    def _pool(self, fitting: Sequence[str], usual: Sequence[str], wanted: int) -> list[str]:
        """The names that fit the setting, with as many usual ones as make up the number."""
        others = [name for name in self._chance.sample(usual, len(usual)) if name not in fitting]
        return [*fitting, *others[: max(wanted - len(fitting), 0) if fitting else None]]

    def _settle(self, size: int) -> None:
        surname, chance = next(self._surnames), self._chance
        home = self._unique(*(f"{surname} {word}" for word in ("house", "cottage", "lodge", "residence")))
        self.homes.append(home)
        if size == 1 or not self._setting.families or chance.random() < 0.15:
            oldest = 80 if size == 1 and self._setting.families else 60
            surnames = [surname, *(next(self._surnames) for _ in range(size - 1))]
            mates = [self._add(name, chance.random() < 0.5, chance.randint(20, oldest), home) for name in surnames]
            for one in mates:
                others = " and ".join(other.name for other in mates if other is not one)
                one.facts.append(f"shares {home} with {others}" if others else f"lives alone at {home}")
            return
        age, woman = chance.randint(48, 64) if size > 2 else chance.randint(28, 74), chance.random() < 0.5
        one = self._add(surname, woman, age, home)
        other = self._add(surname, woman == (chance.random() < 0.05), age + chance.randint(-4, 4), home)
        _tie(one, other, "is married to {}", "is married to {}")
        young = [self._add(surname, chance.random() < 0.5, age - 26 - 3 * i, home) for i in range(size - 2)]
        for child in young:
            child.facts.append(f"is the {'daughter' if child.woman else 'son'} of {one.name} and {other.name}")
            for parent in one, other:
                parent.facts.append(f"is the {'mother' if parent.woman else 'father'} of {child.name}")
        if young[1:]:
            _tie(young[0], young[1], *(f"is the {'sister' if c.woman else 'brother'} of {{}}" for c in young))

    def _add(self, surname: str, woman: bool, age: int, home: str) -> Resident:
        """The first name is the least used, so that it alone tells people apart for as long as it can."""
        fitting = sorted(self._firsts[woman], key=self._used.__getitem__)
        usual = word_lists.WOMEN if woman else word_lists.MEN
        doubled = (f"{a}-{b}" for a in usual for b in usual if a != b)
        first = next(n for n in chain(fitting, usual, doubled) if n != surname and fold(n + surname) not in self._taken)
        self._used[first] += 1
        self._taken.add(fold(first + surname))
        traits = ", ".join(map(self._chance.choice, word_lists.TRAITS))
        self.people.append(Resident(first, surname, woman, age, traits, home))
        return self.people[-1]

    def _employ(self) -> None:
        """Every place gets someone, and the main workplace gets half of the rest."""
        main, *others = staffed = [venue for venue in self._setting.venues if venue.jobs]
        workers = [person for person in self.people if person.age < RETIREMENT] or self.people[:1]
        workers = self._chance.sample(workers, len(workers))
        rest = cycle(others or staffed)
        turns = chain(staffed, (main if turn % 2 == 0 else next(rest) for turn in count()))
        hired: dict[Venue, list[Resident]] = {venue: [] for venue in self._setting.venues}
        for person, venue in zip(workers, turns, strict=False):
            hired[venue].append(person)
        for venue, people in hired.items():
            branches = ceil(len(people) / MOST_STAFF if venue.jobs else len(self.people) / PER_PARK) or 1
            for number, branch in zip(range(branches), self._branches(venue), strict=False):
                self.venues.append(branch)
                _staff(branch, sorted(people[number::branches], key=lambda person: -person.age))
        for person in self.people:
            if not person.venue:
                person.job = f"retired {self._chance.choice(self._chance.choice(staffed).jobs[1:])}"
                person.facts.insert(0, f"is a {person.job}")

    def _branches(self, venue: Venue) -> Iterator[Venue]:
        yield venue
        while True:
            yield venue._replace(name=self._unique(f"{next(self._surnames)} {venue.name}"))

    def _befriend(self) -> None:
        """Each person has a tie with the next in a random ring, so that the whole town is joined up."""
        ring = self._chance.sample(self.people, len(self.people))
        ties = cycle(self._chance.sample(word_lists.TIES, len(word_lists.TIES)))
        for one, other in zip(ring, ring[1:] + ring[:1] * (len(ring) > 2), strict=False):
            if one.home != other.home:
                _tie(one, other, *next(ties))

    def _unique(self, *choices: str) -> str:
        names = chain(choices, (f"{choices[0]} {number}" for number in count(2)))
        self._taken.add(fold(name := next(name for name in names if fold(name) not in self._taken)))
        return name


def _staff(venue: Venue, people: list[Resident]) -> None:
    for person, job in zip(people, chain(venue.jobs[:1], cycle(venue.jobs[1:])), strict=False):
        person.venue, person.job = venue, job
        if person is people[0]:
            person.facts.insert(0, f"is the {job} of the {venue.name}")
        else:
            article = "an" if job[0] in "aeiou" else "a"
            person.facts.insert(0, f"works as {article} {job} at the {venue.name}, for {people[0].name}")


def _tie(one: Resident, other: Resident, *facts: str) -> None:
    one.facts.append(facts[0].format(other.name))
    other.facts.append(facts[1].format(one.name))
