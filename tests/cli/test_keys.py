"""Keys stay out of everything that is kept or shown, and a run file chooses nothing."""

import re
import sqlite3
from base64 import b64encode
from contextlib import closing
from pathlib import Path

import pytest


def test_no_key_is_saved_shown_or_exported_though_the_server_repeats_it(run_on, command, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-SECRET-in-env")
    plain = server.url
    server.url = plain.replace("//", "//me:SECRET%40login@").replace("/v1", "/SECRET-in-path/v1?key=SECRET-query")
    echo = "sk-SECRET-in-env SECRET@login SECRET-in-path SECRET-query"
    server.behave = lambda call: {3: call.say(echo)}.get(call.number) or (call.number > 8 and call.error(500, echo))
    results = [run_on(), command("export", "a.run", "--to", "tables"), command("stats", "a.run", "--json")]
    assert [result.code for result in results] == [3, 0, 0]
    assert server.calls[0].path == "/SECRET-in-path/v1/chat/completions?key=SECRET-query"
    assert server.calls[0].headers["authorization"] == f"Basic {b64encode(b'me:SECRET@login').decode()}"
    for status in (400, 401, 404):
        server.behave = lambda call, status=status: call.error(status, echo)
        results.append(command("resume", "a.run", *server.options()))
    results.append(command("resume", "a.run", "--model", server.url))
    results.append(command("resume", "a.run", "--model", "openai:mock", "--base-url", server.url.replace("http", "")))
    assert "SECRET" not in str(results)
    for file in filter(Path.is_file, Path().rglob("*")):
        assert (
            not re.search(rb"SECRET[-@%]", file.read_bytes())
            and str(server.server_port).join(":/").encode() not in file.read_bytes()
        )


def test_a_key_that_cannot_be_sent_is_not_shown(run_on, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-SECRET\nmore")
    result = run_on()
    assert result.code == 2 and "OPENAI_API_KEY" in result.err and "SECRET" not in result.err


@pytest.mark.parametrize("named", ["openai:gpt-5", "local:someone/model", "local:./folder", "openai:x; echo \x1b[2J"])
def test_a_run_file_cannot_choose_the_model(run_on, command, server, monkeypatch, named):
    run_on(length="5m")
    with closing(sqlite3.connect("a.run")) as db, db:
        db.execute("UPDATE sittings SET model = ?", [named])
    monkeypatch.setattr("townsfolk.models.catalog.open_model", lambda *_: pytest.fail("a model was opened"))
    for words in (("resume", "a.run", "--for", "1h"), ("ask", "a.run", "Ines", "Why?", "--base-url", server.url)):
        result = command(*words)
        assert result.code == 2 and f"--model {'NAME' if ';' in named else named} " in result.err
