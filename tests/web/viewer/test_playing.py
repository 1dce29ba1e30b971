import asyncio
from random import Random

import pytest
from scripted import Director, ScriptedModel, WordEmbedder, arranged, at, go_on, person, read, records, start, town_of

from townsfolk.engine.engine import Engine
from townsfolk.engine.inputs import LeaveInput, PlayInput, SayInput, TalkInput, WalkInput, played, submit
from townsfolk.engine.replay import replay
from townsfolk.errors import BadInput
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.records import Asked
from townsfolk.mind.understanding.arrangement import COMING
from townsfolk.models.scheduler import Priority
from townsfolk.runner.runner import Runner
from townsfolk.store.fork import fork
from townsfolk.store.runfile import RunFile
from townsfolk.store.stats import stats

INES = "Ines Duarte"


def do(path, move, *arguments):
    with RunFile(path) as file:
        return played(file) if move is played else submit(file, move(*arguments)).person


@pytest.fixture
def home(tmp_path):
    job = {"place": "Kettle Cafe", "hours": "09:00-18:00"}
    go_on(path := start(tmp_path / "a.db", town_of(person(INES, work=job))), 1.5, Director())
    return path


def test_a_spoken_invitation_is_answered_remembered_and_kept(home):
    do(home, TalkInput, "a neighbour", "ines", "Come to my picnic at Long Meadow today at 7 pm!")
    picnic = arranged("a picnic", "today", "7 pm", place="Long Meadow", kind=COMING)
    go_on(home, 12, Director(arrangement=picnic, gist={"fact_1": "There is a picnic."}))
    assert [line["speaker"] for line in read(home, "utterances")] == ["a neighbour", INES]
    assert any(memory["text"].startswith("a neighbour said that") for memory in read(home, "memories"))
    assert any(a["motive"] == "appointment" and a["place"] == "Long Meadow" for a in read(home, "actions"))
    assert {call["person"] for call in read(home, "calls")} == {INES}


def test_a_talk_lasts_as_long_as_the_user_likes_and_hasty_lines_get_one_answer(home):
    for turn in range(1, 11):
        do(home, TalkInput, "a reporter", INES, f"And question {turn}?")
        go_on(home, 1.5 + turn / 20, Director())
    do(home, TalkInput, "a reporter", INES, "One more?")
    go_on(home, 2 + 20 / 3600, Director())
    do(home, TalkInput, "a reporter", INES, "Or two?")
    state, lines = go_on(home, 3, Director()), read(home, "utterances")
    assert [line["speaker"] for line in lines] == ["a reporter", INES] * 10 + ["a reporter", "a reporter", INES]
    assert {line["conversation"] for line in lines} == {1} and not state.conversations


def test_a_visitor_is_noticed_and_answered_only_when_near(home):
    do(home, PlayInput, "Vera")
    do(home, SayInput, "Vera", INES, "Anyone there?")
    state = go_on(home, 1.55, Director())
    assert not read(home, "utterances") and any(row.kind == "Unheard" for row in records(home))
    do(home, WalkInput, "Vera", state.bodies[INES].path[-1])
    go_on(home, 1.6, Director())
    do(home, SayInput, "Vera", "", "What do you sell?")
    go_on(home, 1.65, Director())
    assert [line["speaker"] for line in read(home, "utterances")][:2] == ["Vera", INES]
    texts = [memory["text"] for memory in read(home, "memories")]
    assert "A stranger is looking around at Kettle Cafe" in texts and any("What do you sell?" in t for t in texts)
    with pytest.raises(BadInput, match="stand"):
        do(home, WalkInput, "Vera", (-1, 0))


def test_a_played_resident_waits_for_the_user_and_then_takes_up_their_day(home):
    assert do(home, PlayInput, "ines") == INES
    assert go_on(home, 40, Director()).bodies[INES].action.text == "looking around"
    do(home, LeaveInput, INES)
    assert go_on(home, 41, Director()).bodies[INES].action.doing == "sleep"


@pytest.mark.parametrize("forked", [False, True])
def test_someone_left_played_is_handed_back_when_the_run_goes_on(home, forked, caplog):
    do(home, PlayInput, INES)
    go_on(home, 2, Director())
    if forked:
        do(home, LeaveInput, INES)
        go_on(home, 3, Director())
        with RunFile(home) as file:
            fork(file, at("09:45"), home := home.with_name("fork.db"))
    with RunFile(home) as file:
        asyncio.run((engine := Engine(file, ScriptedModel(), WordEmbedder())).run(at("23:50")))
        assert engine.state.bodies[INES].action.doing == "sleep" and f"{INES} was being played" in caplog.text
        assert asyncio.run(replay(file)).difference is None


@pytest.mark.parametrize("seed", range(2))
def test_any_play_can_be_resumed_and_replayed(run, seed):
    chance, hours = Random(seed), 5
    for _ in range(15):
        state = go_on(run, hours := hours + chance.choice([1, 8, 20, 200, 2000]) / 3600)
        residents = [person.name for person in state.town.people]
        for _ in range(3):
            name, other = chance.choice(["Vera", "Walt", *residents[:2]]), chance.choice(residents)
            if name not in do(run, played):
                do(run, PlayInput, name)
            words = chance.choice(["Hi", "Come to my place today at 9 pm!", "Meet me here at 8 pm", "Why?"])
            moves = [
                (WalkInput, name, state.bodies[other].path[-1]),
                (SayInput, name, chance.choice(["", other, name]), words),
                (TalkInput, chance.choice(["Vera", "a reporter"]), other, words),
                (LeaveInput, name),
            ]
            do(run, *chance.choice(moves))
    go_on(run, hours + 2)
    with RunFile(run) as file:
        assert asyncio.run(replay(file)).difference is None
        assert stats(file)["people"] == len(residents)


def test_a_person_at_the_keyboard_goes_first(home):
    with RunFile(home) as file:
        now, model = file.moment("clock"), ScriptedModel()
    asked = [Asked(now, INES, id, "line", now, {}, Prompt("", str(id), (Blank("a", "A:"),))) for id in range(3)]

    async def think():
        runner = Runner(model, None, 0, 0, concurrency=1)
        for each in asked:
            runner.send(each, Priority.URGENT if each.id == 2 else Priority.NORMAL)
        await runner.results(asked)
        await runner.close()

    asyncio.run(think())
    assert [request.prompt.text for request in model.requests] == ["2", "0", "1"]
