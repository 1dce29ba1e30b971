"""Gets thoughts answered: many at once, and none paid for twice.

Failure is never data. A reply that cannot be read is asked for again, and then left to the thought's default.
If that is the fate of too many, the model is no use, and the work pauses.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol
from zlib import crc32

from townsfolk.errors import Paused
from townsfolk.mind.prompt import Reply
from townsfolk.mind.records import Asked, Outcome
from townsfolk.models.interface import FILTERED, CallLog, Completion, LanguageModel, Request, takes_turns
from townsfolk.models.scheduler import Priority, Scheduler, Ticket
from townsfolk.runner.replies import is_intact, read_reply

ATTEMPTS = 3
WATCHED = 20  # the latest thoughts, of which no more than half may fail
Listener = Callable[[str], None]


class ReplyLog(Protocol):
    def replies(self, thought: int) -> list[str]: ...
    def add(self, thought: int, completion: Completion) -> None: ...
    def log(self, asked: Asked, completion: Completion, outcome: str) -> None: ...
    def void(self, thoughts: list[int]) -> None: ...
    def voided(self, thought: int) -> bool: ...


@dataclass(frozen=True)
class Result:
    reply: Reply | None
    outcome: Outcome
    filtered: bool = False  # by the provider, which is no sign of a failing model


@dataclass
class _Sent:
    ticket: Ticket
    task: asyncio.Task[Result | Exception]
    waiters: int = 0


class Runner:
    def __init__(
        self, model: LanguageModel, log: ReplyLog | None, temperature: float, seed: int, concurrency: int | None = None
    ) -> None:
        self.model, self._log, self._temperature, self._seed = model, log, temperature, seed
        self._scheduler = Scheduler.of(model, concurrency)
        self._sent: dict[int, _Sent] = {}
        self._fault: Exception | None = None  # no call starts until it has been raised
        self._failures: deque[bool] = deque(maxlen=WATCHED)

    def send(self, asked: Asked, priority: Priority = Priority.NORMAL) -> _Sent:
        """Start on a thought, or hurry one that was sent before."""
        if sent := self._sent.get(asked.id):
            self._scheduler.hurry(sent.ticket, priority)
        else:
            ticket = Ticket(priority, asked.due)
            sent = self._sent[asked.id] = _Sent(ticket, asyncio.create_task(self._answer(asked, ticket)))
        return sent

    def busy_with(self, asked: Asked) -> bool:
        return (sent := self._sent.get(asked.id)) is not None and not sent.task.done()

    async def wait_for(self, sent: Iterable[Asked], seconds: float) -> None:
        await asyncio.wait([self._sent[asked.id].task for asked in sent], timeout=seconds)

    async def results(self, due: Sequence[Asked], priority: Priority = Priority.NORMAL) -> list[Result]:
        """Wait for these thoughts. Raises `Paused` if the model cannot go on."""
        awaited, results = [self.send(asked, priority) for asked in due], []
        for sent in awaited:
            sent.waiters += 1
        try:
            for sent in awaited:
                if isinstance(result := await asyncio.shield(sent.task), Exception):
                    await self._wind_down()
                    raise result
                results.append(result)
            if failed := [asked.id for asked, result in zip(due, results, strict=True) if result.reply is None]:
                await self._check_health(failed[0])
            return results
        finally:
            for asked, sent in zip(due, awaited, strict=True):
                sent.waiters -= 1
                if not sent.waiters and self._sent.get(asked.id) is sent:
                    self._sent.pop(asked.id).task.cancel()

    async def in_turn(self, asks: Sequence[Asked], progress: Callable[[int], None]) -> list[Reply | None]:
        """Send all of these at once, collect their replies in order, and close. `progress` is told how many are in."""
        replies: list[Reply | None] = []
        try:
            for asked in asks:
                self.send(asked)
            for asked in asks:
                replies += [result.reply for result in await self.results([asked])]
                progress(len(replies))
                await asyncio.sleep(0)
        finally:
            await self.close()
        return replies

    async def reply(self, asked: Asked, log: CallLog, listen: Listener | None = None) -> Reply:
        """Answer a thought that a person is waiting for, and that has no default."""
        ticket = Ticket(Priority.URGENT, asked.due)
        if reply := (await self._fill_in(asked, ticket, [], lambda call: log(call, "answered"), log, listen)).reply:
            return reply
        raise Paused(f"{self.model.name} gave no usable reply for {asked.person}. Try again, or choose another model.")

    async def close(self) -> None:
        """Drop whatever was sent. It can be sent again."""
        await asyncio.gather(*self.drop(), return_exceptions=True)

    def drop(self) -> list[asyncio.Task[Result | Exception]]:
        """The same, without waiting for the tasks, which it returns, to end."""
        dropped, self._sent = self._sent, {}
        return [sent.task for sent in dropped.values() if sent.task.cancel()]

    async def _answer(self, asked: Asked, ticket: Ticket) -> Result | Exception:
        try:
            if log := self._log:
                saved, keep, count = log.replies(asked.id), partial(log.add, asked.id), partial(log.log, asked)
                result = await self._fill_in(asked, ticket, saved, keep, count)
            else:
                result = await self._fill_in(asked, ticket, [], lambda _: None, None)
        except Exception as fault:  # raised where the thought is awaited
            self._fault = fault
            return fault
        if not result.filtered:
            self._failures.append(result.reply is None)
        return result

    async def _fill_in(
        self,
        asked: Asked,
        ticket: Ticket,
        saved: list[str],
        keep: Callable[[Completion], None],
        log_failure: CallLog | None,
        listen: Listener | None = None,
    ) -> Result:
        async def call() -> str:
            if self._fault and asked.id in self._sent:
                raise self._fault
            temperature = self._temperature if asked.prompt.creative or attempt else 0
            seed = crc32(f"{self._seed} {asked.person} {asked.purpose} {asked.time} {asked.id} {attempt}".encode())
            request = Request(prompt, temperature, seed, listen, ticket.priority is Priority.BACKGROUND, log_failure)
            keep(completion := await self.model.complete(request))
            return completion.text

        prompt = asked.prompt if takes_turns(self.model) else asked.prompt.folded()
        for attempt in range(max(len(saved) - 1, 0), ATTEMPTS):  # any saved before the last were found unusable
            text = saved[attempt] if attempt < len(saved) else await self._scheduler.run(ticket, call)
            if text == FILTERED:  # as it would be again
                return Result(None, "fallback", filtered=True)
            if reply := read_reply(text, asked.prompt):
                return Result(reply, "ok" if not attempt and is_intact(text) else "repaired")
        return Result(None, "fallback")

    async def _check_health(self, failed: int) -> None:
        if len(self._failures) < WATCHED:
            await self._drain()  # too few to judge by: hear from the rest first
        if sum(self._failures) == 1 and self._log and self._log.voided(failed):
            return  # it has paused the run once already: one prompt that is always refused must not bar the way
        if 2 * sum(self._failures) > len(self._failures):
            self._fault = fault = Paused(
                f"{self.model.name} gave no usable reply to {sum(self._failures)} of its last "
                f"{len(self._failures)} thoughts. Check the model, or choose another with --model."
            )
            unanswered = await self._wind_down()
            if self._log:
                self._log.void(unanswered)
            raise fault

    async def _drain(self) -> None:
        if self._sent:
            await asyncio.wait([sent.task for sent in self._sent.values()])

    async def _wind_down(self) -> list[int]:
        """Keep what is already being paid for, and forget the thoughts that have no reply. Returns those."""
        await self._drain()
        done = {id: sent.task.result() for id, sent in self._sent.items() if sent.task.done()}
        unanswered = [id for id, result in done.items() if not (isinstance(result, Result) and result.reply)]
        for id in unanswered:
            del self._sent[id]
        self._fault = None
        return unanswered


class LenientRunner(Runner):
    """Never pauses for unusable replies: for a replay, and for a survey, in which a refusal is a finding."""

    async def _check_health(self, failed: int) -> None:
        pass
