"""Who hears what, and how talk ends."""

from collections import Counter

import pytest
from scripted import Director, echo, go_on, person, shown, start, town_of, written

from townsfolk.clock import SECOND
from townsfolk.engine.records import Entered
from townsfolk.mind.dialogue.records import Approached, Parted, Utterance
from townsfolk.mind.memory.spatial import Learned
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.records import Asked

MILL = {"place": "Old Mill", "hours": "08:00-22:00"}
SECRET = "I keep a zebra."


def mill_town(about="Ann keeps a zebra", **more):
    """Three work in one room, and one is at home all day."""
    workers = [person("Bo Birch", "Oak house", work=MILL), person("Cy Cedar", "Oak house", work=MILL)]
    return town_of(person("Ann Ash", work=MILL, about=about), *workers, person("Di Dale", "Oak house"), **more)


def blabbing(*choices):
    return Director(*choices, "notable", **dict.fromkeys(("line", "gist", "summary", "insight"), echo("zebra", SECRET)))


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    path = start(tmp_path_factory.mktemp("talk") / "run", mill_town(), reflection_threshold=40)
    go_on(path, 30, blabbing())
    return path


def test_a_secret_is_in_no_other_prompt_until_it_is_spoken_in_that_persons_hearing(day):
    heard = {}
    for line in written(day, Utterance):
        for name in line.listeners if "zebra" in line.text else ():
            heard.setdefault(name, line.time)
    knowing = [asked for asked in written(day, Asked) if asked.person != "Ann Ash" and "zebra" in shown(asked.prompt)]
    assert knowing
    assert all(asked.person in heard and asked.time >= heard[asked.person] for asked in knowing)


def test_what_is_judged_private_is_never_in_a_prompt_for_speech(tmp_path):
    path = start(tmp_path / "run", mill_town(), reflection_threshold=20)
    go_on(path, 30, blabbing("hide"))
    asked = written(path, Asked)
    assert any(thought.purpose == "line" and thought.person == "Ann Ash" for thought in asked)
    knowing = {(thought.person, thought.purpose) for thought in asked if "zebra" in shown(thought.prompt)}
    assert {name for name, _ in knowing} == {"Ann Ash"}
    assert ("Ann Ash", "line") not in knowing


def test_talk_is_overheard_in_the_same_room_and_not_through_walls(day):
    entries, lines = written(day, Entered), written(day, Utterance)
    hearings = {(memory.person, memory.line) for memory in written(day, MemoryRecord) if memory.line}
    for line in lines:
        zones = {entry.person: entry.zone for entry in entries if entry.time <= line.time}
        assert all(zones[name] == zones[line.person] for name in line.listeners)
    assert any(len(line.listeners) > 1 for line in lines)
    assert hearings == {(name, line.id) for line in lines for name in (line.person, *line.listeners)}


def test_a_line_cites_the_memory_that_it_passes_on(day):
    memories = {memory.id: memory for memory in written(day, MemoryRecord)}
    first = next(line for line in written(day, Utterance) if "zebra" in line.text and line.source)
    assert memories[first.source].person == first.person


@pytest.mark.parametrize(("words", "longest"), [(None, 5), ("Nice weather today.", 2)])
def test_talk_ends_and_does_not_loop(tmp_path, words, longest):
    path = start(tmp_path / "run", mill_town(), talk_length=5)
    state = go_on(path, 16, Director(line=words))
    lengths = Counter(line.conversation for line in written(path, Utterance))
    assert 0 < max(lengths.values()) <= longest
    assert len(written(path, Parted)) == len(written(path, Approached)) and not state.conversations


def test_a_place_heard_of_is_known_only_by_name(tmp_path):
    places = [{"name": "Far Cottage", "kind": "home"}]
    path = start(tmp_path / "run", mill_town("", places=places))
    state = go_on(path, 12, Director(line="I once saw Far Cottage."))
    first = written(path, Utterance)[0]
    [learned] = [record for record in written(path, Learned, first.to) if record.place == "Far Cottage"]
    assert (learned.time, learned.rooms) == (first.time, {})
    assert "Far Cottage" in state.minds[first.to].surroundings.places
    learners = {(record.time, record.person) for record in written(path, Learned) if record.place == "Far Cottage"}
    assert learners <= {(line.time, name) for line in written(path, Utterance) for name in line.listeners}


def test_a_talk_is_taken_in_at_once_so_that_later_news_comes_later(tmp_path):
    go_on(path := start(tmp_path / "run", mill_town()), 8, Director("notable", line=echo("zebra", SECRET)))
    gists = [asked for asked in written(path, Asked) if asked.purpose == "gist" and "zebra" in asked.prompt.text]
    assert {asked.due - asked.time for asked in gists} == {10 * SECOND}
