import json
import lzma
from pathlib import Path

import pytest
from mock_server import CACHED_TOKENS, HANG, INPUT_TOKENS, OUTPUT_TOKENS, story
from scripted import read

PAID = "openai:gpt-4o-mini"  # $0.15, $0.075 if cached, and $0.60 for a million tokens
CALL = ((INPUT_TOKENS - CACHED_TOKENS) * 0.15 + CACHED_TOKENS * 0.075 + OUTPUT_TOKENS * 0.6) / 1e6


def test_a_paid_run_is_estimated_and_then_counted_by_purpose(run_on, command, server):
    assert "cost about $0.00" in run_on(model=PAID).err.splitlines()[0]
    figures = json.loads(command("stats", "a.run", "--json").out)
    assert figures["calls"] == len(server.calls)
    for work in (figures, *figures["purposes"].values()):
        assert work["cost"] == pytest.approx(work["calls"] * CALL)
        assert work["input_tokens"] == work["calls"] * INPUT_TOKENS
    assert f"${figures['cost']:.4f}" in command("stats", "a.run").out


def test_an_unknown_price_is_never_nothing(run_on, command):
    result = run_on(length="5m")
    assert "cost unknown" in result.err and "cost unknown" in result.out
    assert json.loads(command("stats", "a.run", "--json").out)["cost"] is None
    assert "$" not in command("stats", "a.run").out


def test_max_cost_needs_a_price(run_on, server):
    result = run_on("--max-cost", 1)
    assert result.code == 2 and "unknown" in result.err
    assert not server.calls and not Path("a.run").exists()
    assert "cost $0.0" in run_on("--max-cost", 1, "--price", "0.5,2", length="5m").out


@pytest.mark.parametrize(("limit", "most_calls"), [(("--max-calls", 7), 7), (("--max-cost", 0.001), 0.001 / CALL)])
def test_a_limit_pauses_the_run_and_nothing_is_paid_for_twice(run_on, command, server, limit, most_calls):
    result = run_on(*limit, "--concurrency", 32, model=PAID, length="8h")
    assert result.code == 3 and limit[0] in result.err
    assert 1 < len(server.calls) <= most_calls
    assert command("resume", "a.run", *server.options(PAID)).code == 0
    paid = len(server.calls)
    run_on(model=PAID, out="unbroken.run", length="8h")
    assert story("a.run") == story("unbroken.run")
    assert paid == len(server.calls) - paid + 1, "only the check was repeated"


@pytest.mark.parametrize("limit", ["--max-calls", "--max-cost"])
def test_resume_and_ask_keep_to_a_limit(run_on, command, server, limit):
    run_on(model=PAID, length="5m")
    server.calls.clear()
    for words in (("resume", "a.run", "--for", "1h"), ("ask", "a.run", "Ines", "What do you own?")):
        assert command(*words, *server.options(PAID), limit, 0).code == 3
    assert not server.calls


def figures(command, run="a.run"):
    return json.loads(command("stats", run, "--json").out)


@pytest.mark.parametrize("fee", [0, 0.00001])
def test_openrouter_with_a_providers_own_key_costs_the_fee_and_the_providers_charge(run_on, command, server, fee):
    server.behave = lambda call: call.billed(cost=fee, is_byok=True, cost_details={"upstream_inference_cost": 0.0002})
    result = run_on("--max-cost", 0.003, model="openrouter:openai/gpt-4o-mini", length="8h")
    spent = len(server.calls) * (fee + 0.0002)
    assert result.code == 3 and 0.001 < spent <= 0.003
    assert figures(command)["cost"] == pytest.approx(spent)


def test_calls_that_bring_no_reply_are_counted(run_on, command, server):
    server.behave = lambda call: {2: HANG, 4: call.error(429, "Slow down"), 6: call.error(504, "ZZZ")}.get(call.number)
    assert run_on("--timeout", 2, model=PAID).code == 0
    calls = read(Path("a.run"), "calls")
    failed = [(call["outcome"], call["cost"] > CALL) for call in calls if call["id"] and not call["reply"]]
    assert sorted(failed) == [("error", False), ("error", True), ("timeout", True)]
    assert figures(command)["calls"] == len(calls) == len(server.calls)
    assert figures(command)["cost"] == pytest.approx(sum(call["cost"] for call in calls))
    assert command("verify", "a.run").code == 0


def test_the_check_and_interviews_are_counted_and_a_fork_inherits_those_before_it(run_on, command, server):
    run_on(model=PAID)
    for at in ("07:30", "08:30"):
        assert command("ask", "a.run", "Ines", f"Is it {at}?", "--at", at, *server.options(PAID)).code == 0
    work = figures(command)
    assert (work["purposes"]["check"]["calls"], work["purposes"]["interview"]["calls"]) == (1, 2)
    assert (work["calls"], work["cost"]) == (len(server.calls), pytest.approx(len(server.calls) * CALL))
    last = read(Path("a.run"), "calls")[-1]
    assert (last["person"], last["outcome"]) == ("Ines Duarte", "answered") and "Is it 08:30?" in last["prompt"]
    assert command("fork", "a.run", "--at", "08:00", "--out", "b.run").code == 0
    assert figures(command, "b.run")["purposes"]["interview"]["calls"] == 1
    assert command("verify", "a.run").code == command("verify", "b.run").code == 0


@pytest.mark.parametrize("writable", [True, False])
def test_an_interview_in_a_run_of_the_first_format(command, server, monkeypatch, caplog, writable):
    Path("a.run").write_bytes(lzma.decompress((Path(__file__).parents[1] / "store/format-1.db.xz").read_bytes()))
    monkeypatch.setattr("townsfolk.store.database.writable", lambda _: writable)
    before = figures(command)["calls"]
    assert command("ask", "a.run", "Greta", "What is new?", *server.options(PAID)).code == 0
    assert figures(command)["calls"] == before + writable
    assert ("not counted" in caplog.text) != writable
