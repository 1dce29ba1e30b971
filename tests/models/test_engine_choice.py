"""Which engine and which model a command ends up with."""

import json
from pathlib import Path
from subprocess import CompletedProcess

import pytest
from scripted import ScriptedModel

from townsfolk.errors import BadInput
from townsfolk.models.catalog import DEFAULT_MODEL, LIGHT_MODEL, open_model
from townsfolk.models.local.engines import choice

CPU, GPU, CRASH = (CompletedProcess([], code, out, "") for code, out in ((0, "False"), (0, "True"), (-4, "")))


@pytest.fixture
def machine(monkeypatch):
    def be(features, library):
        monkeypatch.setattr(choice, "_is_x86", lambda: "x86" in features)
        monkeypatch.setattr(choice, "_probe", lambda: library)
        monkeypatch.setattr("numkong.get_capabilities", lambda: {name: name in features for name in ("sve", "haswell")})
        monkeypatch.setattr("townsfolk.models.local.convert.hub.Repository", lambda *_: pytest.fail("a download"))

    return be


@pytest.fixture
def opened(monkeypatch):
    """The models and engines that commands ask for."""
    asked = []

    def stand_in(spec, base_url=None, budget=None, timeout=None, price=None, engine=None):
        asked.append((spec or DEFAULT_MODEL, engine))
        model = ScriptedModel()
        model.name, model.engine = asked[-1]
        return model

    monkeypatch.setattr("townsfolk.models.catalog.open_model", stand_in)
    return asked


@pytest.mark.parametrize(
    ("features", "library", "engines"),
    [
        ("x86 haswell", CPU, ["openvino", "llama.cpp"]),
        ("x86 haswell", GPU, ["llama.cpp", "openvino"]),
        ("x86", CPU, ["openvino"]),
        ("arm", GPU, ["llama.cpp"]),
        ("arm", CPU, ["llama.cpp"]),
        ("arm sve", CRASH, ["openvino"]),
    ],
)
def test_the_engines_follow_from_the_machine(machine, features, library, engines):
    machine(features, library)
    assert choice.usable_engines() == engines


@pytest.mark.parametrize(("library", "engine", "cause"), [(CPU, "openvino", "SVE"), (CRASH, None, "does not load")])
def test_an_engine_that_cannot_run_is_refused_before_any_download(machine, library, engine, cause):
    machine("arm", library)
    with pytest.raises(BadInput, match=cause):
        open_model("local:someone/model", engine=engine)


@pytest.mark.parametrize(("spec", "engine"), [(None, "vllm"), ("ollama:qwen3", "openvino")])
def test_a_wrong_engine_is_refused(spec, engine):
    with pytest.raises(BadInput, match="engine"):
        open_model(spec, engine=engine)


def test_a_run_records_each_engine(command, opened):
    assert command("run", "town.yaml", "--out", "a.db", "--for", "10m", "--engine", "llama.cpp").code == 0
    assert command("resume", "a.db", "--for", "10m", "--engine", "openvino").code == 0
    models = json.loads(command("stats", "a.db", "--json").out)["models"]
    assert [model["engine"] for model in models] == ["llama.cpp", "openvino"]


def test_a_run_on_the_light_model_goes_on_with_it(command, opened):
    assert command("run", "town.yaml", "--out", "a.db", "--for", "10m", "--model", LIGHT_MODEL).code == 0
    assert command("resume", "a.db", "--for", "10m").code == command("ask", "a.db", "Ines", "Any news?").code == 0
    assert opened == [(LIGHT_MODEL, None)] * 3


def test_so_does_a_study(command, opened):
    study = "town: town.yaml\nfor: 10m\narms: {plain: {}}\nsurvey: [{question: Which, choices: [tea, milk]}]\nseeds: "
    Path("study.yaml").write_text(study + "[1]")
    first = command("study", "study.yaml", "--to", "out", "--model", LIGHT_MODEL)
    Path("study.yaml").write_text(study + "[1, 2]")
    second = command("study", "study.yaml", "--to", "out", "--engine", "llama.cpp")
    assert (first.code, second.code) == (0, 0), first.err + second.err
    assert opened == [(LIGHT_MODEL, None), (LIGHT_MODEL, "llama.cpp")]
