"""A mind's memory, thinking and plug-ins. The tests run inside an event loop, as in a notebook."""

import asyncio
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import pytest
from acting import AT, Actor, mind, texts
from scripted import WordEmbedder, at, shown

from townsfolk import BadInput, Blank, Completion, Mind, Paused, Prompt, Settings, Simulation, Thought

pytestmark = pytest.mark.anyio


class Babbler(Actor):
    broken = True

    async def complete(self, request):
        return Completion("Error 500") if self.broken else await super().complete(request)


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, townsfolk; from townsfolk import clock; assert not {'numpy', 'pydantic'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_remembering_and_recalling_need_no_model():
    ines = mind(model=(model := Actor()))
    kept = ines.remember("Tomas said his exam is on Friday", at=at("09:00"), importance=5)
    ines.remember("The stove is idle", at=at("09:30"))
    assert ines.recall("When is the exam?", at=at("12:00"), k=10, touch=False)[0] == kept
    assert [memory.kind for memory in ines.memories] == ["seed", "observation", "observation"]
    assert not model.requests


def test_only_touching_makes_a_memory_recent():
    ines = mind(about="")
    ines.remember("a red door", at=at("09:00"), importance=5)
    ines.remember("a green door", at=at("09:00", day=9), importance=5)
    for touch, first in ((False, "a green door"), (True, "a red door")):
        ines.recall("red", at=at("09:00", day=20), k=1, touch=touch)
        assert ines.recall("door", at=at("10:00", day=20), touch=False)[0].text == first


@pytest.mark.parametrize("when", [AT, "2027-03-01 09:00", f"{AT}.5Z", datetime(2027, 3, 1, 9, 0, 0, 7, UTC)])
def test_a_time_is_read_as_it_is_written(when):
    assert mind().remember("rain", at=when).time == at("09:00")


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: mind(" "), "name"),
        (lambda: mind(shift="9am-5pm"), "place of work"),
        (lambda: mind(sleep="late"), "hours"),
        (lambda: mind().remember(" "), "between 1 and"),
        (lambda: mind().remember("rain", importance=0), "from 1 to 10"),
        (lambda: mind().remember("rain", kind="dream"), "kind"),
        (lambda: mind().remember("rain", at="teatime"), "Cannot read the time"),
        (lambda: mind().remember("rain", at=datetime.min), "year"),
        (lambda: mind().recall("rain", k=-1), "how many"),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises(BadInput, match=cause):
        mistake()


async def test_an_observation_is_dated_rated_judged_and_kept_once():
    ines = mind(model=Actor("notable"))
    seen = await ines.observe("The fair opens tomorrow", at=AT)
    assert (seen.text, seen.importance, seen.stance) == ("The fair opens on Tuesday, March 2", 6, "open")
    assert await ines.observe("The fair opens tomorrow", at=AT) == seen


async def test_enough_observations_bring_a_reflection_that_cites_them():
    ines = mind(settings=Settings(reflection_threshold=15))
    seen = [await ines.observe(f"Tomas broke {thing}", at=AT, importance=8) for thing in ("a cup", "a vase")]
    insights = [memory for memory in ines.memories if memory.kind == "reflection"]
    assert insights and all(seen[0].id in insight.sources for insight in insights)


async def test_reflecting_on_demand_returns_what_is_new():
    ines = mind()
    assert await ines.reflect(at=AT) == []
    ines.remember("Tomas failed his exam", importance=7)
    insights = await ines.reflect()
    assert len(insights) == 3 and ines.memories[-3:] == insights


async def test_a_day_is_planned_once_around_habits_and_again_after_a_gap():
    ines = mind(model=(model := Actor()), work="Kettle Cafe", shift="10:00-16:00", sleep="23:00-07:00")
    ines.know("Kettle Cafe", kind="cafe", rooms={"kitchen": ["stove"]})
    day, calls = await ines.plan(at=AT), len(model.requests)
    assert (day[0].start, day[-1].end) == (at("09:00"), at("07:00", day=2))
    assert [part.end for part in day[:-1]] == [part.start for part in day[1:]]
    assert await ines.plan() == day and len(model.requests) == calls
    step = await ines.doing(at=at("10:10"))
    assert (step.place, step.motive) == ("Kettle Cafe", "work") and step.text != "working"
    for later in (at("23:30"), at("08:00", day=2), at("03:00", day=9), at("15:00", day=20)):
        step = await ines.doing(at=later)
        assert step.start <= later < step.end


async def test_a_reaction_is_remembered_and_goes_into_the_plan():
    ines = mind(model=Actor(reaction="throwing water on it"))
    assert (await ines.react("the stove is on fire", at=AT)).text == "throwing water on it"
    assert texts(ines.memories)[-2:] == ["the stove is on fire", "Ines Duarte is throwing water on it"]
    assert (await ines.plan(at=at("09:20")))[-1].motive == "sleep"
    await ines.react("the door is open", at=at("09:30"))
    assert (await ines.doing(at=at("09:31"))).motive == "reaction"


async def test_a_reaction_outlasts_the_first_plan():
    ines = mind()
    reaction = await ines.react("the stove is on fire", at=AT)
    assert await ines.doing() == reaction


async def test_plans_asked_for_at_once_with_different_times():
    ines = mind(about="")
    ines.remember("dawn", at=AT)
    embed, overtaken = ines.driver.embed, asyncio.Event()
    ines.driver.embed = overtaken.wait  # as if it had a backlog
    first = asyncio.create_task(ines.doing(at=AT))
    await asyncio.sleep(0)
    ines.driver.embed = embed
    steps = [await ines.doing(at=at("12:00"))]
    overtaken.set()
    steps.append(await first)
    assert all(step.start <= at("12:00") < step.end for step in steps)
    await ines.doing(at=at("12:01"))
    assert ines.remember("noon").time == at("12:01")


async def test_a_plan_does_not_wait_for_a_backlog_to_be_rated():
    ines = mind()
    for n in range(1000):
        ines.remember(f"cart {n}", at=AT)
    await ines.driver.embed()
    musing = asyncio.create_task(ines.muse())
    await asyncio.sleep(0)
    await ines.doing()
    assert len(ines.inner.stream.unrated) > 500
    await musing


def test_knowing_more_of_a_place_loses_nothing():
    ines = mind()
    ines.know("Pier", kind="park", hours="08:00-18:00", rooms={"deck": "bench"})
    before = ines.inner.surroundings.places["Pier"]
    ines.know("Pier", rooms={"hut": ["net"]})
    after = ines.inner.surroundings.places["Pier"]
    assert (after.kind, after.hours) == ("park", before.hours)
    assert ines.inner.surroundings.objects("Pier") == [("deck", "bench"), ("hut", "net")]


async def test_a_second_report_can_make_a_secret_and_any_false_value_makes_none():
    ines = mind()
    assert (await ines.observe("The key is under the mat", at=AT, secret=np.False_)).stance == "open"
    assert (await ines.observe("The key is under the mat", at=AT, secret=True)).stance == "private"


async def test_asking_at_an_earlier_time_neither_ages_a_memory_nor_reveals_the_future():
    ines = mind(about="")
    ines.remember("The king died", at=at("09:00", day=9))
    before = list(ines.inner.stream.accessed)
    assert ines.recall("king", at=AT) and list(ines.inner.stream.accessed) == before
    with pytest.raises(BadInput, match="future"):
        await ines.interview("What of the king?", at=AT)


def test_values_from_a_data_frame_are_saved_or_refused(tmp_path):
    mind(age=np.int64(34), seed=np.int64(3)).save(tmp_path / "ines.minds")
    with pytest.raises(BadInput, match="must be a text, not nan"):
        mind().remember(np.nan)


async def test_a_backlog_is_indexed_bit_by_bit_and_ranks_the_same():
    eager, lazy = mind(), mind()
    for each in (eager, lazy):
        for n in range(450):
            each.remember(f"Ann: cart {n % 7} of {n}", at=AT, importance=1)
    await eager.driver.embed()
    assert not eager.inner.index.relevance.prepare(100)
    assert eager.recall("cart 3", k=50) == lazy.recall("cart 3", k=50)


async def test_a_choice_is_an_option_as_it_was_given():
    ines = mind(model=(model := Actor(choice="fetch water")))
    ines.remember("The stove is on fire", at=AT)
    assert await ines.choose(["sleep", "fetch_water"], scene=["The well is near"]) == "fetch_water"
    assert all(fact in shown(model.asked("choice")[0]) for fact in ("on fire", "The well is near"))
    assert texts(ines.memories)[-1] == "Ines Duarte decided to fetch water"
    for options in ([], ["Eat", "eat"]):
        with pytest.raises(BadInput):
            await ines.choose(options)


async def test_a_choice_is_drawn_at_the_temperature_from_options_that_each_seed_shuffles():
    requests = []
    for seed in range(4):
        await mind(model=(model := Actor()), seed=seed, settings=Settings(temperature=1)).choose(list("abcde"), at=AT)
        requests += model.requests
    assert {request.temperature for request in requests} == {1}
    assert len({request.prompt.blanks[-1].options for request in requests}) > 2


async def test_an_interview_draws_on_memory_and_leaves_no_trace():
    ines = mind()
    exam = await ines.observe("Tomas has an exam on Friday", at=AT)
    before = list(ines.solo.records)
    answer = await ines.interview("When is the exam of Tomas?", at=at("18:00"))
    assert answer.text and exam.id in answer.memories and ines.solo.records == before


async def test_time_does_not_go_back_unasked():
    ines = mind()
    ines.remember("dusk", at=at("20:00"))
    ines.remember("a late report", at=AT)
    await ines.talk("Hello", at=at("19:59"))
    with pytest.raises(BadInput, match="load what was saved"):
        await ines.talk("Hello", at=AT)


async def test_a_failure_is_never_data_and_the_thinking_goes_on_later():
    ines = mind(model=(model := Babbler("notable")))
    ines.remember("Tomas failed his exam", at=AT)
    before = ines.memories
    attempts = (ines.muse, ines.plan, ines.reflect, lambda: ines.talk("Hi"), lambda: ines.choose(["a", "b"]))
    for attempt in (*attempts, lambda: ines.react("rain"), lambda: ines.interview("Why?"), ines.muse):
        with pytest.raises(Paused):
            await attempt()
    assert ines.memories == before
    model.broken = False
    await ines.muse()
    assert [(memory.importance, memory.stance) for memory in ines.memories[:2]] == [(6, "open")] * 2


async def test_one_prompt_that_is_always_refused_bars_nothing():
    class Prudish(Actor):
        async def complete(self, request):
            return Completion("") if "gory" in shown(request.prompt) else await super().complete(request)

    ines = mind(model=Prudish())
    await ines.observe("A quiet street", at=AT)
    assert (await ines.observe("A gory scene")).importance == 3


def test_an_embedder_and_a_score_of_ones_own():
    class Lengths:
        name = "lengths"

        def embed(self, texts):
            return [[len(text), 10] for text in texts]

    def oldest(query, memories, scores):
        return -scores.recency

    for score, first in ((None, "xxxxxxxxxx"), (oldest, "y")):
        ines = Mind("Ines", embedder=Lengths(), score=score)
        for day, text in enumerate(("y", "xxxxxxxxxx", "z" * 90), 1):
            ines.remember(text, at=at("09:00", day))
        assert ines.recall("wwwwwwwwww")[0].text == first


async def test_a_kind_of_thought_of_ones_own():
    @dataclass(frozen=True)
    class Dream(Thought):
        purpose = "a test's dream"

        def prompt(self, mind, now):
            return Prompt("Dream.", mind.list_memories(self.evidence, now), (Blank("dream", "Ines dreams of"),))

        def conclude(self, mind, reply, now):
            mind.remember(now, "reflection", f"Ines dreamt of {reply['dream']}", 4, self.evidence)

    ines = mind(model=Actor(other="the sea"))
    boat = ines.remember("A boat sank", at=AT)
    assert await ines.think(Dream(evidence=(boat.id,))) == {"dream": "the sea"}
    assert (ines.memories[-1].text, ines.memories[-1].sources) == ("Ines dreamt of the sea", (boat.id,))


@pytest.mark.parametrize(
    ("model", "settings", "allowance"),
    [
        (None, None, 1),
        ("local:some/model", None, 1),
        (Actor(), None, 1),
        ("openai:mock", None, 3),
        ("openai:mock", Settings(talk_length=4), 3),
        ("openai:mock", Settings(allowance=1), 1),
    ],
)
def test_the_allowance_fits_the_model_unless_it_is_given(model, settings, allowance, tmp_path):
    given = {"model": model, "settings": settings, "embedder": WordEmbedder()}
    assert Mind("Ann", **given).inner.settings.allowance == allowance
    with Simulation.create("pennywick", tmp_path / "a.db", **given) as town:
        assert town.stats()["settings"]["allowance"] == allowance


async def test_a_named_model_is_opened_once_for_all_minds(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    minds = [mind(name, model="openai:mock") for name in ("Ann", "Bo")]
    assert [await each.choose(["eat", "sleep"], at=AT) in ("eat", "sleep") for each in minds] == [True, True]
    assert len(server.calls) == 2
