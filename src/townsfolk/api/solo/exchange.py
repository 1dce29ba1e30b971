"""Replying to someone who has no mind here, such as a player. The exchange is remembered whole, once it is over."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from townsfolk.api import checks
from townsfolk.api.solo.agent import Cut, SoloAgent
from townsfolk.api.solo.driver import Driver
from townsfolk.api.solo.meeting import Meeting
from townsfolk.api.values import Answer
from townsfolk.errors import BadInput, Paused
from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import PLAYER_SILENCE
from townsfolk.mind.dialogue.outcome import Upshot
from townsfolk.mind.dialogue.player import move_of
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.dialogue.reply import Retort
from townsfolk.mind.dialogue.understanding import Translation
from townsfolk.mind.memory.stream import Judged, Recalled
from townsfolk.mind.planning.invitation import Invitation, call_off
from townsfolk.mind.records import Settled
from townsfolk.mind.thought import thought_of
from townsfolk.text.dates import when_in
from townsfolk.text.sentences import one_line


class Exchange:
    """One line and the reply to it."""

    def __init__(
        self,
        driver: Driver,
        speaker: str,
        text: str,
        at: checks.Moment | None,
        scene: Iterable[str],
        outcomes: Iterable[str],
        remember: bool,
    ) -> None:
        self._driver, self._solo, self._remember = driver, driver.solo, remember
        self._scene, self._outcomes = checks.facts(scene), checks.options(outcomes, "outcome")
        name, speaker, text = self._solo.mind.name, checks.name(speaker), one_line(text, "line", checks.LONGEST_LINE)
        self._now = now = self._solo.present(at)
        if speaker == name:
            raise BadInput(f"{name} cannot be the speaker as well. Give the speaker another name.")
        self._heard = Utterance(now, speaker, 0, 0, name, (name,), "", text, move_of(text), None)
        self._evidence: tuple[int, ...] = ()
        self._over = False
        self.answer = Answer("")  # as far as it has got

    async def reply(self, tell: Callable[[str], None] | None) -> None:
        """`tell` is handed each new piece of the reply. If this is cancelled, only what it was handed is kept."""

        def deliver(written: str) -> None:
            words, before = Retort.words(written), self.answer.text
            if not self._over and words != before and words.startswith(before):
                self.answer = Answer(words)
                if tell:
                    tell(words.removeprefix(before))

        try:
            thought = await self._driver.discreetly(self._compose)
            self._evidence = thought.evidence
            reply = await self._driver.answer(thought, self._now, tell and deliver, self._remember)
            deliver(reply["words"])
            if not self.answer.text or not self.answer.text.startswith(Retort.words(reply["words"])):
                raise Paused("The model broke off its reply. Nothing was remembered: try again.")
            self._keep(await self._outcome(thought))
        except asyncio.CancelledError:
            self._keep(None)
            raise
        finally:
            self._over = True

    def _compose(self) -> Retort:
        return Retort.of(self._solo.mind, [*self._earlier(), self._heard], self._scene, self._now)

    async def _outcome(self, line: Retort) -> str | None:
        if len(self._outcomes) < 2:
            return next(iter(self._outcomes.values()), None)
        upshot = Upshot((*line.said, (self._solo.mind.name, self.answer.text)), tuple(self._outcomes))
        return self._outcomes[upshot.outcome(await self._driver.answer(upshot, self._now, trace=self._remember))]

    def _earlier(self) -> list[Utterance]:
        """The lines between the two since they last fell silent."""
        partner, latest = self._heard.person, self._now

        def unbroken(line: Utterance) -> bool:
            nonlocal latest
            gap, latest = latest - line.time, line.time
            return gap < PLAYER_SILENCE

        theirs = (line for line in reversed(self._solo.said[-200:]) if partner in (line.person, line.to))
        return [line for line in takewhile(unbroken, theirs) if line.text][::-1]

    def _keep(self, outcome: str | None) -> None:
        solo, mind, text = self._solo, self._solo.mind, self.answer.text
        self.answer = Answer(text, outcome, self._evidence)
        if not self._remember:
            return
        talk = Meeting([solo], [self._heard.person, mind.name]).talk
        talk.say(self._heard.person, self._heard.text, self._heard.move, self._now)
        if text:
            talk.say(mind.name, text, "reply", self._now)
            solo.write(Recalled(self._now, mind.name, self._evidence))
            self.answer = replace(self.answer, line=talk.said[-1].id)
        talk.end(self._now)


def cut_short(solo: SoloAgent, answer: Answer, delivered: str) -> Answer:
    """Forget the part of a finished reply that never reached its hearer, and any appointment that it made."""
    if not answer.text.startswith(delivered := delivered.strip()):
        raise BadInput("What was delivered must be the beginning of the reply.")
    if delivered == answer.text:
        return answer
    if answer.line is not None:
        mind, now = solo.mind, solo.time(None)
        line = next((line for line in reversed(solo.said) if (line.id, line.person) == (answer.line, mind.name)), None)
        if line is None or not line.text.startswith(delivered):
            raise BadInput(f"{mind.name} did not say that.")
        solo.write(Cut(now, mind.name, line.id, delivered))
        kept, whole = ((when_in(text, line.time), mind.surroundings.named_in(text)) for text in (delivered, line.text))
        if kept != whole or kept[0].start is None:
            _take_back(mind, line, now)
    return replace(answer, text=delivered, outcome=None)


def _take_back(mind: Agent, line: Utterance, now: datetime) -> None:
    """Drop any appointment that a line made, or is about to make."""
    sources = {memory.id for memory in mind.stream.memories if memory.line == line.id}
    for asked in list(mind.pending.values()):
        if isinstance(thought := thought_of(asked), Invitation | Translation) and thought.source in sources:
            mind.write(Settled(now, mind.name, asked.id, "stale"))
    call_off(mind, [appointment for appointment in mind.appointments if appointment.source in sources], now)
    for memory in mind.stream.memories:
        if memory.kind == "plan" and not sources.isdisjoint(memory.sources):
            mind.write(Judged(now, mind.name, memory.id, "doubted"))
