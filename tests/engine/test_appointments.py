"""The chain from a seed to a gathering: said, heard, dated, accepted or declined, planned and attended."""

import pytest
from scripted import Director, at, echo, go_on, person, start, town_of, written

from townsfolk.engine.records import Entered
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.records import Appointment

MILL = {"place": "Old Mill", "hours": "08:00-16:00"}
HUT = {"name": "Lone hut", "kind": "home"}


def stage(path, when, guests_choice="accept"):
    host = person("Ann Ash", work=MILL, about=f"Ann is hosting a picnic at Long Meadow {when}")
    start(path, town_of(host, person("Bo Birch", "Oak house", work=MILL), person("Di Dale", "Lone hut"), places=[HUT]))
    words = {"line": echo("picnic", f"Come to my picnic at Long Meadow {when}!"), "invitation": "a picnic"}
    go_on(path, 0, Director("notable", **words))
    return go_on(path, 43, Director(guests_choice, "notable", **words))


def places(path, name, start, end):
    entries = written(path, Entered, name)
    first = [entry for entry in entries if entry.time <= start][-1]
    return {entry.zone.place for entry in entries if entry is first or start < entry.time < end}


@pytest.mark.parametrize(
    ("when", "begins", "ends"),
    [
        ("tomorrow from 5 pm to 7 pm", at("17:00", 2), at("19:00", 2)),
        ("today from 8 pm to 9 pm", at("20:00"), at("21:00")),
        ("on Tuesday from 10 am to 11 am", at("10:00", 2), at("11:00", 2)),  # in working hours
        ("on March 2 from 11 pm to 1 am", at("23:00", 2), at("01:00", 3)),
        ("tomorrow from 6 am to 7:30 am", at("06:00", 2), at("07:30", 2)),  # across the end of a night
    ],
)
def test_a_guest_who_accepts_is_there_from_start_to_end(tmp_path, when, begins, ends):
    state = stage(path := tmp_path / "run", when)
    for name in ("Ann Ash", "Bo Birch"):
        appointment = written(path, Appointment, name)[0]
        assert (appointment.start, appointment.end, appointment.accepted) == (begins, ends, True)
        assert places(path, name, begins, ends) == {"Long Meadow"}
    hearing = state.minds["Bo Birch"].stream[appointment.source]
    assert "picnic" in next(line.text for line in written(path, Utterance) if line.id == hearing.line)
    assert not written(path, Appointment, "Di Dale")


def test_a_guest_who_declines_stays_away_and_remembers_it(tmp_path):
    stage(path := tmp_path / "run", "tomorrow from 5 pm to 7 pm", "decline")
    appointment = written(path, Appointment, "Bo Birch")[0]
    assert not appointment.accepted
    assert "Long Meadow" not in places(path, "Bo Birch", appointment.start, appointment.end)
    assert any(m.kind == "plan" and appointment.source in m.sources for m in written(path, MemoryRecord, "Bo Birch"))


def test_a_seeds_tomorrow_counts_from_the_start_even_at_midnight(tmp_path):
    host = person("Ann Ash", about="Ann is hosting a picnic at Long Meadow tomorrow at 5 pm")
    go_on(path := start(tmp_path / "run", town_of(host, start="2027-03-01 00:00")), 1, Director())
    assert written(path, Appointment)[0].start == at("17:00", 2)
