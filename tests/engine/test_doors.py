"""Habits, opening hours, private homes and one-person rooms, and what people know of them."""

from itertools import combinations, cycle

from scripted import Director, arranged, at, echo, go_on, person, read, start, town_of, whisper, written

from townsfolk.engine.records import Action, Entered
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.records import Appointment

FAR_SHOP = {"name": "Far Shop", "kind": "shop", "hours": "10:00-12:00"}


def entries(path, name, place):
    return [entry.time for entry in written(path, Entered, name) if entry.zone.place == place]


def place_at(path, name, moment):
    return [entry.zone.place for entry in written(path, Entered, name) if entry.time <= moment][-1]


def meeting(path, where, when, *others, places=()):
    """Ann means to be somewhere."""
    start(path, town_of(person("Ann Ash", about=f"Ann will meet a friend at {where}"), *others, places=places))
    form = arranged("a meeting", "today", *when.split(" to "), place=where)
    state = go_on(path, 15, Director(arrangement=echo("will meet", form)))
    assert written(path, Appointment, "Ann Ash")
    return state


def test_a_worker_is_in_on_time_and_a_night_worker_sleeps_by_day(tmp_path):
    owl = person("Ann Ash", sleep=None, work={"place": "Old Mill", "hours": "22:00-06:00"})
    go_on(path := start(tmp_path / "run", town_of(owl)), 40, Director())
    assert [place_at(path, "Ann Ash", moment) for moment in (at("22:00"), at("05:59", 2))] == ["Old Mill"] * 2
    night = [action for action in read(path, "actions") if action["doing"] == "sleep"][-1]
    assert "2027-03-02T07:00" <= night["start"] < "2027-03-02T07:05" and night["end"] == "2027-03-02T14:00:00"


def test_a_customer_waits_for_opening_and_leaves_at_closing(tmp_path):
    meeting(path := tmp_path / "run", "Far Shop", "10 am to 2 pm", places=[FAR_SHOP])
    assert at("10:00") <= entries(path, "Ann Ash", "Far Shop")[0] < at("10:01")
    assert place_at(path, "Ann Ash", at("12:02")) != "Far Shop"


def test_a_closed_place_turns_people_away_until_it_opens(tmp_path):
    meeting(path := tmp_path / "run", "Far Shop", "8:30 am to 11 am", places=[FAR_SHOP])
    assert any(memory.text == "Far Shop is closed" for memory in written(path, MemoryRecord))
    assert place_at(path, "Ann Ash", at("09:30")) == "Elm house"
    assert at("10:00") <= entries(path, "Ann Ash", "Far Shop")[0] < at("10:05")


def test_a_home_lets_a_guest_in_only_while_someone_is_there(tmp_path):
    away = person("Bo Birch", "Oak house", work={"place": "Old Mill", "hours": "08:00-16:00"})
    meeting(path := tmp_path / "out", "Oak house", "10 am to 11 am", away)
    assert not entries(path, "Ann Ash", "Oak house")
    assert any(memory.text == "Nobody is in at Oak house" for memory in written(path, MemoryRecord))
    meeting(path := tmp_path / "in", "Oak house", "7 pm to 8 pm", away)
    assert place_at(path, "Ann Ash", at("19:05")) == "Oak house"


def test_a_one_person_room_is_used_by_one_at_a_time(tmp_path):
    path = start(tmp_path / "run", town_of(*map(person, ["Ann Ash", "Bo Birch", "Cy Cedar"])))
    turns = cycle(["taking a shower", None, None])
    go_on(path, 8, Director(steps=lambda asked: next(turns)))
    uses = [action for action in read(path, "actions") if action["room"] == "bathroom"]
    assert len({use["person"] for use in uses}) == 3
    assert all(a["end"] <= b["start"] for a, b in combinations(uses, 2))
    assert any(action.doing == "wait" for action in written(path, Action))


def test_a_step_called_sleeping_is_not_the_nights_sleep(tmp_path):
    town = town_of(person("Ann Ash", "Bedsit"), places=[{"name": "Bedsit", "kind": "home", "rooms": {"den": []}}])
    state = go_on(start(tmp_path / "run", town), 16, Director(steps="sleeping"))
    assert not state.bodies["Ann Ash"].awake


def test_a_place_known_by_ear_is_learnt_by_sight(tmp_path):
    nearer = [{"name": f"Green {letter}", "kind": "park"} for letter in "ABCDEFGH"]
    path = start(tmp_path / "run", town_of(person("Ann Ash"), places=[*nearer, FAR_SHOP]))
    known = go_on(path, 2, Director()).minds["Ann Ash"].surroundings
    unknown = next(place["name"] for place in nearer if place["name"] not in known.places)
    whisper(path, "Ann", f"Go to {unknown}")
    known = go_on(path, 2 + 5 / 3600, Director()).minds["Ann Ash"].surroundings
    assert unknown in known.places and not known.rooms[unknown]
    model = Director(impulse={"place": unknown})
    assert "bench" in go_on(path, 3, model).minds["Ann Ash"].surroundings.rooms[unknown]["green"]
