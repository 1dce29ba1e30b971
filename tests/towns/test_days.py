"""Opening days and days off: as typed, as stored, and as lived."""

from datetime import date, time

import pytest
from scripted import Director, arranged, at, go_on, person, start, town_of, whisper, written

from townsfolk.clock import Hours
from townsfolk.engine.records import Entered
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.planning.planner import sleep_after
from townsfolk.mind.records import Appointment, Asked, Habits
from townsfolk.store.liveliness import liveliness
from townsfolk.store.runfile import RunFile
from townsfolk.text.weeks import read_week
from townsfolk.towns.schema import Town

WEEKDAYS = "Mon-Fri 09:00-17:00"
SHORT_SATURDAY = f"{WEEKDAYS}, Sat 10:00-14:00"


def shop(**keys):
    return {"name": "Far Shop", "kind": "shop", **keys}


def visits(path, place):
    return [entry.time for entry in written(path, Entered, "Ann Ash") if entry.zone.place == place]


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("Mon-Fri 9:00-17:00", WEEKDAYS),
        ("Monday to Friday, from 9am to 5pm", WEEKDAYS),
        ("MON \u2013 FRI: 9-17", WEEKDAYS),
        ("9am-5pm on weekdays", WEEKDAYS),
        ("9-17 (Mon.-Fri.)", WEEKDAYS),
        ("daily 9-17 except weekends", WEEKDAYS),
        ("9-17, closed on Saturdays and Sundays", WEEKDAYS),
        ("closed Sat-Sun, Mon-Fri 9-17", WEEKDAYS),
        ("Mon-Fri 9-17; Sat 10am-2pm; Sun closed", SHORT_SATURDAY),
        ("9-17 Mo-Fr, 10-14 Sa", SHORT_SATURDAY),
        ("Tues, Thurs & Sat 9-17", "Tue, Thu, Sat 09:00-17:00"),
        ("Fri-Mon 20:00-02:00", "Mon, Fri-Sun 20:00-02:00"),
        ("Sat 8-12 and 14-18", "Sat 08:00-12:00, Sat 14:00-18:00"),
        ("Sat 9-12 noon, 1-5pm", "Sat 09:00-12:00, Sat 13:00-17:00"),
        ("weekends all day", "Sat-Sun 00:00-00:00"),
    ],
)
def test_hours_with_days(typed, hours):
    assert str(read_week(typed)) == hours
    assert read_week(hours) == read_week(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "9-17 closed " + "tues " * 100 + "x",
        *("Mon-Fri", "Mon-Fri 9-5", "Mon-Fry 9-17", "Mon-Sat 9-17, Sat 10-14", "Mon-Fri 9-17, 10-14 Sat", "closed"),
        *("9-17 Mon-Fri, Sun closed", "2027-03-08 9-17", "9-17 except daily", "", "Sun 22:00-03:00, Mon 02:00-04:00"),
        *("8-12, 1-5", "10:00-12:00 and 6:00-9:00", "Mon-Fri 9-17, Sat 1-4"),
    ],
)
def test_unclear_days_are_refused(typed):
    with pytest.raises(ValueError):
        read_week(typed)


@pytest.mark.parametrize(
    ("keys", "hours"),
    [
        ({"hours": "9-17", "days": "Mon-Fri"}, WEEKDAYS),
        ({"hours": "9-17", "closed": ["sat", "Sunday"]}, WEEKDAYS),
        ({"hours": {"Mon-Fri": "9-17", "Sat": "10-14", "Sun": "closed"}}, SHORT_SATURDAY),
        ({"hours": ["Mon-Fri 9-17", "Sat 10-14"]}, SHORT_SATURDAY),
        ({"closed": "Monday"}, "Tue-Sun 00:00-00:00"),
    ],
)
def test_the_days_of_a_place(keys, hours):
    assert str(town_of(person("Ann"), places=[shop(**keys)]).places[-1].hours) == hours


@pytest.mark.parametrize(
    ("work", "more", "hours"),
    [
        ({}, {}, SHORT_SATURDAY),
        ({}, {"Days off": "Saturday"}, WEEKDAYS),
        ({"hours": "10-14"}, {}, "Mon-Sat 10:00-14:00"),
        ({"hours": "10-14", "days_off": "Wed"}, {}, "Mon-Tue, Thu-Sat 10:00-14:00"),
        ({"days": "Sat"}, {}, "Sat 10:00-14:00"),
        ({"hours": "10-14", "days": "daily"}, {}, "Mon-Sun 10:00-14:00"),
        ({"hours": "18-20", "after_hours": "yes"}, {}, "18:00-20:00"),
    ],
)
def test_a_job_follows_its_place_in_what_it_leaves_unsaid_and_survives_json(work, more, hours):
    ann = person("Ann", work={"place": "Far Shop", **work}, **more)
    town = town_of(ann, places=[shop(hours=SHORT_SATURDAY, closed="2027-03-08")])
    assert str(shift := town.people[0].work.hours) == hours
    assert shift.rests_on(date(2027, 3, 8)) == ("after_hours" not in work)
    assert Town.model_validate_json(town.model_dump_json()) == town


def test_plain_hours_are_stored_as_a_start_and_an_end():
    assert Habits(at("07:00"), "Ann", sleep=Hours(time(23), time(7))).dump()["sleep"] == {
        "start": "23:00:00",
        "end": "07:00:00",
    }


def test_a_night_belongs_to_the_day_on_which_it_starts():
    nights = read_week("Tue 22:00-06:00")
    assert [moment in nights for moment in (at("03:00", 2), at("23:00", 2), at("03:00", 3))] == [False, True, True]
    assert (nights.next_start(at("23:00", 2)), nights.next_end(at("23:00", 2))) == (at("22:00", 9), at("06:00", 3))
    assert str(sleep_after(nights)) == "07:00-14:00"


@pytest.mark.parametrize("off", ["Tuesday", "2027-03-02"])
def test_a_day_off_is_planned_as_free_time(tmp_path, off):
    ann = person("Ann Ash", work={"place": "Old Mill", "hours": "09:00-17:00"}, days_off=off)
    go_on(path := start(tmp_path / "run", town_of(ann)), 51, Director())
    assert {moment.day for moment in visits(path, "Old Mill")} == {1, 3}
    plans = [asked.prompt.text for asked in written(path, Asked) if asked.purpose == "day_plan"]
    assert ["Ann has the day off" in text for text in plans] == [False, True, False]
    with RunFile(path) as run:
        assert liveliness(run)["at_work"] > 0.9


def test_a_closed_day_turns_a_customer_away(tmp_path):
    ann = person("Ann Ash", about="Ann will meet a friend at Far Shop today from 10 am to 11 am")
    model = Director(arrangement=arranged("a meeting", "today", "10 am", "11 am", "Far Shop"))
    go_on(path := start(tmp_path / "run", town_of(ann, places=[shop(hours="Tue-Sat 9-17")])), 4, model)
    assert "Far Shop is closed" in [memory.text for memory in written(path, MemoryRecord)]
    assert not visits(path, "Far Shop")


def test_a_whisper_waits_for_the_next_opening_day(tmp_path):
    ann = person("Ann Ash", about="Ann likes Far Shop")
    go_on(path := start(tmp_path / "run", town_of(ann, places=[shop(hours="Wed 9-17")])), 1, Director())
    whisper(path, "Ann", "Go to Far Shop")
    go_on(path, 2, Director(impulse={"place": "Far Shop"}))
    assert [appointment.start for appointment in written(path, Appointment)] == [at("09:00", 3)]


def test_an_inferred_job_keeps_to_the_opening_days(tmp_path):
    ann = person("Ann Ash", about="Ann works at Far Shop")
    path = start(tmp_path / "run", town_of(ann, places=[shop(hours="Mon-Fri 9-20, Sat 10-14")]))
    model = Director(character={"job": "Far Shop"})
    assert str(go_on(path, 1, model).minds["Ann Ash"].habits.shift) == SHORT_SATURDAY
