"""Whom a person wants to talk to, and what they bring up."""

import re
from datetime import datetime
from itertools import islice

from townsfolk.clock import HOUR, MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import NOTABLE, MemoryRecord
from townsfolk.mind.records import Appointment
from townsfolk.text.dates import say_span, say_when, when_in
from townsfolk.text.names import people_in

SOCIABILITY = {"reserved": 0.4, "even": 1.0, "outgoing": 1.25}
SATED = 7  # after talking with so many people in a day, one waits to be approached
SAME_NEWS = 0.6
SPUR = 3  # what eagerness adds to the weight of news, and what an occasion to come does
HEAVIEST = 10 + 2 * SPUR
CONSIDERED = 40  # the latest things that a person could tell, besides their seeds
_HABIT = re.compile(  # which is no news, however it was rated; "on March 1 in the morning" is no habit
    r"\b(every (\w*day|morning|evening|week)|most \w+s|(after|before) work"
    r"|(?<!\d )in the (morning|afternoon|evening))\b"
)


def approaches(mind: Agent, other: str, now: datetime, draw: float) -> bool:
    """Whether a draw is within the chance set by ties, temperament, unshared news and the day's talks so far."""
    met = mind.acquaintances.get(other)
    apart = (now - met.time) / HOUR if met and met.how == "talk" else 24
    lately = [now - time for time in islice(reversed(mind.talks.values()), SATED) if now - time < 12 * HOUR]
    if (lately and lately[0] < 40 * MINUTE) or len(lately) == SATED or apart < 3:
        return False
    appetite = min((SATED - len(lately)) / 3, 1)
    ease = SOCIABILITY[mind.habits.temperament] * (1 if met else 0.8) * min(apart / 10, 1) * appetite
    needed = (draw / ease - 0.16) * 30  # the weight of news that it would take
    if not 0 <= needed < HEAVIEST:  # nearly always, so that no topic need be sought
        return needed < 0
    news = topic_for(mind, other, now)
    return news is not None and weight(mind, news, now) > needed


def topic_for(mind: Agent, other: str, now: datetime) -> MemoryRecord | None:
    """Something that the person would tell, and has no reason to think that `other` knows."""
    introduction = None if other in mind.acquaintances else next(mind.stream.seeds(), None)
    news = [
        memory
        for memory in tellable(mind)
        if other not in memory.company and not people_in(memory.text, [other])
        if weight(mind, memory, now) > 3 or memory is introduction
    ]
    chance = mind.chance(f"topic for {other}", now)
    news.sort(key=lambda memory: -(chance.random() ** (1 / weight(mind, memory, now) ** 3)))
    together = [memory for memory in mind.stream.latest(400) if other in memory.company]
    told = {id for memory in together for id in memory.sources}
    shared = [memory.claim.strip('"') for memory in together]  # a bare line has been embedded already
    for memory in [memory for memory in news if memory.id not in told][:5]:
        if max(mind.embeddings.similarity(memory.claim, shared), default=0) < SAME_NEWS:
            return memory
    return None


def tellable(mind: Agent) -> list[MemoryRecord]:
    stances, seeds = mind.stream.stances, [seed.id for seed in mind.stream.seeds()]
    ids = dict.fromkeys([*seeds, *islice(reversed(stances), CONSIDERED)])
    return [mind.stream[id] for id in ids if stances.get(id) == "open"]


def weight(mind: Agent, memory: MemoryRecord, now: datetime) -> float:
    """How much a memory wants telling: its importance, fading over days, and more while its occasion is to come."""
    importance = mind.stream.importance(memory) * 0.99 ** ((now - memory.time) / HOUR)
    spurs = (memory.id == mind.eager) + bool(_occasion(mind, memory, now))
    if spurs:
        return max(importance, NOTABLE) + SPUR * spurs
    if memory.kind == "seed" and _HABIT.search(memory.text):
        return 1
    return max(importance * (0.7 if memory.kind == "seed" else 1), 1)  # one's own life is old news


def worded(mind: Agent, memory: MemoryRecord, now: datetime) -> str:
    """A topic as the person would put it, with the time and place if they have them in their calendar."""
    text = mind.recount(memory.id, now).rstrip(".")
    if (occasion := _occasion(mind, memory, now)) and not (when_in(text, now).exact and occasion.place in text):
        when = f"{say_when(occasion.start.date(), now)} {say_span(occasion.start, occasion.end)}"
        text += f". It is at {occasion.place} {when}"
    return f"{text}."


def _occasion(mind: Agent, memory: MemoryRecord, now: datetime) -> Appointment | None:
    ahead = (appointment for appointment in mind.appointments if appointment.accepted and appointment.start > now)
    return next((a for a in ahead if a.source in (memory.id, *memory.sources)), None)
