"""Gets thoughts answered: many at once, the earliest due first, and none paid for twice.

Failure is never data. A reply that cannot be read is asked for again, and then left to the thought's default.
If that is the fate of too many, the model is no use, and the run pauses.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Protocol
from zlib import crc32

from townsfolk.errors import Paused
from townsfolk.mind.prompt import Reply
from townsfolk.mind.thought import Asked, Outcome
from townsfolk.models.interface import FILTERED, Completion, LanguageModel, Request, takes_turns
from townsfolk.thinking.replies import is_intact, read_reply

ATTEMPTS = 3
WATCHED = 20  # the latest thoughts, of which no more than half may fail


class Ledger(Protocol):
    def replies(self, thought: int) -> list[str]: ...
    def add(self, thought: int, completion: Completion) -> None: ...
    def log(self, asked: Asked, completion: Completion, outcome: str) -> None: ...
    def void(self, thoughts: list[int]) -> None: ...
    def voided(self, thought: int) -> bool: ...


@dataclass(frozen=True)
class Answer:
    reply: Reply | None
    outcome: Outcome


class Thinker:
    def __init__(
        self, model: LanguageModel, ledger: Ledger | None, temperature: float, seed: int, concurrency: int | None = None
    ) -> None:
        self._model, self._ledger, self._temperature, self._seed = model, ledger, temperature, seed
        self._concurrency = concurrency
        self._queue: asyncio.PriorityQueue[tuple[datetime, int, Asked]] = asyncio.PriorityQueue()
        self._answers: dict[int, asyncio.Future[Answer | Exception]] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._unanswered = 0
        self._fault: Exception | None = None
        self._failures: deque[bool] = deque(maxlen=WATCHED)

    def send(self, asked: Asked, first: bool = False) -> None:
        """`first` is for a thought that a person at the keyboard is waiting for."""
        if asked.id not in self._answers:
            self._answers[asked.id] = asyncio.get_running_loop().create_future()
            self._queue.put_nowait((datetime.min if first else asked.due, asked.id, asked))
            self._unanswered += 1
            self._hire()

    def busy_with(self, asked: Asked) -> bool:
        return (answer := self._answers.get(asked.id)) is not None and not answer.done()

    async def wait_for(self, sent: Iterable[Asked], seconds: float) -> None:
        await asyncio.wait([self._answers[asked.id] for asked in sent], timeout=seconds)

    async def answers(self, due: list[Asked]) -> list[Answer]:
        """Wait for these thoughts. Raises `Paused` if the model cannot go on."""
        for asked in due:
            self.send(asked)
        answers = []
        for asked in due:
            if isinstance(answer := await asyncio.shield(self._answers[asked.id]), Exception):
                await self._queue.join()  # keep what is already being paid for
                raise answer
            answers.append(answer)
        if failed := [asked.id for asked, answer in zip(due, answers, strict=True) if answer.reply is None]:
            await self._check_health(failed[0])
        for asked in due:
            del self._answers[asked.id]
        return answers

    async def in_turn(self, asks: Sequence[Asked], progress: Callable[[int], None]) -> list[Reply | None]:
        """Send all of these at once, collect their replies in order, and close. `progress` is told how many are in."""
        replies: list[Reply | None] = []
        try:
            for asked in asks:
                self.send(asked)
            for asked in asks:
                replies += [answer.reply for answer in await self.answers([asked])]
                progress(len(replies))
                await asyncio.sleep(0)
        finally:
            await self.close()
        return replies

    async def close(self) -> None:
        """Drop whatever was sent. It can be sent again."""
        await asyncio.gather(*self.drop(), return_exceptions=True)

    def drop(self) -> set[asyncio.Task[None]]:
        """The same, without waiting for the workers, which it returns, to end."""
        workers, self._workers, self._answers, self._queue = self._workers, set(), {}, asyncio.PriorityQueue()
        self._unanswered = 0
        for worker in workers:
            worker.cancel()
        return workers

    def _room(self) -> int:
        """How many more workers there is use for. A model may change its mind about how many calls it can bear."""
        return min(self._concurrency or self._model.concurrency, self._unanswered) - len(self._workers)

    def _hire(self) -> None:
        for _ in range(self._room()):
            self._workers.add(asyncio.create_task(self._work()))

    async def _work(self) -> None:
        while self._room() >= 0:
            _, id, asked = self._queue.get_nowait()
            try:
                self._answers[id].set_result(await self.think(asked))
            except Exception as fault:  # raised where the thought is awaited
                self._fault = fault
                self._answers[id].set_result(fault)
            self._queue.task_done()
            self._unanswered -= 1
            self._hire()
        self._workers.discard(asyncio.current_task())

    async def think(self, asked: Asked, listen: Callable[[str], None] | None = None, unhurried: bool = False) -> Answer:
        """Answer one thought now, outside the queue."""
        saved = self._ledger.replies(asked.id) if self._ledger else []
        for attempt in range(max(len(saved) - 1, 0), ATTEMPTS):  # any saved before the last were found unusable
            text = saved[attempt] if attempt < len(saved) else await self._call(asked, attempt, listen, unhurried)
            if text == FILTERED:  # it would be again, and is no sign of a failing model
                return Answer(None, "fallback")
            if reply := read_reply(text, asked.prompt):
                self._failures.append(False)
                return Answer(reply, "ok" if not attempt and is_intact(text) else "repaired")
        self._failures.append(True)
        return Answer(None, "fallback")

    async def _call(self, asked: Asked, attempt: int, listen: Callable[[str], None] | None, unhurried: bool) -> str:
        if self._fault:
            raise self._fault
        temperature = self._temperature if asked.prompt.creative or attempt else 0
        seed = crc32(f"{self._seed} {asked.person} {asked.purpose} {asked.time} {asked.id} {attempt}".encode())
        prompt = asked.prompt if takes_turns(self._model) else asked.prompt.folded()
        log = partial(self._ledger.log, asked) if self._ledger else None
        completion = await self._model.complete(Request(prompt, temperature, seed, listen, unhurried, log))
        if self._ledger:
            self._ledger.add(asked.id, completion)
        return completion.text

    async def _check_health(self, failed: int) -> None:
        if len(self._failures) < WATCHED:
            await self._queue.join()  # too few to judge by: hear from the rest first
        if sum(self._failures) == 1 and self._ledger and self._ledger.voided(failed):
            return  # it has paused the run once already: one prompt that is always refused must not bar the way
        if 2 * sum(self._failures) > len(self._failures):
            self._fault = Paused(
                f"{self._model.name} gave no usable reply to {sum(self._failures)} of its last "
                f"{len(self._failures)} thoughts. Check the model, or choose another with --model."
            )
            await self._queue.join()
            if self._ledger:
                results = {id: future.result() for id, future in self._answers.items()}
                self._ledger.void([id for id, r in results.items() if not (isinstance(r, Answer) and r.reply)])
            raise self._fault
