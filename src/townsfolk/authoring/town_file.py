"""A population as a town file: opening hours by kind of place, and shifts and sleep that fit them."""

from collections import Counter
from random import Random

from townsfolk.authoring.population import Population, Resident
from townsfolk.authoring.setting import Setting, Venue
from townsfolk.clock import say_days
from townsfolk.towns.kinds import HOME, KINDS
from townsfolk.towns.yaml_writer import OneLine, as_yaml

START = "2027-03-01 07:00"  # a Monday
SHIFT = 8

_WEEKDAYS, _ALL_WEEK = "Mon-Fri ", ""
_OPENING = {  # days, and the hours of opening and closing
    "bakery": (_ALL_WEEK, 7, 15),
    "bar": (_ALL_WEEK, 11, 23),
    "cafe": (_ALL_WEEK, 8, 21),
    "restaurant": (_ALL_WEEK, 11, 22),
    "gym": (_ALL_WEEK, 8, 21),
    "hall": (_ALL_WEEK, 9, 21),
    "church": (_ALL_WEEK, 8, 20),
    "farm": (_ALL_WEEK, 7, 17),
    "market": ("Mon-Sat ", 8, 16),
    "shop": ("Mon-Sat ", 9, 18),
    "school": (_WEEKDAYS, 8, 16),
}
_USUAL = (_WEEKDAYS, 8, 17)


def town_file(setting: Setting, population: Population, chance: Random) -> str:
    places = [*map(_place, population.venues), *(OneLine(name=home, kind=HOME) for home in population.homes)]
    hired: Counter[Venue | None] = Counter()
    people = []
    for person in population.people:
        people.append(as_yaml([_person(person, hired[person.venue], chance)]))
        hired[person.venue] += 1
    head = as_yaml({"name": setting.name, "start": START})
    return f"{head}\nplaces:\n{as_yaml(places)}\npeople:\n" + "\n".join(people)


def _place(venue: Venue) -> OneLine:
    place = OneLine(name=venue.name, kind=venue.kind)
    if venue.jobs and venue.kind != "park":
        days, opens, closes = _OPENING.get(venue.kind, _USUAL)
        place["hours"] = days + _span(opens, closes)
    if len(venue.objects) >= 3 and (venue.kind not in KINDS or venue.kind == "park"):
        rooms = {"grounds": [*venue.objects]} if venue.kind == "park" else {"main room": [*venue.objects]}
        place["rooms"] = rooms | ({} if venue.kind == "park" else {"restroom": ["toilet", "sink"]})
    return place


def _person(person: Resident, number: int, chance: Random) -> dict[str, object]:
    """Where a place is open all week, or for longer than a shift, its staff take turns."""
    entry: dict[str, object] = {"name": person.name, "age": person.age, "traits": person.traits, "home": person.home}
    rising = chance.choice((6, 6.5, 7, 7.5))
    if venue := person.venue:
        days, opens, closes = _OPENING.get(venue.kind, _USUAL)
        start = max(closes - SHIFT, opens) if number % 2 else opens
        end = min(start + SHIFT, closes)
        entry["work"] = OneLine(place=venue.name, hours=days + _span(start, end))
        if days == _ALL_WEEK:
            entry["days_off"] = say_days([(6 - 2 * number) % 7, (5 - 2 * number) % 7])
        rising = max(min(rising, start - 1), end + 1 + 8 - 24)
    entry["sleep"] = _span(rising - 8, rising)
    return entry | {"about": [f"{person.first} {fact}" for fact in person.facts]}


def _span(*ends: float) -> str:
    return "-".join(f"{int(hour % 24):02}:{int(hour % 1 * 60):02}" for hour in ends)
