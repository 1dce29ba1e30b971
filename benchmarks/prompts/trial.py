"""One case as it runs: its calls to the model, and its checks."""

import asyncio
import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cast import Case, build

from townsfolk.mind.agent import Agent, Shared
from townsfolk.mind.memory.embeddings import Embeddings
from townsfolk.mind.prompt import Reply
from townsfolk.mind.records import Asked, Settled
from townsfolk.mind.thought import Thought, thought_of
from townsfolk.models.interface import Completion, LanguageModel, Request

# A trial answers these only if it names them. Any other thought is part of the one on trial.
SCORED_APART = {
    *("importance", "discretion", "character", "summary", "day_plan", "hour_plan", "steps", "invitation"),
    *("reaction", "impulse", "line", "gist", "doubt", "questions", "insight", "interview"),
}


class Check(NamedTuple):
    name: str
    passed: bool
    detail: object


@dataclass
class Trial:
    kind: str
    number: int
    case: Case
    model: LanguageModel
    slots: asyncio.Semaphore
    embeddings: Embeddings
    seed: int
    calls: list[Completion] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)

    def mind(self, **changes: Any) -> Agent:
        """The person that the case is about."""
        return build(self.case.get("who", "Marta"), Shared(self.embeddings, seed=self.seed), **changes)

    async def think(self, mind: Agent, *purposes: str) -> list[tuple[Thought, Reply]]:
        """Answer and conclude the pending thoughts of these purposes, by default the trial's own kind."""
        ignored, answered = SCORED_APART - set(purposes or [self.kind]), []
        while asked := next((a for a in mind.pending.values() if a.purpose not in ignored), None):
            thought, reply = thought_of(asked), await self._reply(asked, mind.settings.temperature)
            mind.write(Settled(asked.due, mind.name, asked.id, "fallback" if reply is None else "ok"))
            if reply is None:
                self.check("parses", False)
                thought.give_up(mind, asked.due)
            else:
                thought.conclude(mind, reply, asked.due)
                answered.append((thought, reply))
        return answered

    def check(self, name: str, passed: object, detail: object = "") -> None:
        self.checks.append(Check(name, bool(passed), detail))

    @property
    def failed(self) -> list[Check]:
        return [check for check in self.checks if not check.passed]

    def __str__(self) -> str:
        given = " | ".join(str(value) for value in self.case.values())[:200]
        lines = [f"  #{self.number} {given}", *(f"     -> {call.text}" for call in self.calls)]
        if self.failed:
            lines.append("     FAILED " + "; ".join(f"{c.name} {c.detail}".strip() for c in self.failed))
        return "\n".join(lines)

    async def _reply(self, asked: Asked, temperature: float) -> Reply | None:
        prompt, seed = asked.prompt, self.seed * 10_000 + self.number * 100 + len(self.calls)
        async with self.slots:
            call = await self.model.complete(Request(prompt, temperature if prompt.creative else 0, seed))
        self.calls.append(call)
        try:
            form = json.loads(call.text)
            reply = {blank.name: form[blank.name].strip() for blank in prompt.blanks}
        except (ValueError, LookupError, TypeError, AttributeError):
            return None
        return reply if all(reply[b.name] in b.options for b in prompt.blanks if b.options) else None
