"""An interview: a person answers a question from memory, and keeps no trace of it.

A small model told to admit ignorance denies what it knows, and otherwise invents. So code looks for the question's
subject in what was recalled, and the prompt says so when there is nothing.
"""

import re
from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import MINUTE
from townsfolk.mind.dates import say_day, say_time, say_when, when_in
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.thought import Thought
from townsfolk.mind.words import terms

INSTRUCTIONS = "Write a person's answer to a question, in one to three sentences. Use only what they remember."
ASKS_FOR_KNOWLEDGE = re.compile(
    r"\b(?:heard|hear|know|aware|met)\b(?: anything| any)?(?: about| of| that| who| if)?(?P<known>.+)"
    r"|^(?:who is|who's|is there|was there)(?P<named>.+)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Interview(Thought):
    purpose = "interview"

    question: str
    asker: str

    @classmethod
    def of(cls, mind: Mind, question: str, asker: str, now: datetime) -> "Interview":
        found = mind.recall(question, now, 6, lambda memory: mind.stream.stances.get(memory.id) != "private")
        if asked := ASKS_FOR_KNOWLEDGE.search(question):
            subject = asked["known"] or asked["named"]
            words, texts = set(terms(subject)), [mind.stream[id].text for id in found]
            likeness = mind.meanings.likeness(subject, texts)
            shared = [len(words & set(terms(text))) / (len(words) or 1) for text in texts]
            if words and all(like + share / 2 < 0.42 for like, share in zip(likeness, shared, strict=True)):
                found = ()
        return cls(question, asker, evidence=found)

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        name = mind.first
        lines = [
            mind.describe(),
            f"It is {say_time(now)} on {say_day(now.date())}.",
            f"{name} remembers:\n{mind.list_memories(self.evidence, now)}" if self.evidence else "",
            self._whereabouts(mind, now),
            f'{self.asker[0].upper()}{self.asker[1:]}: "{self.question}"',
            "" if self.evidence else f"{name} has never heard of this, and says so.",
        ]
        blanks = (Blank("answer", f'{name}: "', length=400),)
        return Prompt(INSTRUCTIONS, "\n".join(filter(None, lines)), blanks, creative=False)

    def _whereabouts(self, mind: Mind, now: datetime) -> str:
        """One's own day is recallable by time."""
        when = when_in(self.question, now)
        moment = datetime.combine(when.day or now.date(), when.start) + MINUTE if when.start else now
        asked = when.start or re.search(r"\b(doing|now|where are)\b", self.question, re.IGNORECASE)
        if not asked or "memory" in mind.settings.without or mind.plan.day.at(moment) is None:
            return ""
        entry = mind.plan.at(moment)
        verb = "was" if moment < now else "is" if moment == now else "plans to be"
        at = f"At {say_time(when.start)} {say_when(moment.date(), now)}" if when.start else "Right now"
        return f"{at} {mind.first} {verb} {entry.text} at {entry.place}."
