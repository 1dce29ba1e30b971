"""What a failed call means, in one line with its remedy, and what to do about it."""

import re
import ssl
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any

import httpx2
from pydantic_ai import exceptions as api

from townsfolk.models.remote.endpoint import PROVIDERS, Endpoint

# Filters and closed regions come as ordinary errors, which only their words tell apart.
_FILTER = re.compile(
    r"invalid_prompt|content.?(filter|policy|management)|flagged.(input|as|for)|(usage|cyber).polic"
    r"|prohibited.content|content exists risk|data.?inspection.?failed",
    re.IGNORECASE,
)
_REGION = re.compile(r"\b(unsupported.countr|country, region|user location|your (region|country))", re.IGNORECASE)
_GATEWAY_TIMEOUTS = (408, 504, 524)  # the model behind it may have finished all the same


class FaultKind(Enum):
    BUSY = auto()  # a rate limit: slow down, and try again
    SLOW = auto()  # no whole answer by the deadline: likewise
    DOWN = auto()  # a server error: try again
    UNREACHABLE = auto()  # likewise
    REJECTED = auto()  # not in this shape: ask in a plainer one
    FILTERED = auto()  # not this prompt: a default for its thought
    MISTAKE = auto()  # a wrong key or name: stop
    FINAL = auto()  # it will not pass: stop


class Fault(Exception):
    def __init__(
        self, kind: FaultKind, message: str, said: str = "", wait: float | None = None, billed: bool = False
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.said = said  # the server's own words
        self.wait = wait  # the seconds that it asked us to wait
        self.billed = billed  # whether it may have done the work, and charged for it


def fault_of(error: Exception, endpoint: Endpoint) -> Fault:
    detail = _detail(getattr(error, "body", None))
    words = endpoint.redact(str(detail.get("message") or "") or getattr(error, "message", "") or repr(error))
    said = " ".join("".join(c if c.isprintable() else " " for c in words).split())[:200]
    code = f"{detail.get('code')} {detail.get('type')}"
    # Some servers answer 200, and put the status in the body.
    status = getattr(error, "status_code", None) or (detail["code"] if isinstance(detail.get("code"), int) else None)
    host, wait = endpoint.host, getattr(error, "retry_after", None)

    def fault(kind: FaultKind, cause: str, remedy: str) -> Fault:
        began = getattr(error, "in_stream", False) or status in _GATEWAY_TIMEOUTS or "output blocked" in said.lower()
        return Fault(kind, f'{cause} ("{said}"). {remedy}', said, wait, billed=began)

    if isinstance(error, TimeoutError | api.ModelTimeoutError):
        advice = "Check the server, raise --timeout, or lower --concurrency."
        return Fault(FaultKind.SLOW, f"{host} did not answer in time. {advice}", billed=True)
    if isinstance(error, api.ModelConnectionError):
        return _connection_fault(error, endpoint)
    if isinstance(error, api.ModelQuotaExceededError) or status == 402 or "insufficient_quota" in code:
        return fault(
            FaultKind.FINAL, f"The account at {host} is out of credit or quota", "Top it up, or change --model."
        )
    if status != 401 and (isinstance(error, api.ContentFilterError) or _FILTER.search(str(detail))):
        return fault(FaultKind.FILTERED, f"{host} filtered a prompt", "Choose another --model.")
    if _REGION.search(str(detail)) or (status == 403 and said == "Request not allowed"):  # the last is Anthropic's
        return fault(FaultKind.MISTAKE, f"{host} does not serve your country or region", "Choose another --model.")
    quotes_key = endpoint.key and (endpoint.key[:6] in said or endpoint.key[-4:] in said)
    if status == 403 and endpoint.key and not quotes_key:
        advice = "Check what the key may use, and any proxy or firewall."
        return fault(FaultKind.MISTAKE, f"{host} forbids access to {endpoint.model}", advice)
    if isinstance(error, api.ModelAuthenticationError) or status in (401, 403):  # its words may quote part of the key
        variable = PROVIDERS[endpoint.provider].keys[0]
        cause = f"refused the key, or its access to {endpoint.model}" if endpoint.key else "wants a key"
        return Fault(FaultKind.MISTAKE, f"{host} {cause} (HTTP {status}). Set {variable} to a valid key.")
    if isinstance(error, api.ModelNotFoundError) or status == 404:
        advice = f"Run: ollama pull {endpoint.model}" if endpoint.provider == "ollama" else "Check --model."
        advice += "" if endpoint.official else " (A --base-url usually ends in /v1.)"
        return fault(FaultKind.MISTAKE, f"{host} has no model {endpoint.model}", advice)
    if isinstance(error, api.ModelContextWindowExceededError) or "exceed_context_size" in code:
        return fault(FaultKind.FINAL, f"The context at {host} is too short", "Give each request 4,096 tokens or more.")
    if isinstance(error, api.ModelRateLimitError | api.ModelOverloadedError) or status == 429:
        return fault(FaultKind.BUSY, f"{host} is limiting the rate of calls", "Wait, or lower --concurrency.")
    if isinstance(error, api.ModelRequestRejectedError | api.UserError) or status in (400, 405, 415, 422, 501):
        return fault(FaultKind.REJECTED, f"{host} rejects the request", "Check --model and --base-url.")
    if detail or status:
        return fault(FaultKind.DOWN, f"{host} answered with an error", "Check the server, or try later.")
    advice = "Check --base-url, which usually ends in /v1."
    return Fault(FaultKind.DOWN, f"{host} answered, but not as a model's API does. {advice}", billed=True)


def cut_prompt(endpoint: Endpoint, tokens: int) -> Fault:
    cause = f"The context at {endpoint.host} is too short: it cut a prompt to {tokens:,} tokens."
    return Fault(FaultKind.FINAL, f"{cause} Raise OLLAMA_CONTEXT_LENGTH, or the model's num_ctx.", billed=True)


def _connection_fault(error: api.ModelConnectionError, endpoint: Endpoint) -> Fault:
    host = endpoint.host
    for cause in _causes(error):
        if isinstance(cause, ssl.SSLCertVerificationError):
            advice = "If it is your own or your network's, name its authority's file in SSL_CERT_FILE."
            why = getattr(cause, "verify_message", None) or cause
            return Fault(FaultKind.MISTAKE, f"The certificate of {host} is not trusted ({why}). {advice}")
        if isinstance(cause, ssl.SSLError) and "WRONG_VERSION_NUMBER" in str(cause):
            return Fault(FaultKind.MISTAKE, f"{host} does not speak HTTPS. Try http:// in --base-url.")
        if isinstance(cause, httpx2.ProxyError):
            return Fault(FaultKind.UNREACHABLE, f"The proxy would not connect to {host} ({cause}). Check its settings.")
    advice = "Check the network and --base-url, and that the server is running."
    if endpoint.proxied:
        host, advice = f"{host} through the proxy", "Check ALL_PROXY, HTTPS_PROXY and HTTP_PROXY, and the network."
    return Fault(FaultKind.UNREACHABLE, f"Cannot connect to {host}. {advice}", billed=error.phase != "connect")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _detail(body: Any) -> dict[str, Any]:
    """The error object in a response, however the server wrapped it."""
    if not isinstance(body, dict):
        return {}
    if error := body.get("error"):
        return error if isinstance(error, dict) else {"message": error}
    return body if body.get("message") else {}
