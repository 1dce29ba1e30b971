"""Plans that cannot be, and news that turns out to be wrong."""

import pytest
from scripted import Director, ScriptedModel, at, go_on, person, read, start, town_of, whisper, written

from townsfolk.mind.memory.stream import Judged, MemoryRecord
from townsfolk.mind.records import Appointment

HOST = person("Ann Ash", about="Ann is hosting a picnic at Long Meadow today at 5 pm")


def planning(doing, where):
    def script(prompt, blank, chance):
        return doing if blank.name.startswith("activity") else where if blank.name.startswith("place") else None

    return ScriptedModel(script)


@pytest.mark.parametrize(
    ("doing", "where", "outcome", "places"),
    [
        ("reading", "Long Meadow", "ok", {"Elm house", "Long Meadow"}),
        ("reading", "Atlantis", "repaired", {"Elm house"}),
        ("cooking", "Bo's kitchen", "repaired", {"Elm house"}),
        ("reading", "Long Meadow and Old Mill", "repaired", {"Elm house", "Long Meadow"}),
        ("sleeping", "Long Meadow", "repaired", {"Elm house"}),
    ],
)
def test_a_plan_that_cannot_be_is_mended_and_counted(tmp_path, doing, where, outcome, places):
    path = start(tmp_path / "run", town_of(person("Ann Ash"), person("Bo Birch", "Oak house")))
    go_on(path, 14.5, planning(doing, where))
    plans = [call for call in read(path, "calls") if (call["purpose"], call["person"]) == ("day_plan", "Ann Ash")]
    assert [call["outcome"] for call in plans] == [outcome]
    actions = [action for action in read(path, "actions") if action["person"] == "Ann Ash"]
    assert {action["place"] for action in actions} - {""} == places
    assert all(action["doing"] != "sleep" for action in actions)


@pytest.mark.parametrize("holds", ["Yes", "No"])
def test_a_contradicted_memory_is_dropped_with_its_appointment(tmp_path, holds):
    class Weighing(Director):
        def fill(self, prompt, blank, chance):
            return holds if self.asked(prompt).purpose == "doubt" else super().fill(prompt, blank, chance)

    go_on(path := start(tmp_path / "run", town_of(HOST)), 1, Weighing("notable"))
    whisper(path, "Ann", "Ann is not hosting a picnic today")
    state = go_on(path, 2, Weighing("notable"))
    seed, mind = written(path, MemoryRecord)[0], state.minds["Ann Ash"]
    doubted = [record.memory for record in written(path, Judged) if record.stance == "doubted"]
    picnic = [record.accepted for record in written(path, Appointment) if record.source == seed.id]
    assert (doubted, picnic) == (([seed.id], [True, False]) if holds == "No" else ([], [True]))
    assert mind.would_say(seed) == (holds == "Yes")
    assert (mind.plan.at(at("18:15")).place == "Long Meadow") == (holds == "Yes")


def test_a_whisper_to_keep_away_from_a_place_does_not_send_someone_there(tmp_path):
    go_on(path := start(tmp_path / "run", town_of(HOST)), 1, Director())
    whisper(path, "Ann", "Don't go to Long Meadow today at 5 pm")
    go_on(path, 14, Director(impulse="Long Meadow"))
    assert written(path, Appointment)[0].accepted
    assert "Long Meadow" not in {action["place"] for action in read(path, "actions")}
