"""Events at set times: whom they reach, when, and what comes of it."""

import asyncio

import pytest
from pydantic import ValidationError
from scripted import Director, arranged, at, echo, go_on, person, read, records, start, town_of, written

from townsfolk.engine.records import Action, Entered, Exposed, Happened
from townsfolk.engine.replay import replay
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.records import Appointment
from townsfolk.store.fork import fork
from townsfolk.store.runfile import RunFile

MILL = {"place": "Old Mill", "hours": "10:00-12:00"}
RUMOUR = {"at": "2027-03-01 09:00", "hear": "The well water is poisoned", "from": "a neighbour", "to": "Ann"}
NOTICE = {"at": "2027-03-01 09:00", "notice": "The lathe is unsafe", "place": "old mill"}
FIRE = {"at": "2027-03-01 09:00", "set": "old mill: floor: lathe", "state": "burning"}
WHISPER = {"at": "2027-03-01 09:00", "whisper": "Fly a kite at Long Meadow", "to": "Bo"}


def town(*events, people=None):
    people = people or [person("Ann Ash", work=MILL), person("Bo Birch", "Oak house")]
    return town_of(*people, events=events)


def test_what_is_heard_is_kept_as_who_said_it_and_passed_on(tmp_path):
    path = start(tmp_path / "run", town(RUMOUR, people=[person("Ann Ash"), person("Bo Birch")]))
    go_on(path, 38, Director("notable", **dict.fromkeys(("line", "gist"), echo("poison", "the well is poisoned"))))
    [exposure] = read(path, "exposures")
    memory = next(memory for memory in read(path, "memories") if memory["id"] == exposure["memory"])
    assert (exposure["event"], exposure["person"], exposure["time"]) == ("event 1", "Ann Ash", "2027-03-01T09:00:00")
    assert (memory["text"], memory["importance"]) == ('A neighbour said: "The well water is poisoned"', 6)
    assert any(line["source"] == memory["id"] and line["to"] == "Bo Birch" for line in read(path, "utterances"))


@pytest.mark.parametrize(("first", "then"), [("09:00", "11:00"), ("09:00", "09:01"), ("03:00", "04:00")])
def test_a_correction_makes_a_rumour_doubted_however_soon_it_comes(tmp_path, first, then):
    correction = RUMOUR | {"at": f"2027-03-02 {then}", "hear": "The well water is not poisoned", "from": "Dr. Wu"}
    model = Director("notable", conflict={"conflict": "yes"}, doubt={"believes": "second"})
    path = start(tmp_path / "run", town(correction, RUMOUR | {"at": f"2027-03-02 {first}"}))
    state = go_on(path, 28, model)
    [weighing] = (call["prompt"] for call in read(path, "calls") if call["purpose"] == "doubt")
    assert all(part in weighing for part in ("Ann Ash", "a neighbour", "Dr. Wu"))
    stances = state.minds["Ann Ash"].stream.stances
    assert [stances[exposed.memory] for exposed in written(path, Exposed)] == ["doubted", "open"]


def test_words_in_the_first_person_are_kept_as_a_quotation(tmp_path):
    go_on(path := start(tmp_path / "run", town(RUMOUR | {"hear": "I lost my job", "from": "bo"})), 1)
    memory = written(path, MemoryRecord)[-1]
    assert (memory.text, memory.teller) == ('Bo Birch said: "I lost my job"', "Bo Birch")


def test_a_sleeper_hears_on_waking(tmp_path):
    go_on(path := start(tmp_path / "run", town(RUMOUR | {"at": "2027-03-02 03:00"})), 26, Director())
    [exposed] = written(path, Exposed)
    assert exposed.time == next(a.time for a in written(path, Action, "Ann Ash") if a.time > at("03:00", 2))


def test_a_notice_is_read_once_by_those_who_come_while_it_is_up(tmp_path):
    gone = NOTICE | {"name": "gone", "until": "2027-03-01 09:30"}
    go_on(path := start(tmp_path / "run", town(NOTICE, gone)), 30, Director())
    visits = [entered.time for entered in written(path, Entered, "Ann Ash") if entered.zone.place == "Old Mill"]
    assert len(visits) > 1
    assert [(e.event, e.person, e.time) for e in written(path, Exposed)] == [("event 1", "Ann Ash", visits[0])]


def test_a_notice_reaches_a_calendar_with_the_day_on_which_it_was_meant(tmp_path):
    notice = NOTICE | {"at": "2027-03-01 15:00", "notice": "Quiz tomorrow at 7 pm"}
    model = Director(arrangement=echo("Quiz", arranged("a quiz", "tomorrow", "7 pm", place="here")))
    go_on(path := start(tmp_path / "run", town(notice)), 27, model)
    [appointment], [exposed] = written(path, Appointment), written(path, Exposed)
    assert (appointment.place, appointment.start, appointment.source) == ("Old Mill", at("19:00", 2), exposed.memory)


def test_an_object_reaches_whoever_sees_it_and_a_whisper_its_hearer(tmp_path):
    state = go_on(path := start(tmp_path / "run", town(FIRE, WHISPER)), 3, Director(impulse={"place": "Long Meadow"}))
    assert [state.minds[e.person].stream[e.memory].text for e in written(path, Exposed)] == [
        "Bo Birch's inner voice says: Fly a kite at Long Meadow",
        "The lathe at Old Mill is burning",
    ]
    assert any(action.place == "Long Meadow" for action in written(path, Action, "Bo Birch"))


def test_a_share_is_exact_follows_the_seed_and_ignores_the_words(tmp_path):
    def drawn(seed, share, words="News"):
        crowd = town(RUMOUR | {"at": "2027-03-01 08:00", "to": share, "hear": words}, people=people)
        go_on(path := start(tmp_path / f"{seed} {share} {words}", crowd, seed), 0)
        assert {e.person for e in written(path, Exposed)} == set(written(path, Happened)[0].audience)
        return {exposed.person for exposed in written(path, Exposed)}

    people = [person(f"P{number} Ash") for number in range(12)]
    half = drawn(1, "50%")
    assert len(half) == 6 and half == drawn(1, "50 %", "Other") and half != drawn(2, "50%")
    assert drawn(1, "25%") < half and len(drawn(1, "Everyone")) == 12 and not drawn(1, "0%")


def test_exposure_is_recorded_without_memory_too(tmp_path):
    go_on(path := start(tmp_path / "run", town(RUMOUR, WHISPER), without=["memory"]), 2)
    assert [exposed.memory for exposed in written(path, Exposed)] == [None, None]


def test_resume_fork_and_verify_hold(tmp_path):
    eventful = town(RUMOUR, NOTICE, FIRE, WHISPER, RUMOUR | {"at": "2027-03-02 03:00", "to": "everyone"})
    go_on(whole := start(tmp_path / "whole", eventful), 25)
    pieces = start(tmp_path / "pieces", eventful)
    for hours in (1 - 1 / 3600, 1, 1.5, 20, 25):
        go_on(pieces, hours)
    with RunFile(whole) as run:
        fork(run, at("09:00"), forked := tmp_path / "fork")
        assert asyncio.run(replay(run)).difference is None
    go_on(forked, 25)
    assert len(written(whole, Exposed)) >= 6 and records(whole) == records(pieces) == records(forked)


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (RUMOUR | {"to": "Anne Ash"}, "Did you mean 'Ann Ash'"),
        (RUMOUR | {"to": "0.5"}, "like 50%"),
        (RUMOUR | {"to": "150%"}, "at most 100%"),
        (RUMOUR | {"from": None}, "'hear' needs it"),
        (RUMOUR | {"place": "Old Mill"}, "does not go with 'hear'"),
        (RUMOUR | {"whisper": "Run"}, "exactly one of"),
        (RUMOUR | {"at": "2027-03-01 07:00"}, "before the town starts"),
        (NOTICE | {"place": "Old Mil"}, "Did you mean 'Old Mill'"),
        (NOTICE | {"until": "2027-03-01 08:00"}, "later than"),
        (FIRE | {"set": "Old Mill:lathe"}, "Old Mill:floor:lathe"),
    ],
)
def test_mistakes_are_named(event, message):
    with pytest.raises(ValidationError, match=message):
        town(event)
