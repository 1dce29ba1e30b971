"""Conversation: whom a person wants to talk to, what they bring up, and what they keep of what they hear."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import HOUR, MINUTE, in_hours
from townsfolk.mind.dates import anchored, say_span, say_when, when_in
from townsfolk.mind.memory import NOTABLE, Memory
from townsfolk.mind.mind import Appointment, Met, Mind
from townsfolk.mind.record import Record
from townsfolk.mind.thoughts.doubt import claim
from townsfolk.mind.thoughts.gist import Gist
from townsfolk.mind.thoughts.invitation import PROPOSES, Invitation
from townsfolk.mind.thoughts.line import Line, Move
from townsfolk.mind.words import first_name, people_in

SOCIABILITY = {"reserved": 0.35, "even": 1.0, "outgoing": 1.5}
SAME_NEWS = 0.6


@dataclass(frozen=True)
class Utterance(Record):
    id: int
    conversation: int
    to: str
    listeners: tuple[str, ...]
    place: str
    text: str
    move: Move
    source: int | None  # the speaker's memory that it passes on


def urge(mind: Mind, other: str, now: datetime) -> float:
    """The chance of approaching someone, from ties, temperament, unshared news and the time since the last talk."""
    met = mind.acquaintances.get(other)
    apart = (now - met.time) / HOUR if met and met.how == "talk" else 24
    if now - mind.last_talk < 40 * MINUTE or apart < 2:
        return 0
    news = topic_for(mind, other, now)
    eagerness = 0.04 + (_weight(mind, news, now) / 50 if news else 0)
    return eagerness * SOCIABILITY[mind.habits.temperament] * (1 if met else 0.6) * min(apart / 8, 1)


def topic_for(mind: Mind, other: str, now: datetime) -> Memory | None:
    """Something that the person would tell, and has no reason to think that `other` knows."""
    tellable = (mind.stream[id] for id, stance in mind.stream.stances.items() if stance == "open")
    news = [memory for memory in tellable if other not in memory.company and not people_in(memory.text, [other])]
    chance = mind.chance(f"topic for {other}", now)
    news.sort(key=lambda memory: -(chance.random() ** (1 / _weight(mind, memory, now) ** 3)))
    shared = [claim(memory) for memory in mind.stream.latest(400) if other in memory.company]
    told = {id for memory in mind.stream.latest(400) if other in memory.company for id in memory.sources}
    for memory in news[:6]:
        if memory.id not in told and max(mind.meanings.likeness(claim(memory), shared), default=0) < SAME_NEWS:
            return memory
    return None


def next_line(
    mind: Mind,
    conversation: int,
    partner: str,
    setting: str,
    said: Sequence[Utterance],
    now: datetime,
    leaving: bool = False,
) -> Line:
    """What the person means to do with their turn. The model finds the words."""
    name, other = mind.first, first_name(partner)
    last = said[-1].text if said else ""
    mine = [line for line in said if line.person == mind.name]
    topic = next((line.source for line in mine if line.source), None)

    def line(move: Move, cue: str, evidence: Sequence[int] = (), topic: int | None = None) -> Line:
        script = tuple((line.person, line.text) for line in said)
        return Line(conversation, partner, setting, script, move, cue, topic, evidence=tuple(evidence))

    def recalled(query: str, count: int) -> tuple[int, ...]:
        return mind.recall(query, now, count, lambda memory: _speakable(mind, memory, said))

    if (decided := _decided(mind, said)) and not any(line.move in ("accept", "decline") for line in mine):
        if decided.accepted:
            return line("accept", f"{name} says yes and will come.")
        return line("decline", f"{name} cannot come, and says no politely.")
    if leaving or len(said) >= mind.settings.talk_length - 1:
        return line("part", f"{name} says goodbye.")
    if said and said[-1].move == "tell" and (missing := _left_unsaid(mind, last, now)):
        return line("ask", f"{name} asks {missing} it is.")
    answering = bool(said) and (said[-1].move in ("tell", "ask") or len(said) == 1)
    if topic is None and not answering and (news := topic_for(mind, partner, now)):
        opening = f"greets {other} and shares" if not said else "changes the subject to share"
        return line("tell", f"{name} {opening} this news: {_news(mind, news, now)}", [news.id], news.id)
    if not said:
        return line("greet", f"{name} greets {other} and starts a chat.", recalled(f"{name} and {partner}", 2))
    if topic and said[-1].move == "ask":
        return line("tell", f"{name} answers from this: {_news(mind, mind.stream[topic], now)}", [topic], topic)
    return line("reply", f"{name} replies to {other}.", [topic] if topic and "?" in last else recalled(last, 2))


def hear(mind: Mind, said: Sequence[Utterance], home_of_speaker: str) -> None:
    """Take in the last line of `said`, as speaker, addressee or bystander. Only what was spoken is kept."""
    line, now = said[-1], said[-1].time
    speaking = line.person == mind.name
    if mind.name in (line.person, line.to):
        mind.write(Met(now, mind.name, line.to if speaking else line.person, "talk"))
    elif line.person not in mind.acquaintances:
        mind.write(Met(now, mind.name, line.person, "overheard"))
    text = f'{line.person} said to {line.to}: "{anchored(line.text, now)}"'
    company = [name for name in (line.person, *line.listeners) if name != mind.name]
    sources = [line.source] if speaking and line.source else []
    importance = 3 if mind.name in (line.person, line.to) else 1
    memory = mind.remember(now, "conversation", text, importance, sources, line.id, company)
    if memory and line.move not in ("accept", "decline", "ask"):
        words = " ".join(
            earlier.text
            for earlier in reversed(said)
            if earlier is line
            or (
                earlier.person == line.person
                and earlier.source
                and earlier.source == line.source
                and mind.name in earlier.listeners
            )
        )
        here = line.place if re.search(r"\bhere\b", words) else ""
        here = home_of_speaker if re.search(r"\b(my|our) (place|house|home)\b", words) else here
        if (line.source or PROPOSES.search(words)) and (invitation := Invitation.heard(mind, memory, words, here)):
            mind.ask(invitation, now)


def gist_for(mind: Mind, said: Sequence[Utterance]) -> Gist | None:
    """What to keep of a finished conversation: the partner's news, or else their longest remark."""
    theirs = [line for line in said if line.to == mind.name and line.move in ("tell", "reply", "greet")]
    lines = [line for line in theirs if line.source] or sorted(theirs, key=lambda line: -len(line.text))[:1]
    if not lines or "memory" in mind.settings.without:
        return None
    hearers = tuple(name for name in lines[0].listeners if all(name in line.listeners for line in lines))
    return Gist(lines[0].person, " ".join(line.text for line in lines), tuple(line.id for line in lines), hearers)


def _weight(mind: Mind, memory: Memory, now: datetime) -> float:
    """How much a memory wants telling: its importance, fading over days, and more while its occasion is to come."""
    importance = mind.stream.importance(memory)
    if _occasion(mind, memory, now):
        return max(importance, NOTABLE) + 3
    return max(importance * 0.99 ** (in_hours(now) - in_hours(memory.time)), 1)


def _occasion(mind: Mind, memory: Memory, now: datetime) -> Appointment | None:
    ahead = (appointment for appointment in mind.appointments if appointment.accepted and appointment.start > now)
    return next((a for a in ahead if a.source in (memory.id, *memory.sources)), None)


def _news(mind: Mind, memory: Memory, now: datetime) -> str:
    text = mind.recount(memory.id, now).rstrip(".")
    if (occasion := _occasion(mind, memory, now)) and not (when_in(text, now).exact and occasion.place in text):
        text += f". It is at {occasion.place} {say_when(occasion.start.date(), now)} {say_span(occasion.start, occasion.end)}"
    return f"{text}."


def _speakable(mind: Mind, memory: Memory, said: Sequence[Utterance]) -> bool:
    settled = memory.kind in ("seed", "reflection") or memory.id in mind.stream.stances
    return settled and mind.would_say(memory)


def _decided(mind: Mind, said: Sequence[Utterance]) -> Appointment | None:
    """The person's decision about something that their partner has just proposed."""
    return next(
        (a for a in mind.appointments if said and a.source and mind.stream[a.source].line == said[-1].id),
        None,
    )


def _left_unsaid(mind: Mind, words: str, now: datetime) -> str:
    """What an invitation lacks before it can go in a calendar."""
    when, placed = when_in(words, now), bool(mind.surroundings.named_in(words))
    if not PROPOSES.search(words) or not (when.day or when.start or placed):
        return ""
    return " and ".join(["when"] * (not (when.day and when.exact)) + ["where"] * (not placed))
