import json
from pathlib import Path

import pytest
from mock_server import CACHED_TOKENS, INPUT_TOKENS, OUTPUT_TOKENS, story

PAID = "openai:gpt-4o-mini"  # $0.15, $0.075 if cached, and $0.60 for a million tokens
CALL = ((INPUT_TOKENS - CACHED_TOKENS) * 0.15 + CACHED_TOKENS * 0.075 + OUTPUT_TOKENS * 0.6) / 1e6


def test_a_paid_run_is_estimated_and_then_counted_by_purpose(run_on, command, server):
    assert "cost about $0.00" in run_on(model=PAID).err.splitlines()[0]
    figures = json.loads(command("stats", "a.run", "--json").out)
    assert figures["calls"] == len(server.calls) - 1, "all but the check"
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
