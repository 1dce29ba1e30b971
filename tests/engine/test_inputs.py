"""A user rewrites an object, or speaks as an inner voice."""

import pytest
from scripted import Director, at, go_on, person, set_object, start, town_of, whisper, written

from townsfolk.engine.records import Action
from townsfolk.mind.dialogue.records import Approached, Parted
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.records import Settled
from townsfolk.world.places import Address

STOVE = Address("Elm house", "kitchen", "stove")
MILL = {"place": "Old Mill", "hours": "08:00-12:00"}


def firefighter():
    return Director(reaction="dousing")


def kite_flyer(**when):
    return Director(impulse={"place": "Long Meadow", **when})


def dousings(path):
    return [action for action in written(path, Action) if action.text == "dousing" and action.address == STOVE]


@pytest.mark.parametrize(("work", "since", "until"), [(None, "09:00", "09:01"), (MILL, "12:00", "12:05")])
def test_a_burning_stove_is_dealt_with_by_whoever_is_there_or_comes_in(tmp_path, work, since, until):
    path = start(tmp_path / "run", town_of(person("Ann Ash", work=work), person("Bo Birch", "Oak house")))
    go_on(path, 1, firefighter())
    set_object(path, str(STOVE), "burning")
    state = go_on(path, 5, firefighter())
    [action] = dousings(path)
    assert at(since) < action.time < at(until)
    assert state.objects[STOVE].state != "burning"
    assert {memory.person for memory in written(path, MemoryRecord) if "burning" in memory.text} == {"Ann Ash"}


def test_a_second_fire_during_the_first_is_dealt_with_too(tmp_path):
    path = start(tmp_path / "run", town_of(person("Ann Ash")))
    for hours, state in ((1, "burning"), (1.1, "burning fiercely")):
        go_on(path, hours, firefighter())
        set_object(path, str(STOVE), state)
    assert "burning" not in go_on(path, 2, firefighter()).objects[STOVE].state


def test_a_fire_is_seen_on_the_way_to_bed(tmp_path):
    path = start(tmp_path / "run", town_of(person("Ann Ash", work={"place": "Old Mill", "hours": "15:00-23:00"})))
    go_on(path, 14, firefighter())
    set_object(path, str(STOVE), "burning")
    state = go_on(path, 16, firefighter())
    assert dousings(path) and not state.bodies["Ann Ash"].awake


def test_a_belief_about_an_object_goes_stale_out_of_sight(tmp_path):
    path = start(tmp_path / "run", town_of(person("Ann Ash", work={"place": "Old Mill", "hours": "10:00-12:00"})))
    go_on(path, 1, firefighter())
    set_object(path, str(STOVE), "burning")
    believed = go_on(path, 3, firefighter()).minds["Ann Ash"].surroundings.states[STOVE]
    set_object(path, str(STOVE), "idle")
    assert believed and go_on(path, 3.5, firefighter()).minds["Ann Ash"].surroundings.states[STOVE] == believed
    assert not go_on(path, 4.2, firefighter()).minds["Ann Ash"].surroundings.states[STOVE]


@pytest.mark.parametrize(
    ("hours", "when", "since", "until"),
    [
        (2, {}, at("10:00"), at("10:05")),
        (18, {}, at("06:55", 2), at("07:05", 2)),  # asleep
        (2, {"day": "tomorrow"}, at("06:55", 2), at("12:00", 2)),
        (2, {"day": "tomorrow", "time": "3 pm"}, at("14:55", 2), at("15:00", 2)),
    ],
)
def test_a_whisper_changes_the_day(tmp_path, hours, when, since, until):
    path = start(tmp_path / "run", town_of(person("Ann Ash")))
    go_on(path, hours, Director())
    whisper(path, "Ann", " ".join(["Fly a kite at Long Meadow", *when.values()]))
    go_on(path, 33, kite_flyer(**when))
    assert since < next(action.time for action in written(path, Action) if action.place == "Long Meadow") <= until


def test_a_whisper_breaks_off_a_talk(tmp_path):
    town = town_of(person("Ann Ash"), person("Bo Birch"))
    go_on(rehearsal := start(tmp_path / "rehearsal", town), 14, Director())
    hours = (written(rehearsal, Approached)[0].time - town.start).total_seconds() / 3600 + 20 / 3600
    path = start(tmp_path / "run", town)
    assert go_on(path, hours, Director()).conversations
    whisper(path, "Ann", "Fly a kite at Long Meadow")
    state = go_on(path, hours + 0.1, kite_flyer())
    assert written(path, Parted)[0].time < written(rehearsal, Parted)[0].time
    assert state.bodies["Ann Ash"].zone.place == "Long Meadow"


def test_steps_for_a_block_that_a_whisper_replaced_are_stale(tmp_path):
    path = start(tmp_path / "run", town_of(person("Ann Ash")))
    pending = (asked for halves in range(1, 8) for asked in go_on(path, halves / 2, Director()).pending.values())
    steps = next(asked for asked in pending if asked.purpose == "steps")
    whisper(path, "Ann", "Go to Long Meadow today from 8 am to 6 pm")
    state = go_on(path, 6, kite_flyer(length="all day"))
    assert next(settled for settled in written(path, Settled) if settled.thought == steps.id).outcome == "stale"
    assert state.minds["Ann Ash"].plan.at(at("13:00")).place == "Long Meadow"
