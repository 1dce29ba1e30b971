"""Many forms filled in at once. A form joins or leaves between any two steps.

A step cannot be interrupted, and one that reads a whole prompt takes over a second. So unhurried forms read theirs a
slice at a time, one form after another, and the prefix cache carries each slice over to the next.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from townsfolk.errors import Paused
from townsfolk.models.interface import Completion
from townsfolk.models.local.form import Cue, Script, Written
from townsfolk.models.local.pipeline import Pipeline, Stream
from townsfolk.models.local.prefixes import BLOCK, Prefixes, blocks_of

_BLOCKS_TO_WRITE_IN = 3  # kept free for each form in the batch
_SLICE = 2  # blocks


@dataclass(eq=False)
class _Job:
    ticket: int
    script: Script
    unhurried: bool
    cue: Cue = field(init=False)
    blocks: list[int] = field(init=False)
    cached: int = 0
    slice: int = 0  # if it is only reading, up to which of its blocks


class Batch:
    def __init__(self, pipeline: Pipeline, deliver: Callable[[int, Completion | Paused], None]) -> None:
        self._pipeline, self._deliver = pipeline, deliver
        self._prefixes = Prefixes(pipeline.blocks)
        self._waiting: deque[_Job] = deque()
        self._running: dict[_Job, Stream] = {}

    @property
    def idle(self) -> bool:
        return not (self._waiting or self._running)

    def add(self, ticket: int, script: Script, unhurried: bool = False) -> None:
        if self._next_cue(job := _Job(ticket, script, unhurried), None):
            self._waiting.append(job)

    def cancel(self, ticket: int) -> None:
        self._waiting = deque(job for job in self._waiting if job.ticket != ticket)
        for job in [job for job in self._running if job.ticket == ticket]:
            self._running.pop(job).stop()

    def step(self) -> None:
        self._waiting = deque(sorted(self._waiting, key=lambda job: job.unhurried))
        while self._waiting and (not self._running or self._may_join(self._waiting[0])):
            self._start(self._waiting.popleft())
        self._pipeline.step()
        for job, stream in list(self._running.items()):
            stopped = stream.catch_up()
            if stream.tokens or stopped:
                self._prefixes.add(job.blocks[: job.slice or None])
            if stopped or (not job.slice and job.cue.enough(stream.tokens)):
                self._running.pop(job).stop()
                if job.slice or self._next_cue(job, Written(stream.tokens, job.cached, stream.likeliest)):
                    self._waiting.appendleft(job) if job.unhurried else self._start(job)

    def _may_join(self, job: _Job) -> bool:
        """Not if the cache has no room, nor while another job is reading a prefix that this one can reuse."""
        if job.unhurried and not all(stream.tokens for stream in self._running.values()):
            return False
        in_use = {block for other in self._running for block in other.blocks}
        unread = job.blocks[self._prefixes.held(job.blocks) :]
        needed = len(in_use.union(job.blocks)) + _BLOCKS_TO_WRITE_IN * (len(self._running) + 1)
        return needed <= self._pipeline.blocks and in_use.isdisjoint(unread)

    def _start(self, job: _Job) -> None:
        held, cue = self._prefixes.held(job.blocks), job.cue
        job.cached = min(held * BLOCK, len(cue.tokens) - 1)
        end = max(held, job.slice) + _SLICE
        job.slice = end if job.unhurried and end * BLOCK + 1 < len(cue.tokens) else 0
        if job.slice:
            cue = replace(cue, tokens=cue.tokens[: end * BLOCK + 1], most_tokens=1, weighs=False)
        self._running[job] = self._pipeline.start(cue)

    def _next_cue(self, job: _Job, written: Written | None) -> bool:
        """Move on to the next blank, or else deliver the outcome."""
        try:
            job.cue = next(job.script) if written is None else job.script.send(written)
        except StopIteration as end:
            self._deliver(job.ticket, end.value)
            return False
        job.blocks = blocks_of(job.cue.tokens)
        size, most = len(job.cue.tokens), self._pipeline.context
        if size >= most:
            self._deliver(job.ticket, Paused(f"A prompt has {size:,} tokens; this model takes {most:,}."))
        return size < most
