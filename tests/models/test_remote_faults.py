"""Whole runs against a server that fails in the ways that real ones do."""

import asyncio
import json
import socket
import time
from pathlib import Path

import pytest
from mock_server import DRIP, DROP, HANG, Answer, story

LASTING = {
    "401": (lambda call: call.error(401, "ZZZ", "invalid_api_key"), "wants a key", 2),
    "404": (lambda call: call.error(404, "ZZZ", "model_not_found"), "has no model mock", 2),
    "quota": (lambda call: call.error(429, "ZZZ", "insufficient_quota"), "out of credit", 3),
    "402": (lambda call: call.error(402, "ZZZ"), "out of credit", 3),
    "200 with an error": (lambda call: call.error(200, "ZZZ"), 'answered with an error ("ZZZ")', 3),
    "200 with a 402": (lambda call: call.error(200, "ZZZ", 402), "out of credit", 3),
    "a web page": (lambda call: Answer(b"<p>ZZZ", headers={"Content-Type": "text/html"}), "not as a model's API", 3),
    "500": (lambda call: call.error(500, "ZZZ\nTraceback"), "answered with an error", 3),
    "400": (lambda call: call.error(400, "ZZZ"), "rejects the request", 3),
    "a day's wait": (lambda call: call.error(429, "ZZZ", Retry_After=86400), "limiting the rate", 3),
    "context": (lambda call: call.error(400, "ZZZ", "exceed_context_size_error"), "context", 3),
}


@pytest.fixture
def unbroken(run_on, server):
    assert run_on(out="unbroken.run").code == 0
    server.calls.clear()
    return story("unbroken.run")


@pytest.mark.parametrize("fault", LASTING)
def test_the_check_names_a_lasting_fault(run_on, server, fault):
    server.behave, cause, code = LASTING[fault]
    result = run_on()
    assert result.code == code
    assert cause in result.err.splitlines()[-1]
    assert Path("a.run").exists() == (code == 3), "a paused run can be resumed, and a mistyped one typed again"
    if fault in ("401", "404", "quota"):
        assert len(server.calls) == 1


@pytest.mark.parametrize("fault", ["401", "404", "quota", "200 with an error"])
def test_a_lasting_fault_pauses_a_run_and_leaves_no_trace(run_on, command, server, unbroken, fault):
    fail, cause, _ = LASTING[fault]
    server.behave = lambda call: call.number > 8 and fail(call)
    result = run_on()
    assert result.code == 3
    assert cause in result.err.splitlines()[-1] and "townsfolk resume a.run --model" in result.err
    assert b"ZZZ" not in Path("a.run").read_bytes()
    server.behave = lambda call: None
    assert command("resume", "a.run", *server.options()).code == 0
    assert story("a.run") == unbroken


def test_a_refused_connection(run_on, server):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        server.url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        result = run_on()
    assert result.code == 2 and "Cannot connect to 127.0.0.1" in result.err.splitlines()[-1]


def test_passing_faults_change_nothing(run_on, server, unbroken, waits):
    server.behave = lambda call: {
        1: call.error(503, "Loading model"),
        4: call.error(429, "Slow down", Retry_After=17),
        6: call.error(500, "Oops"),
        7: Answer(b"<h1>Bad gateway</h1>", 502),
        9: call.error(200, "Upstream is busy", 429),
        11: DROP,
    }.get(call.number)
    assert run_on().code == 0
    assert story("a.run") == unbroken
    assert len(waits) == 6 and 17 in waits


def test_a_server_that_hangs_or_drips_is_asked_again(run_on, server, unbroken):
    server.behave = lambda call: {2: HANG, 3: DRIP}.get(call.number)
    assert run_on("--timeout", 1).code == 0
    assert story("a.run") == unbroken


def test_a_server_that_always_hangs_pauses_the_run(run_on, server):
    server.behave = lambda call: HANG
    result = run_on("--timeout", 0.02)
    assert result.code == 3 and "did not answer in time" in result.err


def test_a_laptop_that_slept(run_on, server, unbroken, monkeypatch):
    """The clocks jump by hours, every connection is dead, and the network takes a while to come back."""
    slept, wall = [], time.time
    monkeypatch.setattr(asyncio.BaseEventLoop, "time", lambda _: time.monotonic() + sum(slept))
    monkeypatch.setattr(time, "time", lambda: wall() + sum(slept))

    def behave(call):
        if call.number == 5:
            slept.append(8 * 3600)
        return DROP if 5 <= call.number < 10 else None

    server.behave = behave
    assert run_on().code == 0
    assert story("a.run") == unbroken


def test_a_run_finishes_though_three_replies_in_ten_are_bad(run_on, command, server):
    def behave(call):
        good, chance = call.good(), call.chance
        bad = [
            call.say(""),
            call.say(good[:-6], "length"),
            call.say(f"```json\n{good}\n```"),
            call.say(f"<think>ZZZ</think>\n{good}"),
            call.say(None, refusal="ZZZ"),
            call.say("I'm sorry, ZZZ."),
            call.error(400, "ZZZ", "content_filter"),
        ]
        return chance.choice(bad) if chance.random() < 0.3 else None

    server.behave = behave
    result = run_on(length="10h")
    figures = json.loads(command("stats", "a.run", "--json").out)
    assert result.code == 0 and figures["repaired"] > figures["fallbacks"]
    assert f"{figures['repaired']} replies repaired, {figures['fallbacks']} left to a default" in result.out
    assert "ZZZ" not in str(story("a.run"))


@pytest.mark.parametrize("good_calls", [0, 1])
def test_garbage_pauses_the_run_however_often_it_is_resumed(run_on, command, server, unbroken, good_calls):
    server.behave = lambda call: call.number > good_calls and call.say("ZZZ")
    first = run_on()
    server.calls.clear()
    for result in (first, command("resume", "a.run", *server.options())):
        assert result.code == 3 and "no usable reply" in result.err
    server.behave = lambda call: None
    assert command("resume", "a.run", *server.options()).code == 0
    assert story("a.run") == unbroken


@pytest.mark.parametrize("status", [400, 500])
def test_a_server_with_only_json_mode(run_on, server, unbroken, status):
    server.behave = lambda call: call.mode != "json_object" and call.error(status, "response_format is unavailable")
    result = run_on()
    assert result.code == 0 and "in JSON mode" in result.err
    assert story("a.run") == unbroken
    assert {call.mode for call in server.calls[4:]} == {"json_object"}


def test_a_server_with_no_json_and_a_model_that_writes_plain_lines(run_on, server, unbroken):
    def behave(call):
        if call.mode != "plain":
            return call.error(400, "Unknown field response_format")
        return call.say("\n".join(f"{lead} {value}" for _, lead, value in call.form()))

    server.behave = behave
    result = run_on()
    assert result.code == 0 and "in plain mode" in result.err
    assert story("a.run") == unbroken
