import re
from datetime import datetime
from itertools import combinations

import pytest

from townsfolk.towns.layout import bed_of, lay_out
from townsfolk.towns.load import bundled, load_town


@pytest.fixture(scope="module", params=bundled())
def town(request):
    return load_town(request.param)


def share_a_place(a, b):
    return a.home == b.home or bool(a.work and b.work and a.work.place == b.work.place)


def test_sizes():
    assert {name: len(load_town(name).people) for name in bundled()} == {"harrowmere": 25, "pennywick": 6}


def test_one_pair_in_six_know_each_other_in_the_large_town():
    pairs = combinations(load_town("harrowmere").people, 2)
    assert 48 <= sum(share_a_place(a, b) or a.name in b.about or b.name in a.about for a, b in pairs) <= 52


def test_ties_are_written_on_both_sides(town):
    for a, b in combinations(town.people, 2):
        assert share_a_place(a, b) or (a.name in b.about) == (b.name in a.about), (a.name, b.name)


def test_each_statement_stands_alone(town):
    assert len({person.name.split()[0] for person in town.people}) == len(town.people)
    for person in town.people:
        statements = person.about.split("; ")
        assert 7 <= len(statements) <= 9
        assert all(statement.startswith(person.name.split()[0] + " ") for statement in statements)


def test_each_piece_of_news_starts_with_its_own_one_person(town):
    sources = [
        [person.name for person in town.people if re.search("|".join(measure.keywords), person.about, re.I)]
        for measure in town.measure
    ]
    assert [len(names) for names in sources] == [1, 1]
    assert sources[0] != sources[1]


def test_the_gathering_is_on_the_second_evening_while_its_place_is_open(town):
    (gathering,) = (measure.gathering for measure in town.measure if measure.gathering)
    (site,) = (site for site in town.places if site.name == gathering.place)
    span = datetime(2027, 3, 2, 18), datetime(2027, 3, 2, 20)
    assert town.start == datetime(2027, 3, 1, 7)
    assert (gathering.start, gathering.end) == span
    assert list(site.hours.spans(*span)) == [span]
    assert sum(f"at {site.name} on March 2 from 6 pm to 8 pm" in person.about for person in town.people) == 1


def test_everyone_has_a_real_bed(town):
    assert {bed.object for bed in bed_of(town, lay_out(town)).values()} == {"bed"}
