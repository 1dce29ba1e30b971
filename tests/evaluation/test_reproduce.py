"""`reproduce` on the mock server. Two people stand in for the paper's town."""

import json
from pathlib import Path

import pytest

from townsfolk.towns.load import load_town


@pytest.fixture
def reproduce(command, server, monkeypatch):
    monkeypatch.setattr("townsfolk.towns.load.load_town", lambda _: load_town("town.yaml"))
    return lambda *more, to="paper", model="openai:mock": command(
        "reproduce", "--to", to, *server.options(model), "--price", "1,1", *more
    )


def test_it_goes_on_where_it_stopped_and_keeps_to_its_model_and_seed(reproduce, server):
    whole = reproduce(to="whole")
    assert whole.code == 0 and whole.err.count("Rough estimate") == 2 and "calls; cost $" in whole.err
    calls, saved = len(server.calls), Path("paper/results.json")

    stopped = reproduce("--max-calls", 30)
    assert stopped.code == 3 and "The same command goes on" in stopped.err
    assert "another model" in reproduce(model="openai:other").err
    assert "another town or seed" in reproduce("--seed", 1).err
    stopped = reproduce("--max-calls", calls - 60)
    assert stopped.code == 3 and "ran to 2027-03-03 07:00" in stopped.out and not saved.exists()
    assert reproduce().code == 0
    assert json.loads(saved.read_bytes()) == json.loads(Path("whole/results.json").read_bytes())
    assert len(server.calls) == 2 * calls + 2, "each stop costs only another check of the model"


def test_an_evaluation_checks_the_model_first(run_on, command, server):
    run_on(length="1m")
    server.calls.clear()
    server.behave = lambda call: call.error(404, "The model does not exist", "model_not_found")
    assert (command("evaluate", "a.run", "--to", "out", *server.options("openai:mokc")).code, len(server.calls)) == (
        2,
        1,
    )
