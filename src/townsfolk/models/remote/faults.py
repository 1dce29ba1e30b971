"""What a failed call means, in one line with its remedy, and what to do about it."""

from enum import Enum, auto
from typing import Any

from pydantic_ai import exceptions as api

from townsfolk.models.remote.endpoint import PROVIDERS, Endpoint


class Kind(Enum):
    BUSY = auto()  # a rate limit: slow down, and try again
    SLOW = auto()  # no whole answer by the deadline: likewise
    DOWN = auto()  # a server error: try again
    UNREACHABLE = auto()  # likewise
    REJECTED = auto()  # not in this shape: ask in a plainer one
    FILTERED = auto()  # not this prompt: an empty reply
    MISTAKE = auto()  # a wrong key or name: stop
    FINAL = auto()  # it will not pass: stop


class Fault(Exception):
    def __init__(
        self, kind: Kind, message: str, said: str = "", wait: float | None = None, billed: bool = False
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

    def fault(kind: Kind, cause: str, remedy: str, billed: bool = False) -> Fault:
        return Fault(kind, f'{cause} ("{said}"). {remedy}', said, wait, billed)

    if isinstance(error, TimeoutError | api.ModelTimeoutError):
        advice = "Check the server, raise --timeout, or lower --concurrency."
        return Fault(Kind.SLOW, f"{host} did not answer in time. {advice}", billed=True)
    if isinstance(error, api.ModelConnectionError):
        advice = "Check the network and --base-url, and that the server is running."
        return Fault(Kind.UNREACHABLE, f"Cannot connect to {host}. {advice}", billed=error.phase != "connect")
    if isinstance(error, api.ModelQuotaExceededError) or status == 402 or "insufficient_quota" in code:
        return fault(Kind.FINAL, f"The account at {host} is out of credit or quota", "Top it up, or change --model.")
    if isinstance(error, api.ContentFilterError) or "content_filter" in code or "flagged_input" in str(detail):
        return fault(Kind.FILTERED, f"{host} filtered a prompt", "Choose another --model.")
    if isinstance(error, api.ModelAuthenticationError) or status in (401, 403):  # its words may quote part of the key
        variable = PROVIDERS[endpoint.provider].keys[0]
        cause = f"refused the key, or its access to {endpoint.model}" if endpoint.key else "wants a key"
        return Fault(Kind.MISTAKE, f"{host} {cause} (HTTP {status}). Set {variable} to a valid key.")
    if isinstance(error, api.ModelNotFoundError) or status == 404:
        advice = f"Run: ollama pull {endpoint.model}" if endpoint.provider == "ollama" else "Check --model."
        advice += "" if endpoint.official else " (A --base-url usually ends in /v1.)"
        return fault(Kind.MISTAKE, f"{host} has no model {endpoint.model}", advice)
    if isinstance(error, api.ModelContextWindowExceededError) or "exceed_context_size" in code:
        return fault(Kind.FINAL, f"The context at {host} is too short", "Give each request 4,096 tokens or more.")
    if isinstance(error, api.ModelRateLimitError | api.ModelOverloadedError) or status == 429:
        return fault(Kind.BUSY, f"{host} is limiting the rate of calls", "Wait, or lower --concurrency.")
    if isinstance(error, api.ModelRequestRejectedError | api.UserError) or status in (400, 405, 415, 422, 501):
        return fault(Kind.REJECTED, f"{host} rejects the request", "Check --model and --base-url.")
    if detail or status:
        return fault(Kind.DOWN, f"{host} answered with an error", "Check the server, or try later.")
    advice = "Check --base-url, which usually ends in /v1."
    return Fault(Kind.DOWN, f"{host} answered, but not as a model's API does. {advice}", billed=True)


def _detail(body: Any) -> dict[str, Any]:
    """The error object in a response, however the server wrapped it."""
    if not isinstance(body, dict):
        return {}
    if error := body.get("error"):
        return error if isinstance(error, dict) else {"message": error}
    return body if body.get("message") else {}
