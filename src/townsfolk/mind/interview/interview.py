"""An interview: a person answers a question from memory, and keeps no trace of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from townsfolk.clock import DAY, MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.language import spoken
from townsfolk.mind.interview.evidence import acquaintances_in, bearing_on, spelt_out, subject_of
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.text.dates import say_day, say_time, say_when, when_in
from townsfolk.text.sentences import sentences

INSTRUCTIONS = "Write a person's answer to a question, in one or two sentences. Use only what they remember."
KNOWING = (
    (
        "Bo is gruff.\nBo remembers:\n- Bo is mending a net at home\n- Ada Moss said that Cy is selling his van\n"
        'A visitor: "How did you hear about the van?"',
        'Bo: "Ada Moss told me that Cy is selling it."',
    ),
    (
        "Cy is shy.\nCy remembers:\n- Bo Tate said that the ferry stops running on Friday\n- Cy is reading at home\n"
        'A visitor: "Do you know when the ferry stops?"',
        'Cy: "Yes, Bo said that it stops on Friday."',
    ),
)
DENYING = (
    (
        'Ada is lively.\nAda remembers:\n- Bo Tate is dozing at home\nA visitor: "Have you heard about a regatta?"',
        'Ada: "No, nobody has said anything to me about that."',
    ),
    (
        'Bo is gruff.\nBo remembers:\n- Bo is a friend of Ada Moss\nA visitor: "Do you know Edna Moss?"',
        'Bo: "No, I have never met anyone of that name."',
    ),
)
RECALLED = 6
_PRESENT = re.compile(r"\b(are you (doing|up to)|right now|where are you)\b", re.IGNORECASE)
_WHEREABOUTS = re.compile(r"^where\b|\b(doing|up to|you do at)\b", re.IGNORECASE)
_PAST = re.compile(r"\b(were|did) you\b", re.IGNORECASE)


@dataclass(frozen=True)
class Interview(Thought):
    purpose = "interview"

    question: str
    asker: str
    note: str = ""  # what code knows of the answer: where the person was, or that they have nothing to go on
    grounded: bool = False  # the gate found the very words, so an example of denial would only be copied

    @classmethod
    def of(cls, mind: Agent, question: str, asker: str, now: datetime, gate: bool = True) -> "Interview":
        recalled = mind.recall(question, now, RECALLED, _would_tell(mind))
        if not (subject := subject_of(question)):
            moment = _moment_in(question, now)
            note, doing = _whereabouts(mind, moment, now) if moment else ("", ())
            only = note and _WHEREABOUTS.search(question)  # other memories would only be mixed into it
            return cls(question, asker, note, evidence=tuple(dict.fromkeys(doing if only else doing + recalled)))
        if known := " and ".join(acquaintances_in(mind, subject)):
            return cls(question, asker, f"{mind.first} has met {known}.", evidence=recalled)
        if gate and not (bearing := bearing_on(mind, subject, recalled)):
            return cls(question, asker, f"{mind.first} has never heard of this, and says so.")
        if gate and any(spelt_out(mind.stream[id], subject) for id in bearing):
            return cls(question, asker, grounded=True, evidence=bearing)  # or a small model overlooks it among the rest
        return cls(question, asker, evidence=recalled)

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        name, home = mind.first, mind.habits.home
        lines = [
            mind.describe() + f" {name} lives at {home}." * bool(home),
            f"It is {say_time(now)} on {say_day(now.date())}.",
            f"{name} remembers:\n{mind.list_memories(reversed(self.evidence), now)}" if self.evidence else "",
            f'{self.asker[0].upper()}{self.asker[1:]}: "{self.question}"',
            self.note,
        ]
        blanks = (Blank("answer", f'{name}: "', length=300),)
        examples = KNOWING if self.grounded else (KNOWING[0], *DENYING, KNOWING[1])
        return spoken(mind, Prompt(INSTRUCTIONS, "\n".join(filter(None, lines)), blanks, examples, creative=False))

    def answer(self, reply: Reply) -> str:
        """The spoken words, less a last sentence that was cut short."""
        *whole, last = sentences(reply["answer"].strip(' "'))
        return " ".join(whole if whole and last[-1:].isalnum() else [*whole, last])


def _would_tell(mind: Agent) -> Callable[[MemoryRecord], bool]:
    """Not a secret, the words in which it was confided, or anything drawn from either."""
    secrets = {id for id, stance in mind.stream.stances.items() if stance == "private"}
    secrets |= {source for id in secrets for source in mind.stream[id].sources if mind.stream[source].line}

    @cache
    def told(id: int) -> bool:
        return id not in secrets and all(map(told, mind.stream[id].sources))

    return lambda memory: told(memory.id)


def _moment_in(question: str, now: datetime) -> datetime | None:
    """The time of the person's own day that a question asks after."""
    when = when_in(question, now)
    if not when.start or not re.search(r"\byour?\b", question, re.IGNORECASE):
        return now if _PRESENT.search(question) else None
    moment = datetime.combine(when.day or now.date(), when.start)
    return moment - DAY if moment > now and not when.day and _PAST.search(question) else moment


def _whereabouts(mind: Agent, moment: datetime, now: datetime) -> tuple[str, tuple[int, ...]]:
    """One's own day is recallable by time: the past from the memory of it, and the rest from the plan."""
    at = "Right now" if moment == now else f"At {say_time(moment)} {say_when(moment.date(), now)}"
    verb = "was" if moment < now else "is" if moment == now else "plans to be"
    own, within = f"{mind.name} is ", moment + MINUTE
    for memory in reversed(mind.stream.memories) if moment < now else ():
        if memory.kind == "observation" and moment - DAY < memory.time <= within and memory.text.startswith(own):
            return f"{at} {mind.first} was {memory.text.removeprefix(own)}.", (memory.id,)
    if mind.plan.day.at(within) is None or (moment < now and "memory" in mind.settings.without):
        return "", ()
    entry = mind.plan.at(within)
    return f"{at} {mind.first} {verb} {entry.text} at {entry.place}.", ()
