"""Single calls to each provider's API, as a mock speaks it."""

import asyncio
import json
from itertools import count
from threading import Barrier, Semaphore

import pytest
from mock_server import CACHED_TOKENS, INPUT_TOKENS, OUTPUT_TOKENS, Answer, MockServer

from townsfolk.errors import BadInput, Paused
from townsfolk.models.budget import Budget, Price
from townsfolk.models.catalog import open_model
from townsfolk.models.interface import Request
from townsfolk.models.remote.endpoint import PROVIDERS
from townsfolk.models.remote.faults import Fault, FaultKind
from townsfolk.models.remote.model import TRIAL
from townsfolk.models.remote.throttle import Throttle
from townsfolk.runner.replies import read_reply

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore::pydantic_ai.exceptions.DeprecatedModelWarning")

SPECS = [
    "openai:gpt-5-mini",
    "anthropic:claude-haiku-4-5",
    "gemini:gemini-2.5-flash",
    "openrouter:openai/gpt-4o-mini",
    "ollama:qwen3:8b",
]


def complete(server, spec="openai:mock", times=1, **options):
    async def calls():
        model = open_model(spec, server.url, **options)
        try:
            requests = [Request(TRIAL, 0.7, seed) for seed in range(times)]
            return await asyncio.gather(*map(model.complete, requests), return_exceptions=True)
        finally:
            await model.close()

    return asyncio.run(calls())


@pytest.mark.parametrize("spec", SPECS)
def test_each_provider_is_sent_its_own_key_and_a_schema(server, monkeypatch, spec):
    for name, provider in PROVIDERS.items():
        monkeypatch.setenv(provider.keys[0], f"key-of-{name}")
    [completion] = complete(server, spec)
    [call] = server.calls
    assert read_reply(completion.text, TRIAL)
    tokens = completion.input_tokens, completion.cached_tokens, completion.output_tokens
    assert tokens == (INPUT_TOKENS, CACHED_TOKENS, OUTPUT_TOKENS)
    assert completion.cost == 0 if spec.startswith("ollama") else completion.cost > 0
    assert [name for name in PROVIDERS if f"key-of-{name}" in str(call.headers)] == [spec.partition(":")[0]]
    assert '"enum": ["kitchen", "bedroom"]' in json.dumps(call.body)
    assert ('"seed"' in json.dumps(call.body)) == spec.startswith(("openai", "openrouter", "ollama"))


@pytest.mark.parametrize("spec", SPECS)
@pytest.mark.parametrize(("status", "cause"), [(401, "key"), (200, "answered")])
def test_each_provider_pauses_at_an_error(server, spec, status, cause):
    server.behave = lambda call: call.error(status, "No")
    [pause] = complete(server, spec)
    assert isinstance(pause, Paused) and cause in str(pause)
    assert len(server.calls) == (1 if status == 401 else 8), "the SDK adds no retries of its own"


@pytest.mark.parametrize("spec", SPECS)
def test_tests_cannot_reach_a_real_provider(spec):
    with pytest.raises(BadInput, match="not a web address"):
        open_model(spec)


def test_a_hosted_provider_needs_a_key(monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    with pytest.raises(BadInput, match="Set OPENAI_API_KEY"):
        open_model("openai:gpt-5-mini")


def test_ollama_is_told_not_to_think_and_given_the_cap_that_it_reads(server):
    complete(server, "ollama:qwen3:8b")
    assert server.calls[0].body["reasoning_effort"] == "none" and "max_tokens" in server.calls[0].body


def test_a_setting_that_is_refused_is_dropped(server):
    server.behave = lambda call: "seed" in call.body and call.error(400, 'Unknown name "seed"')
    assert read_reply(complete(server)[0].text, TRIAL)
    assert [call.mode for call in server.calls] == ["json_schema"] * 2


def test_a_server_on_this_machine_is_told_to_turn_thinking_off_unless_it_objects(server):
    objection = "Unrecognized request argument supplied: chat_template_kwargs"
    server.behave = lambda call: "chat_template_kwargs" in call.body and call.error(400, objection)
    assert read_reply(complete(server)[0].text, TRIAL)
    assert [call.body.get("chat_template_kwargs") for call in server.calls] == [{"enable_thinking": False}, None]


def test_a_model_that_thinks_until_it_is_cut_off_is_given_room(run_on, server):
    server.behave = lambda call: call.body["max_tokens"] < 2000 and call.say("", "length", reasoning_content="Hmm")
    assert run_on(length="5m").code == 0
    assert [call.number for call in server.calls if call.body["max_tokens"] < 2000] == [1]


def test_an_answer_that_lands_in_the_reasoning(server):
    server.behave = lambda call: call.say("", reasoning_content=call.good())
    assert read_reply(complete(server)[0].text, TRIAL)


def test_a_plain_line_that_was_cut_off_is_not_used(server):
    server.behave = lambda call: call.say("Bo is now making a", "length")
    assert complete(server)[0].text == ""


def test_a_redirect_is_not_followed(server):
    with MockServer() as elsewhere:
        server.behave = lambda call: Answer({}, 307, {"Location": f"{elsewhere.url}/chat/completions"})
        for spec in SPECS:
            assert isinstance(complete(server, spec)[0], Paused)
        assert not elsewhere.calls


def test_a_burst_gets_through_a_rate_limit(server):
    burst, room = Barrier(24), Semaphore(2)

    def behave(call):
        admitted = room.acquire(blocking=False)
        if call.number <= burst.parties:
            burst.wait(60)
        if not admitted:
            return call.error(429, "Too many at once")
        return room.release()

    server.behave = behave
    assert all(read_reply(completion.text, TRIAL) for completion in complete(server, times=24))


@pytest.mark.parametrize(
    ("self_hosted", "seconds", "more"), [(True, 1, 5), (True, 5, 0), (False, 5, 5), (False, 20, 0)]
)
def test_concurrency_rises_only_while_replies_are_quick(server, monkeypatch, self_hosted, seconds, more):
    async def calls():
        model = open_model("openai:mock", server.url)
        model.self_hosted, first = self_hosted, model.concurrency
        for seed in range(5):
            await model.complete(Request(TRIAL, 0.7, seed))
        await model.close()
        return model.concurrency - first

    monkeypatch.setattr("townsfolk.models.remote.model.monotonic", count(step=seconds).__next__)
    assert asyncio.run(calls()) == more


def test_concurrency_is_halved_once_for_a_burst_of_refusals_and_then_recovers():
    throttle, flying, peaks = Throttle(), [], []

    async def call(fault=None):
        async with throttle.slot():
            flying.append(1)
            await asyncio.sleep(0)
            peaks.append(len(flying))
            flying.pop()
            if fault:
                raise fault

    async def calls():
        await asyncio.gather(*(call(Fault(FaultKind.BUSY, "")) for _ in range(16)), return_exceptions=True)
        peaks.clear()
        await asyncio.gather(*(call() for _ in range(400)))

    asyncio.run(calls())
    assert max(peaks[:8]) == 8 and max(peaks) >= 16


@pytest.mark.parametrize("limit", [{"max_calls": 10}, {"max_cost": 0.005}])
def test_a_budget_holds_with_many_calls_in_flight(server, limit):
    results = complete(server, times=64, budget=Budget(**limit), price=Price(1, 1, 1))
    done = [result for result in results if not isinstance(result, Paused)]
    assert len(done) == len(server.calls) >= 10
    assert len(done) <= limit.get("max_calls", 64) and sum(each.cost for each in done) <= limit.get("max_cost", 1)


def test_a_call_of_unknown_cost_is_charged_at_its_most(server):
    server.behave = lambda call: Answer(call.say(call.good()).body | {"usage": None})
    results = complete(server, times=64, budget=Budget(max_cost=0.005), price=Price(1, 1, 1))
    assert results[0].cost is None and len(server.calls) < 5
