"""`run`, `resume`, `ask`, `whisper`, `set` and `models prepare`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from mock_server import story
from scripted import ScriptedModel, records

from townsfolk.models.catalog import DEFAULT_MODEL
from townsfolk.models.local.cache import Label

RUN = ("run", "town.yaml", "--out", "a.run")


@pytest.fixture
def embedded(monkeypatch):
    """A scripted model in the embedded one's place."""
    model = ScriptedModel()
    model.name = DEFAULT_MODEL
    monkeypatch.setattr("townsfolk.models.local.convert.prepare.prepared_model", lambda *_: ())
    monkeypatch.setattr("townsfolk.models.local.model.LocalModel", lambda *_: model)
    return model


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ("", "--for"),
        ("--for soon", "90m"),
        ("--for 1h --until 17:00", "not both"),
        ("--until 06:00", "later"),
        ("--for 1h --without sleep", "--without"),
        ("--for 1h --model gpt-5", "PROVIDER:NAME"),
        ("--for 1h --model openai:", "PROVIDER:NAME"),
        ("--for 1h --base-url localhost", "--model openai:NAME"),
        ("--for 1h --model openai:x --base-url localhost:8080", "http://"),
        ("--for 1h --concurrency 0", "concurrency"),
        ("--for 1h --max-calls -1", "max-calls"),
        ("--for 1h --max-cost nan", "max-cost"),
        ("--for 1h --timeout 0", "--timeout"),
        ("--for 1h --price free", "--price"),
        ("--for 1h --out nowhere/a.run", "no folder"),
    ],
)
def test_bad_arguments_make_no_file(command, embedded, words, hint):
    result = command(*RUN, *words.split())
    assert (result.code, result.out) == (2, "") and hint in result.err
    assert [path.name for path in Path().iterdir()] == ["town.yaml"]


def test_a_file_is_never_overwritten_or_removed(run_on, server):
    server.behave = lambda call: call.error(401, "No")
    Path("a.run").write_text("precious")
    assert run_on().code == 2
    assert Path("a.run").read_text() == "precious" and not server.calls


def test_a_wrong_key_does_not_cost_a_run_that_is_resumed(run_on, command, server):
    run_on(length="5m")
    before, server.behave = story("a.run"), lambda call: call.error(401, "No")
    assert command("resume", "a.run", "--for", "1h", *server.options()).code == 2
    assert story("a.run") == before


def test_the_embedded_model_keeps_to_max_calls_and_resumes_unnamed(command, embedded):
    assert command(*RUN, "--for", "2h", "--max-calls", 5, "--max-cost", 0).code == 3
    assert len(embedded.requests) == 5
    assert "ran to 2027-03-01 09:00" in command("resume", "a.run").out
    assert "has reached" in command("resume", "a.run").err


def test_a_change_of_model_is_announced(command, embedded, server):
    command(*RUN, "--for", "5m")
    result = command("resume", "a.run", "--for", "5m", *server.options())
    assert result.code == 0 and "Changing the model" in result.err


def test_ask_makes_one_call_and_changes_no_history(run_on, command, server):
    run_on(length="5m")
    before = records(Path("a.run"))
    result = command("ask", "a.run", "Ines", "What do you own?", "--json", *server.options(), "--max-calls", 1)
    assert json.loads(result.out).keys() == {"answer", "memories"}
    server.behave = lambda call: call.say("ZZZ")
    garbled = command("ask", "a.run", "Ines", "What do you own?", *server.options())
    assert (garbled.code, garbled.out) == (3, "")
    assert records(Path("a.run")) == before


def test_stepping_in(command, embedded):
    command(*RUN, "--for", "5m")
    for words in (
        ("ask", "a.run", "Nobody", "Why?"),
        ("ask", "a.run", "Ines", "Why?", "--at", "23:00"),
        ("ask", "missing.run", "Ines", "Why?"),
        ("whisper", "a.run", "Ines", " "),
        ("set", "a.run", "Kettle Cafe:moon:stove", "burning"),
    ):
        assert command(*words).code == 2, words
    assert command("whisper", "a.run", "Ines", "You want a boat").code == 0
    command("resume", "a.run", "--for", "5m")
    assert any(memory["kind"] == "whisper" for memory in story("a.run")[0])


def test_models_prepare(command, monkeypatch, tmp_path):
    for name in ("model", "embedder"):
        (tmp_path / name).mkdir()
        Label(name, "1").write(tmp_path / name)
    monkeypatch.setattr("townsfolk.models.local.convert.prepare.prepared_model", lambda *_: (tmp_path / "model", None))
    monkeypatch.setattr(
        "townsfolk.models.local.convert.prepare.prepared_embedder", lambda _: ("", tmp_path / "embedder")
    )
    assert command("models", "prepare", "--to", "both").out == "both\n"
    assert command("models", "prepare", "--to", "one", "--model", "ollama:qwen3").code == 0
    shelved = sorted(label.parent.as_posix() for label in Path().glob("*/*/prepared.json"))
    assert shelved == ["both/embedder", "both/model", "one/embedder"]
    assert command("models", "prepare", "--to", "town.yaml").code == 2
    assert command("models", "prepare", "--model", "nonsense").code == 2


def test_help_and_stats_import_nothing_heavy(command, embedded):
    command(*RUN, "--for", "5m")
    program = (
        "import sys; from townsfolk.cli import app\n"
        "for words in (['--help'], ['run', '--help'], ['stats', 'a.run']): app(words, standalone_mode=False)\n"
        "print(*sys.modules, file=sys.stderr)"
    )
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stderr.split()
    heavy = {"numpy", "scipy", "openvino", "pydantic_ai", "genai_prices", "openai", "httpx2", "fastapi", "pyarrow"}
    assert not heavy & set(modules)
