"""Who hears what, and how talk ends."""

from collections import Counter

import pytest
from scripted import Director, echo, go_on, person, read, shown, start, town_of, written

from townsfolk.clock import HOUR
from townsfolk.engine import inputs
from townsfolk.engine.dialogue import approach
from townsfolk.engine.records import Entered
from townsfolk.mind.constants import LARGEST_GROUP, LINE_PAUSE
from townsfolk.mind.dialogue.records import Approached, Joined, Parted, Utterance
from townsfolk.mind.memory.spatial import Learned
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.records import Asked
from townsfolk.store.runfile import RunFile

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


@pytest.mark.parametrize(("words", "longest"), [(None, 5), ("We are having some very nice weather today.", 2)])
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
    assert gists and {asked.time for asked in gists} <= {parted.time for parted in written(path, Parted)}
    assert all(asked.due - asked.time < LINE_PAUSE for asked in gists)


def test_a_faulty_line_is_redone_and_never_heard_or_remembered(tmp_path):
    def words(asked):
        return None if asked.about["redone"] else f"Hello {asked.person.split()[0]}, you zebra."

    go_on(path := start(tmp_path / "run", mill_town(""), talk_length=4), 6, Director(line=words))
    outcomes = Counter(call["outcome"] for call in read(path, "calls") if call["purpose"] == "line")
    assert outcomes["repaired"] >= outcomes["ok"] == len(written(path, Utterance)) >= 4
    assert not any("zebra" in row["text"] for name in ("memories", "utterances") for row in read(path, name))
    assert not any("zebra" in shown(asked.prompt) for asked in written(path, Asked))


def test_a_line_at_fault_twice_is_not_said_and_nobody_is_left_standing(tmp_path):
    model = Director(line=lambda asked: f"Hello {asked.person.split()[0]}.")
    state = go_on(path := start(tmp_path / "run", mill_town("")), 6, model)
    assert written(path, Approached) and not written(path, Utterance) and not state.conversations


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """Six at one bench, who are keen to join any talk."""
    people = [person(f"{name} Ash", work=MILL) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
    path = start(tmp_path_factory.mktemp("crowd") / "run", town_of(*people), talk_length=8)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("townsfolk.engine.dialogue.JOINING", 100)
        go_on(path, 6, Director())
    return path


def test_three_and_four_talk_together_and_each_call_speaks_for_one(crowded):
    groups = {it.conversation: [it.person, it.other] for it in written(crowded, Approached)}
    for joined in written(crowded, Joined):
        groups[joined.conversation].append(joined.person)
    assert {len(group) for group in groups.values()} <= {2, 3, 4}
    assert max(map(len, groups.values())) == LARGEST_GROUP
    lines = written(crowded, Utterance)
    for talk in {it.conversation for it in written(crowded, Parted)}:
        assert {line.person for line in lines if line.conversation == talk} == set(groups[talk])
    calls = {(asked.due, asked.person) for asked in written(crowded, Asked) if asked.purpose == "line"}
    assert {(line.time, line.person) for line in lines} <= calls


def play(path, *moves):
    with RunFile(path) as file:
        for move in moves:
            inputs.submit(file, move)


def test_a_player_joins_a_talk_and_is_answered(tmp_path, monkeypatch):
    monkeypatch.setattr("townsfolk.engine.dialogue.JOINING", 1e-9)
    town = mill_town("")
    go_on(rehearsal := start(tmp_path / "rehearsal", town), 6, Director())
    first = next(line for line in written(rehearsal, Utterance) if line.place == "Old Mill")
    [third] = {"Ann Ash", "Bo Birch", "Cy Cedar"} - {first.person, first.to}
    go_on(path := start(tmp_path / "run", town), hours := (first.time - town.start) / HOUR, Director())
    play(path, inputs.PlayInput(third), inputs.SayInput(third, first.person, "What of the zebra?"))
    go_on(path, hours + 0.05, Director())
    assert [(it.person, it.conversation) for it in written(path, Joined)][-1:] == [(third, first.conversation)]
    talk = [line for line in written(path, Utterance) if line.conversation == first.conversation]
    assert talk[1].person == third and {first.person, first.to} <= set(talk[1].listeners)
    assert talk[2].person in (first.person, first.to)


def test_a_newcomer_knows_nothing_of_what_was_said_before_they_came(tmp_path):
    state = go_on(start(tmp_path / "run", mill_town("")), 0.1, Director())
    now = state.town.start + HOUR
    talk = approach(state, "Ann Ash", "Bo Birch", now)
    talk.say("Ann Ash", SECRET, now)
    talk.join("Di Dale", now)
    talk.say("Bo Birch", "Ah, a visitor.", now)
    prompt = shown(talk.turn_of("Di Dale", now).line().prompt(state.minds["Di Dale"], now))
    assert "a visitor" in prompt and "zebra" not in prompt
