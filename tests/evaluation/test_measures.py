from pathlib import Path

import pytest
from scripted import Director, ScriptedModel, WordEmbedder, at, go_on, person, start, town_of

from townsfolk.errors import Paused
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.store.runfile import RunFile
from townsfolk.study.evaluation.chain import Chain
from townsfolk.study.evaluation.run_log import CONDITIONS, RunLog
from townsfolk.towns.entries.measures import Measure

ANN, BO, CY, DI = "Ann Ash", "Bo Birch", "Cy Birch", "Di Dale"


def log_of(path):
    with RunFile(path) as file:
        return RunLog(file, WordEmbedder())


def test_news_is_traced_from_host_to_guests_and_the_run_is_left_alone(evaluate):
    before = Path("run.db").read_bytes()
    done = evaluate()
    picnic = done.results["measures"]["picnic"]
    assert [(link["person"], link["teller"], link["hops"]) for link in picnic["chain"]] == [
        (ANN, None, 0),
        (BO, ANN, 1),
        (CY, BO, 2),
    ]
    assert (picnic["knew_at_start"], picnic["knows"], picnic["second_hand"]) == ([ANN], [ANN, BO, CY], [CY])
    assert (picnic["unaware"], picnic["unfounded"], picnic["denies"]) == ([DI], [], [])
    assert picnic["told_others"] == [ANN, BO], "Cy only spoke of it to those who knew"
    assert picnic["told_in_time"] == picnic["accepted"] == picnic["came"] == [BO, CY]
    assert picnic["attended"] == [ANN, BO, CY]
    assert (done.results["density"]["start"], done.results["density"]["end"]) == (2 / 6, 3 / 6)
    assert "Know of picnic: 3 of 4" in done.out
    assert Path("run.db").read_bytes() == before

    ferry = done.results["measures"]["ferry"]
    assert [(it["heard"], it["believes"]) for it in ferry["belief"]] == [([], [])] * 3 + [([DI], [DI])] * 2

    study = done.results["interviews"]
    assert len(study["questions"]) == 4 * 25
    for topic in ("work", "the past", "the future"):
        scores = study["right_by_topic"][topic]
        assert scores["full"]["share"] > 0.8 > 0.2 > scores["no memory"]["share"]
    assert study["right_by_topic"]["the past"]["no reflection or planning"]["share"] > 0.8

    page = Path("out/report.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert "://" not in page


def test_a_yes_with_nothing_behind_it_is_unfounded_and_the_gate_is_shown_apart(evaluate):
    def eager(prompt, blank, chance):
        gated = any(it.name == "evidence" for it in prompt.blanks)
        return evaluate.truthful(prompt, blank, chance) if gated or blank.options else "Yes, of course."

    results = evaluate("--people", 0, script=eager).results
    picnic = results["measures"]["picnic"]
    assert (picnic["unfounded"], picnic["without_gate"]["unfounded"]) == ([], [DI])
    assert picnic["without_gate"]["knows"] == [ANN, BO, CY]
    assert (results["recognition"]["strangers"]["rate"], results["unfounded"]["without_gate"]["rate"]) == (0, 1)
    asked = {(it["person"], it["question"]) for it in results["recognition"]["strangers"]["answers"]}
    assert len(asked) == 6
    assert all(DI in name + question for name, question in asked)


def test_a_denial_is_told_from_an_answer_that_never_came(evaluate):
    def script(prompt, blank, chance):
        if blank.options:
            return "no" if "no" in blank.options else None
        return " " if prompt.text.startswith(CY) and "Have you heard" in prompt.text else "That is news to me."

    done = evaluate("--people", 0, script=script)
    picnic = done.results["measures"]["picnic"]
    assert "0 without the gate; 1 gave no answer" in done.out
    assert (picnic["knows"], picnic["denies"], picnic["missing"]) == ([], [ANN, BO], [CY])


def test_it_resumes_and_pays_for_nothing_twice(evaluate):
    def failing(prompt, blank, chance):
        if "Do you know" in prompt.text:
            raise Paused("The budget is spent.")
        return evaluate.truthful(prompt, blank, chance)

    stopped = evaluate("--people", 0, script=failing)
    assert stopped.code == 3
    assert not Path("out/results.json").exists()
    resumed = evaluate("--people", 0)
    assert all("Do you know" in request.prompt.text for request in resumed.model.requests)
    again = evaluate("--people", 0)
    assert (again.model.requests, again.results) == ([], resumed.results)


def test_keywords_reach_no_prompt_and_measures_can_come_later(evaluate):
    Path("later.yaml").write_text(
        "name: T\nstart: 2027-03-01\nplaces: [{name: H, kind: home}]\npeople: [{name: A, home: H}]\n"
        "measure: [{name: bees, question: 'Do you know about hives?', keywords: [bees, zzyzx]}]"
    )
    done = evaluate("--measures", "later.yaml", "--people", 0)
    assert list(done.results["measures"]) == ["bees"]
    assert done.results["measures"]["bees"]["knew_at_start"] == [DI]
    assert not any("zzyzx" in repr(request.prompt) for request in done.model.requests)


def test_someone_elses_files_are_never_replaced(evaluate):
    Path("out").mkdir()
    Path("out/report.html").write_text("mine")
    assert evaluate().code == 2
    assert Path("out/report.html").read_text() == "mine"


def test_a_folder_takes_its_own_run_again_but_no_other(evaluate, command):
    few = "--people", 0, "--pairs", 0
    assert command("fork", "run.db", "--at", "2027-03-01 12:00", "--out", "early.db").code == 0
    early = "evaluate", "early.db", "--to", "out"
    assert evaluate("--people", 1, "--pairs", 0, words=early).code == 0
    go_on(Path("early.db"), 5)
    assert evaluate(*few, words=early).results["end"] == "2027-03-01T13:00:00"
    assert len(Path("out/sheet.csv").read_text("utf-8").splitlines()) == 1, "no rows are left from the old answers"
    before = Path("out/results.json").read_bytes()
    assert "another run" in evaluate(*few).err
    assert Path("out/results.json").read_bytes() == before


def test_a_housemate_too_many_is_a_wrong_answer(evaluate):
    def script(prompt, blank, chance):
        return "I live with Bo and Cy, alone." if "Who lives with you" in prompt.text else None

    asked = evaluate("--pairs", 0, script=script).results["interviews"]["questions"]
    marks = {it["person"]: it["answers"]["full"]["right"] for it in asked if it["topic"] == "household"}
    assert marks == {ANN: False, BO: True, CY: True, DI: False}


def test_a_measure_that_matches_nothing_says_so(evaluate):
    town = Path("town.yaml").read_text()
    Path("town.yaml").write_text(town + "measure: [{name: m, question: 'Has anyone mentioned the picnic?'}]")
    assert "check its keywords" in evaluate("--measures", "town.yaml", "--people", 0, "--pairs", 0).out


def test_an_old_memory_starts_a_chain_and_an_invented_plan_does_not(tmp_path):
    old = {"time": "2027-02-20 10:00", "kind": "conversation", "text": "Bo said that a whale is in the pond"}
    town = town_of(person(ANN, memories=[old]), person(BO, "Oak house"))
    go_on(path := start(tmp_path / "run", town), 0, ScriptedModel(lambda _, it, __: None if it.options else "whaling"))
    log = log_of(path)
    assert any(it.kind == "plan" and "whaling" in it.text for it in log.of(MemoryRecord, BO))
    chain = Chain(log, Measure(name="m", question="Any news?", keywords=["whale"]))
    assert [name for name, link in chain.links.items() if link.how == "from the start"] == [ANN]


def test_hiding_a_kind_of_memory_hides_what_derives_from_it(staged):
    log = log_of(staged)
    minds = {condition: log.mind(BO, None, condition) for condition in CONDITIONS}
    kinds = {condition: {memory.kind for memory in mind.stream.memories} for condition, mind in minds.items()}
    assert kinds["full"] - kinds["no reflection"] == {"reflection"}
    assert kinds["no reflection"] - kinds["no reflection or planning"] == {"plan"}
    assert not kinds["no memory"]
    assert [bool(mind.summary.text) for mind in minds.values()] == [True, False, False, False]
    assert [bool(mind.plan.day.entries) for mind in minds.values()] == [True, True, False, False]
    assert all(id in mind.stream.rows for mind in minds.values() for m in mind.stream.memories for id in m.sources)


@pytest.mark.parametrize(("without", "kept"), [((), {ANN, BO}), (("memory",), {ANN})])
def test_what_is_heard_with_no_memory_is_not_kept(tmp_path, without, kept):
    town = town_of(person(ANN, about="Ann found a meteorite"), person(BO))
    go_on(path := start(tmp_path / "run", town, without=without), 14, Director("notable", line="I found a meteorite!"))
    chain = Chain(log_of(path), Measure(name="m", question="Have you heard about a meteorite?"))
    assert (set(chain.links), chain.kept) == ({ANN, BO}, kept)


def test_news_from_someone_who_could_not_know_is_untraced(tmp_path):
    go_on(path := start(tmp_path / "run", town_of(person(ANN), person(BO))), 0, Director())
    log = log_of(path)
    log.records += [
        Utterance(at("09:00"), ANN, 1, 1, BO, (BO,), "", "A whale is in the pond!", "reply", None),
        MemoryRecord(at("09:00"), BO, 99, "conversation", "Ann said that a whale is in the pond", line=1),
    ]
    chain = Chain(log, Measure(name="m", question="Any news?", keywords=["whales"]))
    assert (chain.links, chain.untraced) == ({}, {BO})
