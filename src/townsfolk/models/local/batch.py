"""Many forms filled in at once. A form joins or leaves between any two steps.

A step cannot be interrupted, and one that reads a whole prompt takes over a second. So unhurried forms read theirs a
slice at a time, one form after another, and the engine's cache carries each slice over to the next.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from townsfolk.errors import Paused
from townsfolk.models.interface import Completion
from townsfolk.models.local.engines.interface import Continuation, Cue, InferenceEngine
from townsfolk.models.local.form import FormFiller

_SLICE = 64  # tokens


@dataclass(eq=False)
class _Form:
    ticket: int
    filler: FormFiller
    unhurried: bool
    cue: Cue = field(init=False)
    read: int = 0  # if it is only reading, up to which of its tokens


class Batch:
    def __init__(self, engine: InferenceEngine, deliver: Callable[[int, Completion | Paused], None]) -> None:
        self._engine, self._deliver = engine, deliver
        self._waiting: deque[_Form] = deque()
        self._running: dict[_Form, Continuation] = {}

    @property
    def idle(self) -> bool:
        return not (self._waiting or self._running)

    def add(self, ticket: int, filler: FormFiller, unhurried: bool = False) -> None:
        if self._next_cue(form := _Form(ticket, filler, unhurried), None):
            self._waiting.append(form)

    def cancel(self, ticket: int) -> None:
        self._waiting = deque(form for form in self._waiting if form.ticket != ticket)
        for form in [form for form in self._running if form.ticket == ticket]:
            self._stop(form)

    def step(self) -> bool:
        """Returns whether the engine made progress."""
        self._waiting = deque(sorted(self._waiting, key=lambda form: form.unhurried))
        while self._waiting and (not self._running or self._may_join(self._waiting[0])):
            self._start(self._waiting.popleft())
        if not self._engine.step():
            return False
        for form, written in list(self._running.items()):
            if (not form.read and form.cue.enough(written.text)) or written.ended:
                self._stop(form)
                if form.read or self._next_cue(form, written):
                    self._waiting.appendleft(form) if form.unhurried else self._start(form)
        return True

    def _may_join(self, form: _Form) -> bool:
        if form.unhurried and not all(written.tokens for written in self._running.values()):
            return False
        return self._engine.admits(form.cue, [other.cue for other in self._running])

    def _start(self, form: _Form) -> None:
        cue = form.cue
        end = max(self._engine.cached(cue.tokens), form.read) + _SLICE
        form.read = end if form.unhurried and end + 1 < len(cue.tokens) else 0
        self._running[form] = self._engine.start(
            form.ticket, Cue(cue.tokens[: end + 1], cue.grammar) if form.read else cue
        )

    def _stop(self, form: _Form) -> None:
        del self._running[form]
        self._engine.stop(form.ticket)

    def _next_cue(self, form: _Form, written: Continuation | None) -> bool:
        """Move on to the next blank, or else deliver the outcome."""
        try:
            cue = next(form.filler) if written is None else form.filler.send(written)
        except StopIteration as end:
            self._deliver(form.ticket, end.value)
            return False
        size, most = len(cue.tokens), self._engine.context
        form.cue = replace(cue, most_tokens=min(cue.most_tokens, most - size))
        if size >= most:
            self._deliver(form.ticket, Paused(f"A prompt has {size:,} tokens; this model takes {most:,}."))
        return size < most
