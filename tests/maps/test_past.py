"""What a town file says of a person's past."""

from datetime import timedelta

import pytest
from scripted import Director, arranged, at, echo, go_on, start, written

from townsfolk.errors import BadInput
from townsfolk.mind.records import Asked
from townsfolk.mind.understanding.secrecy import Discretion
from townsfolk.towns.load import load_town

TOWN = """
name: T
start: 2027-03-01 08:00
places: [{name: Elm house, kind: home}, {name: Old Mill, kind: cafe}, {name: Green, kind: park}]
people:
  - name: Ann Ash
    home: Elm house
    about: Ann works at the mill
"""
TOMORROW = arranged("a visit", "tomorrow", "5 pm", place="the mill")


def town_with(folder, *lines):
    (folder / "town.yaml").write_text(TOWN + "".join(f"    {line}\n" for line in lines))
    return load_town(str(folder / "town.yaml"))


def test_a_person_knows_only_the_places_listed_and_their_own(tmp_path):
    town = town_with(tmp_path, "knows: old mill:Kitchen", "Work: None")
    mind = go_on(start(tmp_path / "run.db", town), -0.01).minds["Ann Ash"]
    assert (list(mind.surroundings.places), mind.habits.workplace) == (["Elm house", "Old Mill"], "")
    assert list(mind.surroundings.rooms["Old Mill"]) == ["kitchen"]


def test_old_memories_keep_their_times_and_citations(tmp_path):
    seen, thought = "{id: 7, time: 2027-02-26 18:00, text: Rain}", "{time: 2027-02-27 09:00, text: Wet, sources: [7]}"
    town = town_with(tmp_path, f"memories: [{seen}, {thought}]")
    memories = go_on(start(tmp_path / "run.db", town), 1).minds["Ann Ash"].stream.memories
    sight, insight = (memory for memory in memories if memory.text in ("Rain", "Wet"))
    assert (sight.time.day, insight.sources) == (26, (sight.id,))


def test_an_old_invitation_is_weighed_if_its_occasion_is_still_to_come(tmp_path):
    said = "{{time: 2027-02-2{0} 12:00, kind: conversation, text: 'Bo said to Ann Ash: Come to Old Mill {1} at 5 pm'}}"
    town = town_with(tmp_path, f"memories: [{said.format(6, 'tomorrow')}, {said.format(8, 'tomorrow')}]")
    mind = go_on(start(tmp_path / "run.db", town), 1, Director(arrangement=echo("5 pm", TOMORROW))).minds["Ann Ash"]
    assert [(it.place, str(it.start)) for it in mind.appointments] == [("Old Mill", "2027-03-01 17:00:00")]


def test_an_old_invitation_in_another_language_is_weighed_too_and_an_old_whisper_is_not_obeyed(tmp_path):
    said = "{{time: 2027-02-2{0} 12:00, kind: {1}, text: 'Viens à Old Mill demain à 17 h'}}"
    town = town_with(tmp_path, f"memories: [{said.format(6, 'whisper')}, {said.format(8, 'Conversation')}]")
    director = Director(arrangement=echo("Viens", TOMORROW))
    path = start(tmp_path / "run.db", town.model_copy(update={"language": "French"}))
    mind = go_on(path, 1, director).minds["Ann Ash"]
    assert [(it.place, str(it.start)) for it in mind.appointments] == [("Old Mill", "2027-03-01 17:00:00")]


@pytest.mark.parametrize("language", ["English", "French"])
@pytest.mark.parametrize(("day", "booked"), [("March 1", ["2027-03-01 17:00:00"]), ("February 27", [])])
def test_an_old_seed_is_weighed_at_the_start_if_its_occasion_is_still_to_come(tmp_path, language, day, booked):
    words = f"Ann is hosting a quiz at Old Mill on {day} from 5 pm"
    town = town_with(tmp_path, f"memories: [{{time: 2027-02-26 09:00, kind: seed, text: {words}}}]")
    path = start(tmp_path / "run.db", town.model_copy(update={"language": language}))
    model = Director(arrangement=echo("quiz", arranged("a quiz", day, "5 pm", place="Old Mill")))
    mind = go_on(path, 1, model).minds["Ann Ash"]
    assert [str(it.start) for it in mind.appointments] == booked
    assert min(asked.time for asked in written(path, Asked)) == at("07:59")


def test_a_thought_that_is_overdue_is_settled_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(Discretion, "due", lambda self, now: now - timedelta(days=1))
    state = go_on(start(tmp_path / "run.db", town_with(tmp_path)), 1)
    assert state.minds["Ann Ash"].stream.stances


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("knows: [Old Mil]", "Did you mean 'Old Mill'?"),
        ("knows: ['Old Mill:kichen']", "Did you mean 'kitchen'?"),
        ("position: [3, 4]", "needs a drawn map"),
        ("memories: gone.jsonl", "gone.jsonl: No such file"),
        ("memories: town.yaml", "town.yaml, line 2: Not JSON"),
        ("memories: [{time: 2027-03-02 08:00, text: Rain}]", "after the town's start"),
        ("memories: [{time: 2027-02-02 08:00, text: Rain, sources: [4]}]", "cites 4, which is not"),
    ],
)
def test_a_mistake_in_the_past_is_told_with_its_line(tmp_path, line, words):
    with pytest.raises(BadInput) as refusal:
        town_with(tmp_path, line)
    assert "line 9: " in str(refusal.value) and words in str(refusal.value)
