"""One request to a server, within a deadline and a budget. It ends in a completion or a `Fault`."""

import asyncio
import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, cast

import httpx2
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.exceptions import UnexpectedModelBehavior, UserError
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    SystemPromptPart,
    TextPart,
    ThinkingPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from townsfolk.errors import BadInput
from townsfolk.mind.prompt import Prompt
from townsfolk.models.budget import FREE, Budget, Price
from townsfolk.models.interface import FILTERED, Completion, Request
from townsfolk.models.remote import providers, wording
from townsfolk.models.remote.endpoint import Endpoint
from townsfolk.models.remote.faults import Fault, FaultKind, cut_prompt, fault_of
from townsfolk.models.remote.prices import cost_of

Mode = Literal["schema", "JSON", "plain"]

REASONING, MOST_REASONING = 2048, 16_384  # more tokens, for a model that cannot be kept from thinking
FRAMING = 400  # input tokens that a chat template or a provider may add
# The settings that we can do without, by the words with which a server refuses them.
OPTIONAL = {
    "seed": "seed",
    "temperature": "temperature",
    "reasoning": "thinking",
    "think": "thinking",
    "chat_template_kwargs": "extra_body",
}


class Client:
    def __init__(self, endpoint: Endpoint, price: Price | None, budget: Budget) -> None:
        self._endpoint, self._price, self._budget = endpoint, price, budget
        self._http = providers.http_client(endpoint)
        self._http.event_hooks["request"].append(self._notice_temperature)
        try:
            self._model = providers.connect(endpoint, self._http)
            always_thinks = self._model.profile.get("thinking_always_enabled") or "gpt-oss" in endpoint.model
        except UserError as error:
            raise BadInput(endpoint.redact(str(error))) from None
        self._reasoning = REASONING if always_thinks else 0
        self._markup = 1.0  # the most that a server has charged, over the price that we knew
        self._unsent = {"seed"} if endpoint.provider in ("anthropic", "gemini") else set()
        if not providers.takes_temperature(self._model):
            self._unsent.add("temperature")

    @property
    def takes_temperature(self) -> bool:
        return "temperature" not in self._unsent

    async def send(self, request: Request, mode: Mode, seconds: float) -> Completion:
        while True:
            settings, listen = self._settings(request), None if "stream" in self._unsent else request.listen
            try:
                return await self._call(replace(request, listen=listen), settings, mode, seconds)
            except Fault as fault:
                if not (refused := _refused(fault, settings, streamed=bool(listen))):
                    raise
                self._unsent |= refused

    async def close(self) -> None:
        await self._http.aclose()

    async def _call(self, request: Request, settings: ModelSettings, mode: Mode, seconds: float) -> Completion:
        """However it ends, it is charged to the budget, and either returned or logged."""
        prompt, price = request.prompt, self._price or FREE
        texts = [wording.system_text(prompt), *(turn.text for turn in wording.chat(prompt))]
        most_input = FRAMING + len(json.dumps([texts, wording.schema(prompt)]))  # no token is shorter than a byte
        async with self._budget.call(lambda: self._markup * price.most(most_input, settings["max_tokens"])) as charge:
            log = request.log_failure or (lambda *_: None)
            try:
                async with asyncio.timeout(seconds):
                    response = await self._ask(prompt, settings, mode, request.listen)
                completion = self._completion(response, prompt, settings["max_tokens"])
                charge.dollars = charge.dollars if completion.cost is None else completion.cost
                if self._endpoint.may_be_ollama and providers.was_cut(" ".join(texts), completion.input_tokens):
                    raise cut_prompt(self._endpoint, completion.input_tokens)
                return completion
            except asyncio.CancelledError:
                log(Completion("", cost=charge.dollars if self._price else None), "cancelled")
                raise
            except Exception as error:  # the SDKs raise all sorts at a malformed answer
                fault = error if isinstance(error, Fault) else fault_of(error, self._endpoint)
                charge.dollars *= fault.billed
                cost = charge.dollars if self._price or not fault.billed else None
                if fault.kind is FaultKind.FILTERED:
                    return Completion(FILTERED, cost=cost)
                log(Completion("", cost=cost), "timeout" if fault.kind is FaultKind.SLOW else "error")
                if request.listen and isinstance(error, UnexpectedModelBehavior):
                    fault = Fault(FaultKind.REJECTED, str(fault), said="no stream")  # it answered in one piece
                raise fault from None

    async def _ask(
        self, prompt: Prompt, settings: ModelSettings, mode: Mode, listen: Callable[[str], None] | None
    ) -> ModelResponse:
        chat, shape = _messages(prompt), _shape(mode, prompt)
        if listen is None:
            response = await model_request(self._model, chat, model_settings=settings, model_request_parameters=shape)
        else:
            asking = model_request_stream(self._model, chat, model_settings=settings, model_request_parameters=shape)
            async with asking as stream:
                async for _ in stream:
                    listen(wording.as_form(self._endpoint.redact(stream.get().text or ""), prompt, whole=False))
                response = stream.get()
        if not (response.parts or response.finish_reason or response.usage.input_tokens):
            raise ValueError("an empty response")  # Gemini's SDK reads an error sent with 200 as this
        return response

    def _settings(self, request: Request) -> ModelSettings:
        settings: dict[str, Any] = {
            "max_tokens": wording.longest_reply(request.prompt) + self._reasoning,
            "max_retries": 0,
            "temperature": request.temperature,
            "seed": request.seed % 2**31,
            "thinking": "minimal" if self._model.profile.get("thinking_always_enabled") else False,
        }
        if self._endpoint.provider == "anthropic" and self.takes_temperature:
            settings["extra_headers"] = {"anthropic-version": "2023-06-01"}  # later versions refuse a temperature
        if "thinking" not in self._unsent and self._endpoint.provider in ("openai", "ollama"):
            if "gpt-oss" in self._endpoint.model:  # it cannot stop thinking, and takes "none" for its default
                settings["openai_reasoning_effort"] = "low"
            elif self._endpoint.provider == "ollama":
                settings["openai_reasoning_effort"] = "none"
        if self._endpoint.provider == "openai" and self._endpoint.on_this_machine:  # llama-server's and vLLM's switch
            settings["extra_body"] = {"chat_template_kwargs": {"enable_thinking": False}}
        return cast(ModelSettings, {name: value for name, value in settings.items() if name not in self._unsent})

    async def _notice_temperature(self, request: httpx2.Request) -> None:
        """The libraries drop it for some models, without a word."""
        body = json.loads(request.content)
        if "temperature" not in body.get("generationConfig", body):
            self._unsent.add("temperature")

    def _completion(self, response: ModelResponse, prompt: Prompt, cap: int) -> Completion:
        text, usage = response.text or "", response.usage
        if response.finish_reason == "length":
            if response.thinking or usage.output_reasoning_tokens or usage.details.get("thoughts_tokens"):
                had = cap - wording.longest_reply(prompt)
                self._reasoning = max(self._reasoning, REASONING, min(2 * had, MOST_REASONING))
            elif not text.strip():
                self._reasoning = self._reasoning or REASONING
            text = text if "{" in text else text.rpartition("\n")[0]  # a plain line does not show that it was cut
        elif response.finish_reason == "error":
            text = ""
        elif not text.strip() and (response.thinking or "").lstrip().startswith("{"):
            text = response.thinking or ""  # where LM Studio may put the answer
        text = wording.as_form(self._endpoint.redact(text.encode(errors="replace").decode()), prompt)
        if response.finish_reason == "content_filter":
            text = FILTERED
        elif any(isinstance(part, ThinkingPart) and part.id == "content" for part in response.parts):
            thought = self._endpoint.redact((response.thinking or "").encode(errors="replace").decode())
            text = f"<think>{thought}</think>{text}"  # as it was written, for the record
        cost, listed = cost_of(response, self._price)
        if cost and listed:
            self._markup = max(self._markup, cost / listed)
        tokens = usage.input_tokens, usage.cache_read_tokens, usage.output_tokens
        return Completion(text, *tokens, cost, no_temperature=not self.takes_temperature)


def _refused(fault: Fault, settings: ModelSettings, streamed: bool) -> set[str]:
    """The settings that a server has said it does not take."""
    said = re.sub(r"https?://\S+", "", fault.said.lower()) if fault.kind is FaultKind.REJECTED else ""
    if streamed and "stream" in said:
        return {"stream"}
    return {name for word, name in OPTIONAL.items() if word in said and name in settings}


def _messages(prompt: Prompt) -> list[ModelMessage]:
    first, *rest = wording.chat(prompt)
    later: list[ModelMessage] = [
        ModelRequest([UserPromptPart(turn.text)]) if turn.role == "user" else ModelResponse([TextPart(turn.text)])
        for turn in rest
    ]
    return [ModelRequest([SystemPromptPart(wording.system_text(prompt)), UserPromptPart(first.text)]), *later]


def _shape(mode: Mode, prompt: Prompt) -> ModelRequestParameters:
    if mode == "plain" or wording.is_talk(prompt):
        return ModelRequestParameters()
    return ModelRequestParameters(
        output_mode="native" if mode == "schema" else "prompted",
        output_object=OutputObjectDefinition(wording.schema(prompt), name="form", strict=True),
        prompted_output_template=False,
    )
