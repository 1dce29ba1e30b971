"""Many forms filled in at once by one thread. A form joins or leaves between any two steps."""

import threading
from collections import deque
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field

from townsfolk.errors import Paused
from townsfolk.models.interface import Completion
from townsfolk.models.local.form import Cue, Script, Written
from townsfolk.models.local.pipeline import Pipeline, Stream
from townsfolk.models.local.prefixes import BLOCK, Prefixes, blocks_of

_BLOCKS_TO_WRITE_IN = 4  # kept free for each form in the batch


@dataclass(eq=False)
class _Job:
    script: Script
    future: Future[Completion] = field(default_factory=Future)
    cue: Cue = field(init=False)
    blocks: list[int] = field(init=False)
    cached: int = 0

    def settle(self, outcome: Completion | Exception) -> None:
        with suppress(InvalidStateError):  # cancelled meanwhile
            if isinstance(outcome, Exception):
                self.future.set_exception(outcome)
            else:
                self.future.set_result(outcome)


class Batch:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._prefixes = Prefixes(pipeline.blocks)
        self._waiting: deque[_Job] = deque()
        self._running: dict[_Job, Stream] = {}
        self._ended: str | None = None  # why no more work is taken
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="embedded model", daemon=True)
        self._thread.start()

    def submit(self, script: Script) -> Future[Completion]:
        job = _Job(script)
        with self._changed:
            if self._ended:
                raise Paused(self._ended)
            if self._next_cue(job, None):
                self._waiting.append(job)
                self._changed.notify()
        return job.future

    def close(self) -> None:
        self._end("The embedded model was closed.")
        self._thread.join()

    def _end(self, why: str) -> None:
        with self._changed:
            self._ended = self._ended or why
            self._changed.notify()

    def _work(self) -> None:
        try:
            while self._await_work():
                self._admit()
                if self._running:
                    self._pipeline.step()
                for job in list(self._running):
                    self._follow(job)
        except Exception as error:
            self._end(f"The embedded model failed: {error}. Resume the run to load it afresh.")
        for job in (*self._running, *self._waiting):
            job.settle(Paused(self._ended))
        del self._pipeline  # and with it the weights
        self._running.clear()

    def _await_work(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._ended or self._waiting or self._running)
            return not self._ended

    def _admit(self) -> None:
        """First come, first served."""
        while self._waiting:
            job = self._waiting[0]
            if not job.future.cancelled():
                if self._running and not self._may_join(job):
                    return
                self._start(job)
            self._waiting.popleft()

    def _may_join(self, job: _Job) -> bool:
        """Not if the cache has no room, nor while another job is reading a prefix that this one can reuse."""
        in_use = {block for other in self._running for block in other.blocks}
        unread = job.blocks[self._prefixes.held(job.blocks) :]
        needed = len(in_use.union(job.blocks)) + _BLOCKS_TO_WRITE_IN * (len(self._running) + 1)
        return needed <= self._pipeline.blocks and in_use.isdisjoint(unread)

    def _start(self, job: _Job) -> None:
        job.cached = min(self._prefixes.held(job.blocks) * BLOCK, len(job.cue.tokens) - 1)
        self._running[job] = self._pipeline.start(job.cue)

    def _follow(self, job: _Job) -> None:
        stream = self._running[job]
        stopped = stream.catch_up()
        if stream.tokens:
            self._prefixes.add(job.blocks)
        cancelled = job.future.cancelled()
        if cancelled or stopped or job.cue.enough(stream.tokens):
            stream.stop()
            if not cancelled and self._next_cue(job, Written(stream.tokens, job.cached)):
                self._start(job)
            else:
                del self._running[job]

    def _next_cue(self, job: _Job, written: Written | None) -> bool:
        """Move on to the next blank, or else settle the job."""
        try:
            job.cue = next(job.script) if written is None else job.script.send(written)
        except StopIteration as end:
            job.settle(end.value)
            return False
        job.blocks = blocks_of(job.cue.tokens)
        size, most = len(job.cue.tokens), self._pipeline.context
        if size >= most:
            job.settle(Paused(f"A prompt of {size:,} tokens is too long: this model takes {most:,}."))
        return size < most
