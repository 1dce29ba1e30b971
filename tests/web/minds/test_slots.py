"""Slots, and what survives a kill."""

import json
import lzma
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import Event

import httpx2
import pytest
from acting import AT, Actor, texts
from scripted import WordEmbedder

from townsfolk import BadInput, Mind
from townsfolk.api.solo import storage
from townsfolk.web.minds.store import CharacterStore

LATER = "2027-03-05T09:00:00"
SERVE = """
from scripted import WordEmbedder
from townsfolk.cli import main
from townsfolk.models import catalog
catalog.open_embedder = catalog.reopen_embedder = lambda *_: WordEmbedder()
main()
"""


@contextmanager
def process(folder, server):
    """The command itself, on the mock endpoint. It is killed at the end."""
    command = [sys.executable, "-c", SERVE, "serve", "--data", folder, "--port", "0", *server.options()]
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as served:
        try:
            yield served, served.stdout.readline().strip()
        finally:
            served.kill()


def test_what_was_acknowledged_survives_a_kill_at_any_moment(tmp_path, server, connect, serve):
    def push():
        with suppress(httpx2.TransportError):
            for n in count():
                game.do("ann/observations", observations=[{"text": f"Cart {n}.{i}", "at": AT} for i in range(20)])
                acknowledged.append(n)
                game.do("save", slot="auto")

    acknowledged = []
    with process(tmp_path / "data", server) as (served, url), ThreadPoolExecutor() as pool:
        assert url.startswith("http://127.0.0.1:")
        (game := connect(url)).create("ann")
        with game.talking("ann", text="Hello") as events:
            *pieces, last = events
        assert len(pieces) > 2
        with pytest.raises(BadInput, match="another process"):
            CharacterStore(tmp_path / "data")
        pushing = pool.submit(push)
        game.until(lambda: len(acknowledged) > 4 or pushing.done())
        served.kill()
        pushing.result()
    game = serve()
    assert game.do("ann/talk", text="Hello") == last["done"]
    for slack in ((0, 1), (-1, 0)):  # the request in flight is there whole or not at all, and so is the slot
        carts = sum(text.startswith("Cart") for text in game.memories("ann"))
        assert carts in [20 * (len(acknowledged) + more) for more in slack]
        game.do("load", slot="auto")
    game.settle()
    assert not game.store["ann"].inner.stream.unrated


def test_loading_puts_everyone_back_and_lets_time_go_back(game, serve, tmp_path):
    game.create("bo")
    game.do("ann/observations", text="It rains")
    game.do("save", slot="one")
    game.do("ann/talk", text="The king is dead.", at=LATER), game.create("cy"), game.delete("characters/bo")
    game.do("save", slot="two")
    assert "load what was saved" in game.do("ann/talk", status=409, text="Hello")["error"]
    game.do("load", slot="one")
    game.quit()
    game = serve()
    assert [(each["id"], each["time"]) for each in game.get("characters").json()["characters"]] == [
        ("ann", AT),
        ("bo", AT),
    ]
    assert game.memories("ann") == ["Ann farms", "It rains"] and game.do("ann/talk", text="Hello")
    game.do("ann/talk", text="The king is dead.", at=LATER)  # in this history it is new
    assert "king" in str(game.memories("ann"))
    kept = Mind.load(tmp_path / "data/slots/two.minds", "cy", embedder=WordEmbedder())
    assert texts(kept.memories) == ["Cy farms"] and game.get("slots").json() == {"slots": ["one", "two"]}


def test_a_server_and_a_slot_of_format_1_open_whole(serve, tmp_path):
    (tmp_path / "data/slots").mkdir(parents=True)
    for name in ("live", "slots/old"):
        kept = Path(__file__).parents[2] / "api/format-1.minds.xz"
        (tmp_path / f"data/{name}.minds").write_bytes(lzma.decompress(kept.read_bytes()))
    game = serve()
    before = len(Mind.load(tmp_path / "data/slots/old.minds", embedder=WordEmbedder()).memories)
    for _ in ("live", "the slot"):
        game.settle()
        assert game.get("characters").json()["characters"][0]["memories"] >= before > 0
        game.do("load", slot="old")


def test_each_characters_rows_stay_apart_in_an_export(game, command, tmp_path):
    game.create("twin", name="Ann"), game.settle(), game.do("save", slot="one")
    assert command("export", tmp_path / "data/slots/one.minds", "--to", "out").code == 0
    memories, calls = ((tmp_path / f"out/{name}.jsonl").read_text().splitlines() for name in ("memories", "calls"))
    assert sorted(json.loads(row)["mind"] for row in memories) == ["ann", "twin"]
    assert len(calls) == len(game.model.requests)


def test_a_save_or_a_load_sent_twice_with_a_key_counts_once(game):
    for path in ("save", "load"):
        game.do(path, key="1", slot="one")
        game.do("ann/observations", text=f"After the {path}")
        game.do(path, key="1", slot="one")
    assert game.memories("ann") == ["Ann farms", "After the load"]


def test_nothing_under_way_reaches_the_loaded_game(serve):
    game = serve(model := Actor())
    game.create("ann", reflection_threshold=10), game.settle(), game.do("save", slot="one")
    releases = [model.hold("questions"), model.hold("line", after=1)]
    game.do("ann/observations", text="The barn fell down", importance=10)
    with game.talking("ann", text="Hello") as events:
        next(events), next(events)
        game.do("load", slot="one")
        for release in releases:
            release.set()
        assert "overtaken" in list(events)[-1]["error"]
    game.settle()
    assert game.memories("ann") == ["Ann farms"]


def test_while_a_slot_is_read_the_server_answers_and_changes_wait(game, connect, monkeypatch):
    game.do("save", slot="one"), game.do("ann/observations", text="It rains")
    reading, release, read = Event(), Event(), game.store._read
    monkeypatch.setattr(game.store, "_read", lambda slot: (reading.set(), release.wait(30)) and read(slot))
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(connect(game.server.url).do, "load", slot="one")
        assert reading.wait(30)
        seeing = pool.submit(connect(game.server.url).do, "ann/observations", text="It clears")
        for _ in range(20):
            assert game.get("").json()["characters"] == 1
        assert not seeing.done()
        release.set(), loading.result(), seeing.result()
    assert game.memories("ann") == ["Ann farms", "It clears"]


def test_a_request_that_ends_while_a_slot_is_read_is_not_acknowledged(serve, connect, monkeypatch):
    game = serve(model := Actor())
    game.create("ann"), game.settle(), game.do("save", slot="one")
    answer, reading, release, read = model.hold("line"), Event(), Event(), game.store._read
    monkeypatch.setattr(game.store, "_read", lambda slot: (reading.set(), release.wait(30)) and read(slot))
    with ThreadPoolExecutor() as pool:
        talking = pool.submit(connect(game.server.url).do, "ann/talk", status=409, text="Hello")
        assert model.held.wait(30)
        loading = pool.submit(connect(game.server.url).do, "load", slot="one")
        assert reading.wait(30)
        answer.set()
        game.until(lambda: len(game.store["ann"].memories) > 1)
        release.set(), loading.result()
        assert "overtaken" in talking.result()["error"]
    assert game.memories("ann") == ["Ann farms"]


def test_a_request_writes_only_the_characters_that_it_changed(game, monkeypatch):
    game.create("bo"), game.settle()
    written, write = set(), storage.write
    monkeypatch.setattr(storage, "write", lambda db, id, *rest: written.add(id) or write(db, id, *rest))
    game.do("ann/talk", text="Hello"), game.settle()
    assert written == {"ann"}


def test_a_slot_that_is_missing_or_damaged_changes_nothing(game, serve, tmp_path):
    game.do("save", slot="one"), game.do("ann/observations", text="It rains")
    with closing(sqlite3.connect(tmp_path / "data/slots/one.minds")) as db:
        db.executescript("UPDATE records SET data = '[' WHERE kind = 'Memory'")
    assert "one.minds is cut off or damaged" in game.do("load", status=400, slot="one")["error"]
    (
        game.do("load", status=404, slot="two"),
        game.do("save", status=422, slot="../two"),
        game.do("save", status=409, slot="ONE"),
    )
    game.do("ann/observations", text="It clears")
    assert game.delete("slots/one").status_code == 204 and game.get("slots").json() == {"slots": []}
    game.quit()
    assert serve().memories("ann") == ["Ann farms", "It rains", "It clears"]


def test_a_write_that_the_disk_refuses_is_taken_back(game):
    db = game.store._file.db
    db.execute("PRAGMA query_only = ON")
    game.do("ann/talk", status=503, text="Hello")
    db.execute("PRAGMA query_only = OFF")
    assert game.memories("ann") == ["Ann farms"]
    assert game.do("ann/talk", text="Hello") and len(game.memories("ann")) == 3


def test_a_slot_that_cannot_be_written_is_the_disks_fault(game, tmp_path):
    (tmp_path / "data/slots/one.minds").mkdir()
    assert "Cannot write" in game.do("save", status=503, slot="one")["error"]


def test_a_wrong_model_is_refused_before_it_is_ready(command, server):
    server.behave = lambda call: call.error(404, "no such model")
    done = command("serve", "--data", "data", "--port", "0", *server.options())
    assert (done.code, done.out) == (2, "") and "has no model" in done.err
