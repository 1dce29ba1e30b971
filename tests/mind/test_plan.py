"""Painting a plan."""

from datetime import timedelta
from random import Random

from scripted import at

from townsfolk.mind.planning.plan import LEVELS, Entry, Plan, Planned


def minute(number):
    return at("00:00") + timedelta(minutes=number)


def test_what_is_painted_last_shows_unless_finer_detail_lies_over_it():
    plan, chance = Plan(), Random(0)
    layers = [[None] * 60 for _ in LEVELS]
    for number in range(200):
        depth, (start, end) = (chance.randrange(3), sorted(chance.sample(range(61), 2))) if number else (0, (0, 60))
        entry = Entry(minute(start), minute(end), str(number), "home", "free")
        plan.apply(Planned(minute(0), "Ines", LEVELS[depth], (entry,)))
        for layer in layers[depth:]:
            layer[start:end] = [entry.text if layer is layers[depth] else None] * (end - start)
        expected = [step or hour or day for day, hour, step in zip(*layers, strict=True)]
        assert [plan.at(minute(moment)).text for moment in range(60)] == expected
