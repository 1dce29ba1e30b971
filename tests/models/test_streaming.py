"""Replies as they are written, from each provider's API as a mock speaks it."""

import asyncio
import json
from threading import Event

import pytest
from mock_server import OUTPUT_TOKENS

from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.models.catalog import open_model
from townsfolk.models.interface import Request
from townsfolk.models.remote.endpoint import PROVIDERS
from townsfolk.runner.replies import read_so_far

pytestmark = pytest.mark.filterwarnings("ignore::pydantic_ai.exceptions.DeprecatedModelWarning")
PROMPT = Prompt("Reply.", "Hello.", (Blank("words", 'Dr. Bo Li: "'),))


def ask(server, listen, spec="openai:mock", times=1):
    async def calls():
        model = open_model(spec, server.url)
        try:
            return [await model.complete(Request(PROMPT, 0, 0, listen)) for _ in range(times)][-1]
        finally:
            await model.close()

    return asyncio.run(calls())


@pytest.mark.parametrize(
    "spec", ["openai:mock", "anthropic:claude-haiku-4-5", "gemini:gemini-2.5-flash", "openrouter:a/b", "ollama:qwen3"]
)
def test_words_arrive_while_the_server_is_still_writing(server, monkeypatch, spec):
    heard, early = Event(), []

    def pieces():
        yield from ('{"words": "Good ', "day ")
        early.append(heard.wait(20))
        yield 'to you."}'

    monkeypatch.setenv(PROVIDERS[spec.partition(":")[0]].keys[0], "key")
    server.behave = lambda call: call.stream(pieces())
    completion = ask(server, lambda text: "Good" in text and heard.set(), spec)
    assert early == [True] and json.loads(completion.text) == {"words": "Good day to you."}
    assert completion.output_tokens == OUTPUT_TOKENS


@pytest.mark.parametrize("answer", [lambda call: call.error(400, "stream is not supported"), lambda call: call.say("")])
def test_a_server_that_cannot_stream_is_asked_to_only_once(server, answer):
    server.behave = lambda call: answer(call) if call.streamed else None
    assert json.loads(ask(server, lambda text: None, times=2).text)["words"]
    assert [call.streamed for call in server.calls] == [True, False, False]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"words": "Good day, café 🍞 owner."}),
        json.dumps({"words": 'Dr. Bo Li: "Good day, café 🍞 owner."'}),
        '<think>{"words": "No no "}</think>```json\n{"words": "Good day, café 🍞 owner."}```',
        'Dr. Bo Li: "Good day, café 🍞 owner."',
    ],
)
def test_only_whole_spoken_words_are_read_from_any_beginning(text):
    read = {read_so_far(text[:end], PROMPT) for end in range(len(text) + 1)}
    assert read == {"", "Good", "Good day,", "Good day, café", "Good day, café 🍞"}


def test_a_script_without_spaces_streams_too():
    assert read_so_far('{"words": "你好，世界', PROMPT) == "你好，世界"  # noqa: RUF001
