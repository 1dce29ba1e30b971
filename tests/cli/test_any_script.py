"""A town whose every name is in another script, through the commands."""
# ruff: noqa: RUF001

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from scripted import ScriptedModel, read

from townsfolk.cli.choosing import ModelChoice

TOWN = """
name: 青山村
start: 2027-03-01 08:00
places:
  - {name: 茶馆, kind: cafe, hours: 07:00-20:00, rooms: {大厅: [茶壶, 桌子]}}
  - {name: 李家, kind: home, rooms: {厨房: [炉子], 卧室: [床]}}
  - {name: ตลาดน้ำ, kind: shop}
people:
  - {name: 李明, traits: 健谈, home: 李家, work: &job {place: 茶馆, hours: 08:00-18:00},
     about: 李明开茶馆；李明喜欢花子。李明养猫}
  - {name: 田中　花子, traits: 明るい, home: 李家, work: *job, about: 花子の試験は金曜日です}
  - {name: सीता शर्मा, traits: मिलनसार, home: 李家, work: *job, about: सीता गाती है। सीता पढ़ती है।}
  - {name: أحمد علي, traits: ودود, home: 李家, work: *job, about: أحمد يحب الشاي؛ أحمد يقرأ}
"""
SAME = ("--model", "scripted")


def in_chinese(prompt, blank, chance):
    return None if blank.options else "".join(chance.choices("喝茶看书下棋做饭散步聊天唱歌买菜", k=8)) + "。"


@pytest.fixture
def model(command, monkeypatch):
    model = ScriptedModel(in_chinese)
    monkeypatch.setattr(ModelChoice, "open", lambda _: model)
    Path("town.yaml").write_text(TOWN, encoding="utf-8")
    assert command("run", "town.yaml", "--out", "村.run", "--for", "4h").code == 0
    return model


def test_it_runs_and_is_stepped_into_verified_and_exported(command, model):
    memories = read(Path("村.run"), "memories")
    seeds = [memory["text"] for memory in memories if memory["kind"] == "seed"]
    assert {"李明喜欢花子", "李明养猫", "सीता पढ़ती है", "أحمد يقرأ"} <= set(seeds)
    assert read(Path("村.run"), "utterances")

    asked = json.loads(command("ask", "村.run", "田中花子", "試験はいつ？", "--json", *SAME).out)
    assert next(m["text"] for m in memories if m["id"] == asked["memories"][0]) == "花子の試験は金曜日です"
    assert "花子の試験は金曜日です" in model.requests[-1].prompt.text and asked["answer"].endswith("。")

    assert "सीता शर्मा" in command("whisper", "村.run", "सीता", "बाज़ार जाओ").out
    assert command("set", "村.run", "茶馆:大厅:茶壶", "着火了").code == 0
    assert command("resume", "村.run", "--for", "1h", *SAME).code == 0
    assert any("着火了" in memory["text"] for memory in read(Path("村.run"), "memories"))
    assert command("verify", "村.run").code == 0

    assert command("export", "村.run", "--to", "表", "--format", "csv").code == 0
    with Path("表/memories.csv").open(encoding="utf-8-sig") as file:
        assert {row["person"] for row in csv.DictReader(file)} == {"李明", "田中 花子", "सीता शर्मा", "أحمد علي"}


def test_results_keep_their_letters_where_the_system_has_another_encoding(model):
    words = [sys.executable, "-m", "townsfolk", "stats", "村.run"]
    result = subprocess.run(words, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert result.returncode == 0 and "青山村" in result.stdout.decode()
