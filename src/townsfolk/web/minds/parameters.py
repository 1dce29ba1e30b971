"""What the routes share: a character's id, a request's ticket, and the refusals that any may meet."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Header, Path

from townsfolk.web.minds import shapes
from townsfolk.web.minds.jobs import JobTicket, digest
from townsfolk.web.minds.streams import LINES

Id = Annotated[str, Path(pattern=shapes.ID, examples=["ines"])]
Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=200,
        description="Requests with the same key count once. Without one, so do those with the same body and game time.",
    ),
]
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": shapes.Refusal, "description": why}
    for status, why in {
        400: "A value cannot be used.",
        401: "The server is shared, and wants a token.",
        403: "The request came from another site, or its token is for watching only.",
        404: "There is no such character, reply or slot.",
        409: "It conflicts with what has happened, as when time has gone back.",
        411: "The request has no length.",
        413: "The request is too large.",
        415: "The request is not JSON.",
        422: "The request does not fit its schema.",
        503: "The model or the disk failed. Send the same request again.",
    }.items()
}


def streamed(events: str) -> dict[int | str, dict[str, Any]]:
    told = f'With `stream`, one JSON object to a line: {events}, and last {{"done": RESPONSE}} or {{"error": WHY}}.'
    return {200: {"description": told, "content": {LINES: {}}}}


def key_of(action: str, ids: Sequence[str], name: str) -> str:
    return digest(action, ids[:1], name)


def ticket(action: str, ids: Sequence[str], body: shapes.RequestBody, key: str | None, kept: bool = True) -> JobTicket:
    request = digest(action, ids, body.model_dump(exclude={"stream"}))
    return JobTicket(key or request, key_of(action, ids, key or request), request, tuple(ids), kept)
