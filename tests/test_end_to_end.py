"""The command line on a real model, as a user would run it, with no network."""

import json
from itertools import count

from models.test_preparing import SMALL, run_offline

from townsfolk.models.catalog import prepare

TOWN = """
name: Alder Bay
start: 2027-03-01 08:00
places:
  - {name: Kettle Cafe, kind: cafe, hours: 08:00-20:00}
  - {name: Duarte house, kind: home}
people:
  - name: Ines Duarte
    home: Duarte house
    work: {place: Kettle Cafe, hours: 08:00-18:00}
    sleep: 23:00-06:00
    about: Ines owns Kettle Cafe; she is married to Tomas Duarte
  - {name: Tomas Duarte, home: Duarte house, sleep: 23:00-07:00, about: Tomas paints birds}
"""


def test_a_town_is_run_changed_resumed_and_questioned_offline(tmp_path):
    models, calls = prepare(SMALL, tmp_path / "models"), count()

    def townsfolk(*args):
        folder = tmp_path / f"call {next(calls)}"
        folder.mkdir()
        program = "from townsfolk.cli import main; main()"
        result = run_offline(folder, program, *map(str, args), TOWNSFOLK_MODELS=str(models))
        assert result.returncode == 0, result.stderr
        assert list(folder.glob("network.*")), "the program was watched"
        assert not (folder / "network").exists()
        return result.stdout

    def exported(name):
        return [json.loads(line) for line in (tmp_path / "tables" / f"{name}.jsonl").read_text("utf-8").splitlines()]

    town, run = tmp_path / "town.yaml", tmp_path / "town.run"
    town.write_text(TOWN)
    townsfolk("run", town, "--out", run, "--until", "08:30", "--model", SMALL)
    townsfolk("whisper", run, "Tomas", "Go to Kettle Cafe")
    townsfolk("set", run, "Kettle Cafe:dining room:stove", "burning")
    townsfolk("resume", run, "--until", "09:00", "--model", SMALL)

    stats = json.loads(townsfolk("stats", run, "--json"))
    assert (stats["people"], stats["game_hours"]) == (2, 1)
    assert stats["input_tokens"] > stats["output_tokens"] > stats["calls"] > stats["fallbacks"]

    townsfolk("export", run, "--to", tmp_path / "tables")
    memories = exported("memories")
    assert any(memory["kind"] == "whisper" and memory["person"] == "Tomas Duarte" for memory in memories)
    assert any("burning" in memory["text"] for memory in memories)
    assert {action["person"] for action in exported("actions")} == {"Ines Duarte", "Tomas Duarte"}
    assert len(exported("calls")) == stats["calls"]

    answer = json.loads(townsfolk("ask", run, "Ines", "Who owns Kettle Cafe?", "--json", "--model", SMALL))
    assert answer["answer"] and answer["memories"]
    assert set(answer["memories"]) <= {memory["id"] for memory in memories if memory["person"] == "Ines Duarte"}
