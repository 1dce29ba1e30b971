"""The allowance fits the model unless it is given, and what was stored without one keeps 1."""

import json
from pathlib import Path

import pytest
from scripted import ScriptedModel

from townsfolk.models.budget import BudgetedModel
from townsfolk.store.runfile import RunFile

STUDY = """
town: town.yaml
for: 10m
seeds: [1]
model: openai:mock
arms: {remote: {}, embedded: {model: embedded}, given: {settings: {allowance: 2}}}
survey: [{question: What is new?}]
"""


@pytest.fixture(autouse=True)
def models(monkeypatch, server):
    def open_model(name, base_url, budget, *_):
        (model := ScriptedModel()).name = "local:scripted"
        return BudgetedModel(model, budget)

    monkeypatch.setattr("townsfolk.models.catalog.open_model", open_model)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)


def allowance(path):
    with RunFile(Path(path)) as file:
        return file.fact("settings").get("allowance")


@pytest.mark.parametrize(
    ("options", "expected"), [("", 1), ("--model openai:mock", 3), ("--model openai:mock --allowance 1", 1)]
)
def test_a_run(command, options, expected):
    assert command("run", "town.yaml", "--out", "a.db", "--for", "1m", *options.split()).code == 0
    assert allowance("a.db") == expected


def test_one_out_of_range_is_refused(command):
    result = command("run", "town.yaml", "--out", "a.db", "--for", "1m", "--allowance", 9)
    assert result.code == 2 and "--allowance cannot be 9" in result.err


def test_each_arm_of_a_study(command):
    Path("study.yaml").write_text(STUDY)
    assert command("study", "study.yaml", "--to", "out").code == 0
    assert [allowance(f"out/runs/{arm}-seed1.db") for arm in ("remote", "embedded", "given")] == [3, 1, 2]


def test_a_study_stored_without_one_is_still_the_same_study(command):
    study = STUDY.replace(", embedded: {model: embedded}, given: {settings: {allowance: 2}}", "")
    Path("study.yaml").write_text(study + "settings: {allowance: 1}")
    assert command("study", "study.yaml", "--to", "out").code == 0
    with RunFile(Path("out/runs/remote-seed1.db")) as file:
        settings = {name: value for name, value in file.fact("settings").items() if name != "allowance"}
        file.set_fact("settings", settings)
        file.set_fact("study", file.fact("study") | {"settings": json.dumps(settings)})
    Path("study.yaml").write_text(study)
    assert command("study", "study.yaml", "--to", "out").code == 0
    Path("study.yaml").write_text(study + "settings: {allowance: 3}")
    assert "other settings" in command("study", "study.yaml", "--to", "out").err
