"""What particular providers do, with their answers in the shapes that they really have."""

import asyncio
import json
import select
import socket
import ssl
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest
import trustme
from mock_server import HANG, Answer, MockServer
from scripted import read
from study.studies import STUDY

from townsfolk.errors import Paused
from townsfolk.mind.prompt import Blank, Message, Prompt
from townsfolk.models.budget import Budget
from townsfolk.models.catalog import open_model
from townsfolk.models.interface import Request
from townsfolk.models.remote.model import TRIAL
from townsfolk.runner.replies import read_reply, read_so_far

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore::pydantic_ai.exceptions.DeprecatedModelWarning")

GPT, CLAUDE, GEMINI = "openai:gpt-4o-mini", "anthropic:claude-haiku-4-5", "gemini:gemini-3.5-flash"
ROUTER, OLLAMA = "openrouter:openai/gpt-4o-mini", "ollama:qwen3:8b"


def complete(server, spec, prompt=TRIAL, times=1, listen=None, **options):
    async def calls():
        model = open_model(spec, server.url, **options)
        try:
            return [await model.complete(Request(prompt, 0.7, seed, listen)) for seed in range(times)]
        finally:
            await model.close()

    return asyncio.run(calls())


def error(status, message, /, **more):
    return Answer({"error": {"message": message, **more}}, status)


def claude_error(status, type, message):
    return Answer({"type": "error", "error": {"type": type, "message": message}, "request_id": "req_1"}, status)


def figures(command):
    return json.loads(command("stats", "a.run", "--json").out)


FLAGGED = (
    "Invalid prompt: your prompt was flagged as potentially violating our usage policy. Please try again with a "
    "different prompt: https://platform.openai.com/docs/guides/reasoning#advice-on-prompting"
)
GEMINI_USAGE = {"usageMetadata": {"promptTokenCount": 300}}
FILTERS = {
    "OpenAI": (GPT, lambda _: error(400, FLAGGED, type="invalid_request_error", param=None, code="invalid_prompt")),
    "a refusal": (GPT, lambda call: call.say(None, refusal="I can't help with that.")),
    "Azure": (GPT, lambda _: error(400, "The response was filtered", param="prompt", code="content_filter")),
    "DeepSeek": (GPT, lambda _: error(400, "Content Exists Risk", code="invalid_request_error")),
    "Anthropic": (
        CLAUDE,
        lambda _: claude_error(400, "invalid_request_error", "Output blocked by content filtering policy"),
    ),
    "Anthropic's stop": (CLAUDE, lambda call: Answer(call.say("").body | {"stop_reason": "refusal", "content": []})),
    "Gemini": (GEMINI, lambda _: Answer({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}} | GEMINI_USAGE)),
    "Gemini's stop": (GEMINI, lambda _: Answer({"candidates": [{"finishReason": "SAFETY"}]} | GEMINI_USAGE)),
    "OpenRouter": (ROUTER, lambda _: error(403, "Moderated", code=403, metadata={"flagged_input": "x"})),
    "behind OpenRouter": (ROUTER, lambda _: error(400, "Provider returned error", code=400, metadata={"raw": FLAGGED})),
}


@pytest.mark.parametrize("name", FILTERS)
def test_a_filtered_thought_falls_back_and_the_run_says_so(run_on, command, server, name):
    model, refuse = FILTERS[name]
    server.behave = lambda call: "Ines" in call.text and refuse(call)
    result = run_on(model=model)
    refused = sum("Ines" in call.text for call in server.calls)
    assert result.code == 0 and f"filtered {refused} of the calls" in result.out
    filtered = [call for call in read(Path("a.run"), "calls") if "filtered" in call["reply"]]
    assert len({call["id"] for call in filtered}) == refused == figures(command)["filtered"] > 0
    assert {call["outcome"] for call in filtered} <= {"fallback", "stale"}
    assert command("verify", "a.run").code == 0


def test_a_provider_that_filters_everything_pauses(server):
    server.behave = FILTERS["OpenAI"][1]
    with pytest.raises(Paused, match="filtered 20 prompts in a row"):
        complete(server, GPT, times=21)


def test_a_link_in_an_error_is_not_taken_for_a_refused_setting(server):
    server.behave = lambda call: call.number == 1 and error(400, "No schemas: see https://example.com/reasoning/seed")
    complete(server, "openai:gpt-5-mini")
    assert {"seed", "reasoning_effort"} <= server.calls[-1].body.keys()


REGIONS = {
    GPT: error(403, "Country, region, or territory not supported", code="unsupported_country_region_territory"),
    CLAUDE: Answer({"error": {"type": "forbidden", "message": "Request not allowed"}}, 403),
    GEMINI: error(400, "User location is not supported for the API use.", code=400, status="FAILED_PRECONDITION"),
    ROUTER: error(403, "This model is not available in your region.", code=403),
}


@pytest.mark.parametrize("model", REGIONS)
def test_a_closed_region_is_named(run_on, server, model):
    server.behave = lambda call: REGIONS[model]
    result = run_on(model=model)
    assert result.code == 2 and "does not serve your country or region" in result.err and len(server.calls) == 1


@pytest.mark.parametrize(("said", "shown"), [("Key limit exceeded", True), ("Key sk-tes***wxyz is blocked", False)])
def test_any_other_403_is_quoted_unless_it_quotes_the_key(run_on, server, monkeypatch, said, shown):
    monkeypatch.setenv("OPENROUTER_API_KEY", "sk-test-0123456789wxyz")
    server.behave = lambda call: error(403, said, code=403)
    assert (said in run_on(model=ROUTER).err) == shown


def test_an_untrusted_certificate_is_named_and_can_be_trusted(command, waits, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with MockServer(tls) as server:
        words = "run", "town.yaml", "--out", "a.run", "--for", "5m", *server.options()
        result = command(*words)
        assert result.code == 2 and "certificate of 127.0.0.1" in result.err and not waits
        authority.cert_pem.write_to_path("ca.pem")
        monkeypatch.setenv("SSL_CERT_FILE", "ca.pem")
        assert command(*words).code == 0


@pytest.fixture
def proxy(server, monkeypatch):
    """Sets the one proxy, and gives the server a name that only a proxy could reach."""
    for name in ("http", "https", "all", "no"):
        monkeypatch.delenv(f"{name}_proxy", raising=False)
        monkeypatch.delenv(f"{name.upper()}_PROXY", raising=False)
    server.url = "http://model.test/v1"
    return lambda url: monkeypatch.setenv("ALL_PROXY", url)


def test_a_socks_proxy_is_used(run_on, server, proxy):
    class Socks(BaseRequestHandler):
        def handle(self):
            for answer in (b"\5\0", b"\5\0\0\1" + bytes(6)):
                self.request.recv(512)
                self.request.sendall(answer)
            with socket.create_connection(server.server_address) as far:
                other = {self.request: far, far: self.request}
                while data := (ready := select.select(other, [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Socks) as socks:
        Thread(target=socks.serve_forever, args=[0.01], daemon=True).start()
        proxy(f"socks5://127.0.0.1:{socks.server_address[1]}")
        result = run_on(length="5m")
        socks.shutdown()
    assert result.code == 0 and server.calls


@pytest.mark.parametrize("scheme", ["socks5", "http", "socks4", "socks"])
def test_a_proxy_that_cannot_be_used_is_named(run_on, proxy, scheme):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        proxy(f"{scheme}://bo:hunter22@127.0.0.1:{deaf.getsockname()[1]}")
        result = run_on()
    assert result.code == 2 and "ALL_PROXY" in result.err and "hunter22" not in result.err


def test_claude_is_sent_the_temperature_in_a_version_of_the_api_that_takes_it(run_on, command, server):
    assert run_on("--temperature", 0.9, model=CLAUDE).code == 0
    assert {call.body["temperature"] for call in server.calls} == {0, 0.9}
    assert {call.headers["anthropic-version"] for call in server.calls} == {"2023-06-01"}
    assert figures(command)["temperature_sent"]


NO_TEMPERATURE = ["anthropic:claude-opus-4-7", GEMINI, "openai:gpt-5-mini", "openrouter:anthropic/claude-opus-4.7"]
HOT_AND_COLD = STUDY.replace("  control:", "  control: {settings: {temperature: 0.1}}")


def refuse_temperature(call):
    return "temperature" in call.body and error(400, "Unsupported parameter: 'temperature'", param="temperature")


@pytest.mark.parametrize("model", [*NO_TEMPERATURE, "openai:mock"])
def test_a_temperature_that_is_not_sent_is_recorded(run_on, command, server, model):
    server.behave = refuse_temperature
    result = run_on(model=model, length="5m")
    assert "temperature was not sent" in result.out and "temperature was not sent" in command("stats", "a.run").out
    assert figures(command)["temperature_sent"] is False


@pytest.mark.parametrize("model", [*NO_TEMPERATURE, "openai:mock"])
def test_a_study_of_temperature_is_refused_on_a_model_that_takes_none(command, server, model):
    server.behave = refuse_temperature
    Path("study.yaml").write_text(HOT_AND_COLD)
    result = command("study", "study.yaml", "--to", "out", *server.options(model))
    assert result.code == 2 and "arms differ in temperature" in result.err
    assert len(server.calls) == (0 if model in NO_TEMPERATURE else 2)


def test_a_study_stops_when_one_arms_temperature_is_refused(command, server):
    server.behave = lambda call: call.body.get("temperature", 0) > 1 and error(400, "temperature: range: 0..1")
    Path("study.yaml").write_text(HOT_AND_COLD.replace("0.1", "1.5"))
    result = command("study", "study.yaml", "--to", "out", *server.options(CLAUDE))
    assert result.code == 2 and "arms differ in temperature" in result.err


def test_gemini_is_given_room_for_hidden_thinking_which_is_paid_for(server):
    def behave(call):
        if (cap := call.body["generationConfig"]["maxOutputTokens"]) < 3000:
            candidate = {"content": {"role": "model", "parts": [{"text": '{"act'}]}, "finishReason": "MAX_TOKENS"}
            usage = {"promptTokenCount": 300, "candidatesTokenCount": 2, "thoughtsTokenCount": cap - 2}
            return Answer({"candidates": [candidate], "usageMetadata": usage})
        return None

    server.behave = behave
    _, cut, whole = complete(server, GEMINI, times=3)
    assert read_reply(whole.text, TRIAL)
    assert cut.output_tokens > 2000 and cut.cost > 20 * whole.cost


def test_writing_to_a_cache_is_paid_for(server):
    server.behave = lambda call: call.number == 1 and call.billed(cache_creation_input_tokens=1000)
    written, plain = complete(server, CLAUDE, times=2)
    assert written.cost - plain.cost == pytest.approx(1000 * 1.25 / 1e6)


def test_a_cap_holds_from_the_first_call_on_a_server_dearer_than_its_list_price(server):
    async def burst():
        model = open_model(ROUTER, server.url, Budget(max_cost=0.01))
        await asyncio.gather(*(model.complete(Request(TRIAL, 0, seed)) for seed in range(32)), return_exceptions=True)
        await model.close()

    server.behave = lambda call: call.billed(cost=0.001)
    asyncio.run(burst())
    assert 1 < len(server.calls) <= 10


def test_a_cancelled_call_is_charged_and_logged(server):
    async def cancel():
        model = open_model(GPT, server.url, budget)
        call = asyncio.create_task(model.complete(Request(TRIAL, 0, 0, log_failure=lambda *call: logged.append(call))))
        while not server.calls:
            await asyncio.sleep(0.01)
        call.cancel()
        await asyncio.wait([call])
        await model.close()

    server.behave, budget, logged = lambda call: HANG, Budget(), []
    asyncio.run(cancel())
    assert [(call.cost, outcome) for call, outcome in logged] == [(budget.spent, "cancelled")] and budget.spent > 0


def test_gpt_oss_is_asked_to_think_little_and_given_room(server):
    complete(server, "ollama:gpt-oss:20b")
    assert server.calls[0].body["reasoning_effort"] == "low" and server.calls[0].body["max_tokens"] > 2000


@pytest.mark.parametrize("sentence", ["Bo walked to the shop, and bought bread. ", "小明走到商店买了一些新鲜面包。"])
@pytest.mark.parametrize(("tokens", "cut"), [(2050, True), (2048, True), (512, True), (5100, False), (40, False)])
def test_a_prompt_that_ollama_cut_pauses(server, sentence, tokens, cut):
    server.behave = lambda call: call.billed(prompt_tokens=tokens, prompt_tokens_details=None)
    long = Prompt("", sentence * 500, TRIAL.blanks)
    if cut:
        with pytest.raises(Paused, match="OLLAMA_CONTEXT_LENGTH"):
            complete(server, OLLAMA, long)
    else:
        assert read_reply(complete(server, OLLAMA, long)[0].text, long)


TURNS = (Message("assistant", "Hello."), Message("user", "Hello, Ines."), Message("assistant", "Come to tea."))
TALK = Prompt("Be Ines.", "When?", (Blank("words", 'Ines: "'),), turns=TURNS)


@pytest.mark.parametrize("model", [GPT, CLAUDE, GEMINI, ROUTER, OLLAMA])
@pytest.mark.parametrize("streamed", [False, True])
def test_a_talk_is_sent_as_turns_and_answered_in_plain_words(server, model, streamed):
    server.behave, heard = lambda call: (call.stream if streamed else call.say)('"At four, if that suits."'), []
    [completion] = complete(server, model, TALK, listen=heard.append if streamed else None)
    body = server.calls[0].body
    turns = [turn for turn in body.get("messages") or body["contents"] if turn["role"] != "system"]
    assert [turn["role"] == "user" for turn in turns] == [True, False, True, False, True]
    assert server.calls[0].text == "When?" and "json" not in json.dumps(body).lower()
    assert json.loads(completion.text) == {"words": "At four, if that suits."}
    assert not streamed or "At four," in [read_so_far(text, TALK) for text in heard]


@pytest.mark.parametrize(
    ("text", "over"),
    [
        ('{"words": "At four, no later.", "over": "yes"}', "yes"),
        ('{"words": "At four, no later."}', None),
        ('"At four, no later."', None),
        ('"At four, no later."\n(Is it over?) Yes.', "yes"),
        ("- words: At four, no later.\n- over: no", "no"),
    ],
)
def test_a_line_is_read_whether_or_not_it_says_that_the_talk_is_over(server, text, over):
    blanks = Blank("words", '"'), Blank("over", "(Is it over?)", ("no", "yes"), optional=True)
    server.behave = lambda call: call.say(text)
    [completion] = complete(server, GPT, prompt := Prompt("Be Ines.", "When?", blanks, turns=TURNS))
    reply = read_reply(completion.text, prompt)
    assert (reply["words"], reply.get("over")) == ("At four, no later.", over)


@pytest.mark.parametrize("model", [GPT, CLAUDE, GEMINI, ROUTER, OLLAMA])
def test_the_rest_of_a_form_may_be_left_empty_only_after_the_answer_that_ends_it(server, model):
    prompt = Prompt("Read.", "Hello.", (Blank("busy", "Busy?", ("yes", "no"), last_if="no"), *TRIAL.blanks))
    for busy, reply in (("no", {"busy": "no"}), ("yes", None)):
        server.behave = lambda call, busy=busy: call.say(json.dumps({"busy": busy, "action": None, "room": None}))
        assert read_reply(complete(server, model, prompt)[0].text, prompt) == reply
    call = server.calls[0]
    assert 'If busy is "no", the rest may be left empty' in call.text and json.dumps(call.body).count('"null"') == 2


def test_a_form_of_several_blanks_comes_after_the_turns(server):
    [completion] = complete(server, GPT, prompt := Prompt("Be Bo.", "Now?", TRIAL.blanks, turns=TURNS))
    assert server.calls[0].body["messages"][-2] == {"role": "assistant", "content": "Come to tea."}
    assert server.calls[0].mode == "json_schema" and read_reply(completion.text, prompt)
