"""A job as a response: its result, or a stream of its events with one JSON object to a line."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from townsfolk.errors import BadInput, Paused
from townsfolk.web.minds.jobs import Job, Json

LINES = "application/x-ndjson"
Abandoned = Callable[[list[Json]], Awaitable[object]]


async def respond(job: Job, stream: bool = False, abandoned: Abandoned | None = None) -> Response:
    """`abandoned` is told what was sent, if the last one who was following the job hangs up before its end."""
    if not stream:
        job.followers += 1
        return JSONResponse(await job.result())
    if await anext(job.follow(), None) is None:
        await job.result()  # a refusal gets its own status
    return _Stream(job, abandoned)


class _Stream(StreamingResponse):
    def __init__(self, job: Job, abandoned: Abandoned | None) -> None:
        super().__init__([], media_type=LINES)
        self._job, self._abandoned = job, abandoned
        self._sent: list[Json] = []
        self._ended = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._job.followers += 1
        tasks = asyncio.create_task(self._send(send)), asyncio.create_task(self.listen_for_disconnect(receive))
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            self._job.followers -= 1
        if self._abandoned and not (self._ended or self._job.followers):
            with suppress(BadInput, Paused):  # it failed by itself, or was overtaken
                await self._abandoned(self._sent)

    async def _send(self, send: Send) -> None:
        async def write(event: Json, more: bool) -> None:
            await send({"type": "http.response.body", "body": f"{json.dumps(event)}\n".encode(), "more_body": more})

        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-type", LINES.encode())]})
        async for event in self._job.follow():
            await write(event, True)
            self._sent.append(event)
        try:
            last: Json = {"done": await self._job.result()}
        except (BadInput, Paused) as fault:
            last = {"error": str(fault)}
        self._ended = True
        await write(last, False)
