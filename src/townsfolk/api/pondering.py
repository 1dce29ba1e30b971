"""A life's thoughts, answered at once rather than at a due time.

A thought whose reply is the caller's result is answered before anything is written, so a failure leaves no trace.
The thoughts that it leads to stay pending, as in a town, until someone settles them.
"""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import TypeVar

from townsfolk.api.life import Life
from townsfolk.api.opening import Model, model_for
from townsfolk.errors import Paused
from townsfolk.mind.background import judge, reflect, unjudged
from townsfolk.mind.memory.importance import BATCH, Importance
from townsfolk.mind.memory.secrecy import Discretion
from townsfolk.mind.memory.stream import NOTABLE
from townsfolk.mind.prompt import Prompt, Reply
from townsfolk.mind.thought import Asked, Settled, Thought
from townsfolk.thinking.replies import read_so_far
from townsfolk.thinking.thinker import WATCHED, Answer, Thinker

EMBEDDED_AT_ONCE, INDEXED_AT_ONCE, SAVED_AT_ONCE = 32, 200, 1024
Speech = TypeVar("Speech", bound=Thought)


class Pondering:
    def __init__(self, life: Life, model: Model) -> None:
        self.life, self._model = life, model
        self._underway: dict[int, tuple[asyncio.Task[None], bool]] = {}  # and whether each is unhurried
        self._failed: dict[Prompt, bool] = {}  # the latest prompts, each counted once
        self._embedded = 0

    async def answer(self, thought: Thought, now: datetime, hear: Callable[[str], None] | None = None) -> Reply:
        """`hear` is told the whole words of the first blank as they grow."""

        def listen(text: str) -> None:
            try:
                if hear and not faults:
                    hear(read_so_far(text, prompt))
            except Exception as fault:  # the caller's own, which the model must not take for the server's
                faults.append(fault)

        mind, faults = self.life.mind, list[Exception]()
        prompt = thought.prompt(mind, now)
        asked = Asked(now, mind.name, len(self.life.records), thought.purpose, now, {}, prompt)  # the id seeds it
        answer = await self._think(asked, listen if hear else None, False)
        if faults:
            raise faults[0]
        if answer.reply is None:
            raise Paused(f"The model gave no usable reply for {mind.name}. Try again, or choose another model.")
        return answer.reply

    async def settle(self, wanted: Callable[[Thought], bool], unhurried: bool = False) -> None:
        """Answer the pending thoughts that are wanted, and those of them that they lead to."""
        while due := [asked for asked in self.life.mind.pending.values() if wanted(asked.thought())]:
            own = [self._take_on(asked, unhurried) for asked in due if not self._in_hand(asked, unhurried)]
            try:
                await asyncio.wait([self._underway[asked.id][0] for asked in due])
            finally:
                for task in own:
                    task.cancel()
            if faults := [fault for task in own if not task.cancelled() and (fault := task.exception())]:
                raise faults[0]

    async def discreetly(self, compose: Callable[[], Speech]) -> Speech:
        """Something to say, which draws on nothing that may yet prove a secret. Seeds and news are judged first."""
        mind = self.life.mind
        await self._await_judging({seed.id for seed in mind.stream.seeds()})
        await self.embed()
        if not (unsure := self._unsure((thought := compose()).evidence)):
            return thought
        pending = (asked.thought() for asked in mind.pending.values())
        in_hand = {id for other in pending if isinstance(other, Discretion) for id in other.memories}
        if unasked := sorted(unsure - in_hand)[:BATCH]:
            mind.ask(Discretion(tuple(unasked)), self.life.time(None))
        await self._await_judging(unsure)
        thought = compose()
        return replace(thought, evidence=tuple(id for id in thought.evidence if not self._unsure([id])))

    async def muse(self) -> None:
        """Catch up with all that a resident would think in the background."""
        await self.embed()
        while self.life.clock and (self.weigh() or self._reflect() or self.life.mind.pending):
            await self.settle(lambda _: True, unhurried=True)

    def weigh(self) -> bool:
        """Ask how much the latest unrated memories matter, and whether the notable ones may be passed on."""
        mind, now, before = self.life.mind, self.life.time(None), self.life.revision
        if mind.stream.unrated and not mind.pondering(Importance):
            mind.ask(Importance(tuple(islice(reversed(mind.stream.unrated), BATCH))[::-1]), now)
        judge(mind, now, sights=NOTABLE)  # a program reports only the sights that it thinks worth having
        return self.life.revision > before

    async def embed(self, save: Callable[[], None] = lambda: None) -> None:
        """Embed, save and index a backlog of memories bit by bit. All at once, it would hold up the event loop."""
        memories = self.life.mind.stream.memories
        while (end := self._embedded + EMBEDDED_AT_ONCE) <= len(memories):
            texts, self._embedded = [memory.text for memory in memories[self._embedded : end]], end
            if not all(map(self.life.has_vector, texts)):
                await asyncio.to_thread(self.life.embeddings.of, texts)
                if end % SAVED_AT_ONCE == 0:
                    save()
        while self.life.mind.index.relevance.prepare(INDEXED_AT_ONCE):
            await asyncio.sleep(0)

    async def _await_judging(self, ids: set[int]) -> None:
        await self.settle(lambda thought: isinstance(thought, Discretion) and not ids.isdisjoint(thought.memories))

    def _unsure(self, ids: Iterable[int]) -> set[int]:
        """Of these memories and their grounds, those that may be news and have not been judged."""
        mind, stream, found, waiting = self.life.mind, self.life.mind.stream, set[int](), set(ids)
        while waiting:
            found |= waiting
            waiting = {source for id in waiting for source in stream[id].sources} - found
        notable = (id for id in found if id in stream.unrated or stream.importance(stream[id]) >= NOTABLE)
        return {id for id in notable if unjudged(mind, stream[id])}

    def _reflect(self) -> bool:
        before = self.life.revision
        reflect(self.life.mind, self.life.time(None))
        return self.life.revision > before

    def _in_hand(self, asked: Asked, unhurried: bool) -> bool:
        task, slow = self._underway.get(asked.id, (None, False))
        if task and slow and not unhurried:
            task.cancel()  # to be asked again, in a hurry
            return False
        return task is not None and not task.done()

    def _take_on(self, asked: Asked, unhurried: bool) -> asyncio.Task[None]:
        self._underway = {id: flight for id, flight in self._underway.items() if not flight[0].done()}
        self._underway[asked.id] = (task := asyncio.create_task(self._conclude(asked, unhurried))), unhurried
        return task

    async def _conclude(self, asked: Asked, unhurried: bool) -> None:
        answer = await self._think(asked, None, unhurried)
        mind, thought, now = self.life.mind, asked.thought(), self.life.time(None)
        if answer.reply is None and 2 * sum(self._failed.values()) > len(self._failed):
            raise Paused(f"The model gave no usable reply to most of {mind.name}'s last thoughts. Check it.")
        if asked.id not in mind.pending:
            return
        stale = thought.stale(mind, now)
        mind.write(Settled(now, mind.name, asked.id, "stale" if stale else answer.outcome))
        if not stale:
            thought.give_up(mind, now) if answer.reply is None else thought.conclude(mind, answer.reply, now)

    async def _think(self, asked: Asked, listen: Callable[[str], None] | None, unhurried: bool) -> Answer:
        born = self.life.born
        thinker = Thinker(await model_for(self._model), None, born.settings.temperature, born.seed)
        answer = await thinker.think(asked, listen, unhurried)
        self._failed = dict([*self._failed.items(), (asked.prompt, answer.reply is None)][-WATCHED:])
        return answer
