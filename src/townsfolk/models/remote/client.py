"""One request to a server, within a deadline and a budget. It ends in a completion or a `Fault`."""

import asyncio
import json
import warnings
from collections.abc import Callable
from typing import Any, Literal, cast

from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.exceptions import UnexpectedModelBehavior, UserError
from pydantic_ai.messages import ModelRequest, ModelResponse, SystemPromptPart, ThinkingPart, UserPromptPart
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from townsfolk.errors import BadInput
from townsfolk.models.budget import FREE, Budget, Price
from townsfolk.models.interface import Completion, Request
from townsfolk.models.remote import providers, wording
from townsfolk.models.remote.endpoint import Endpoint
from townsfolk.models.remote.faults import Kind, fault_of

Mode = Literal["schema", "JSON", "plain"]

REASONING = 2048  # more tokens, for a model that cannot be kept from thinking aloud
FRAMING = 400  # input tokens that a chat template or a provider may add
# The settings that we can do without, by the words with which a server refuses them.
OPTIONAL = {"seed": "seed", "temperature": "temperature", "reasoning": "thinking", "think": "thinking"}


class Client:
    def __init__(self, endpoint: Endpoint, price: Price | None, budget: Budget) -> None:
        self._endpoint, self._price, self._budget = endpoint, price, budget
        self._http = providers.http_client(endpoint)
        try:
            self._model = providers.connect(endpoint, self._http)
            self._reasons = self._model.profile.get("thinking_always_enabled", False)
        except UserError as error:
            raise BadInput(endpoint.redact(str(error))) from None
        self._refused = {"seed"} if endpoint.provider in ("anthropic", "gemini") else set()
        warnings.filterwarnings("ignore", "(?i).*(sampling parameters|setting).*(ignored|not supported)", UserWarning)

    async def send(self, request: Request, mode: Mode, seconds: float) -> Completion:
        system, user = wording.system_text(request.prompt), wording.user_text(request.prompt)
        chat = [ModelRequest([SystemPromptPart(system), UserPromptPart(user)])]
        schema, settings = wording.schema(request.prompt), self._settings(request)
        listen = None if "stream" in self._refused else request.listen
        most_input = FRAMING + len(json.dumps([system, user, schema]))  # no token is shorter than a byte
        async with self._budget.call((self._price or FREE).of(most_input, settings["max_tokens"])) as charge:
            try:
                async with asyncio.timeout(seconds):
                    response = await self._ask(chat, settings, _shape(mode, schema), listen)
                if not (response.parts or response.finish_reason or response.usage.input_tokens):
                    raise ValueError("an empty response")  # Gemini's SDK reads an error sent with 200 as this
            except Exception as error:  # the SDKs raise all sorts at a malformed answer
                fault = fault_of(error, self._endpoint)
                charge.dollars *= fault.billed
                if fault.kind is Kind.FILTERED:
                    return Completion("", cost=0.0 if self._price else None)
                refused = {name for word, name in OPTIONAL.items() if word in fault.said.lower() and name in settings}
                unstreamed = isinstance(error, UnexpectedModelBehavior)  # it answered in one piece
                if listen and (unstreamed or (fault.kind is Kind.REJECTED and "stream" in fault.said.lower())):
                    refused = {"stream"}
                elif fault.kind is not Kind.REJECTED or not refused:
                    raise fault from None
                self._refused |= refused
            else:
                completion = self._completion(response)
                charge.dollars = charge.dollars if completion.cost is None else completion.cost
                return completion
        return await self.send(request, mode, seconds)

    async def close(self) -> None:
        await self._http.aclose()

    async def _ask(
        self,
        chat: list[ModelRequest],
        settings: ModelSettings,
        shape: ModelRequestParameters,
        listen: Callable[[str], None] | None,
    ) -> ModelResponse:
        if listen is None:
            return await model_request(self._model, chat, model_settings=settings, model_request_parameters=shape)
        asking = model_request_stream(self._model, chat, model_settings=settings, model_request_parameters=shape)
        async with asking as stream:
            async for _ in stream:
                listen(self._endpoint.redact(stream.get().text or ""))
            return stream.get()

    def _settings(self, request: Request) -> ModelSettings:
        settings: dict[str, Any] = {
            "max_tokens": wording.longest_reply(request.prompt) + REASONING * self._reasons,
            "max_retries": 0,
            "temperature": request.temperature,
            "seed": request.seed % 2**31,
            "thinking": "minimal" if self._model.profile.get("thinking_always_enabled") else False,
        }
        if self._endpoint.provider == "ollama" and "thinking" not in self._refused:
            settings["openai_reasoning_effort"] = "none"
        return cast(ModelSettings, {name: value for name, value in settings.items() if name not in self._refused})

    def _completion(self, response: ModelResponse) -> Completion:
        text, usage = response.text or "", response.usage
        if response.finish_reason == "length":
            self._reasons = self._reasons or bool(response.thinking) or not text.strip()
            text = text if "{" in text else text.rpartition("\n")[0]  # a plain line does not show that it was cut
        elif response.finish_reason in ("content_filter", "error"):
            text = ""
        elif not text.strip() and (response.thinking or "").lstrip().startswith("{"):
            text = response.thinking or ""  # where LM Studio may put the answer
        if any(isinstance(part, ThinkingPart) and part.id == "content" for part in response.parts):
            text = f"<think>{response.thinking}</think>{text}"  # as it was written, for the record
        cost = (response.provider_details or {}).get("cost")  # OpenRouter says what it charged
        if cost is None and self._price and (usage.input_tokens or self._price == FREE):
            cost = self._price.of(usage.input_tokens, usage.output_tokens, usage.cache_read_tokens)
        text = self._endpoint.redact(text.encode(errors="replace").decode())
        return Completion(text, usage.input_tokens, usage.cache_read_tokens, usage.output_tokens, cost)


def _shape(mode: Mode, schema: dict[str, Any]) -> ModelRequestParameters:
    if mode == "plain":
        return ModelRequestParameters()
    return ModelRequestParameters(
        output_mode="native" if mode == "schema" else "prompted",
        output_object=OutputObjectDefinition(schema, name="form", strict=True),
        prompted_output_template=False,
    )
