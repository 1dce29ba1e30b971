"""Perception: what a person makes of the people and objects around them."""

from datetime import datetime

from townsfolk.clock import HOUR
from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import SAME_SIGHT
from townsfolk.mind.memory.spatial import Noticed
from townsfolk.mind.planning.plan import Entry
from townsfolk.mind.planning.reaction import Glance, Reaction

STRANGER = "A stranger"


def note(mind: Agent, text: str, now: datetime, importance: int | None = None, source: int | None = None) -> None:
    """Keep an observation, unless it repeats a recent one."""
    if all(memory.text != text or now - memory.time > 3 * HOUR for memory in mind.stream.latest(30)):
        mind.remember(now, "observation", text, importance, [source] if source else [])


def note_own(mind: Agent, entry: Entry, now: datetime) -> None:
    """One's own actions are memories. What went by plan is routine, and needs no rating."""
    importance = {"reaction": 6, "appointment": 3}.get(entry.motive, 1)
    note(mind, f"{mind.name} is {entry.text} at {entry.place}", now, importance, entry.source)


def see_person(mind: Agent, other: str, doing: str, place: str, room: str, unusual: bool, now: datetime) -> None:
    """Someone going about their day is worth a memory once in a while; anything unusual always is."""
    name = other if other in mind.acquaintances else STRANGER
    text = f"{name} is {doing}" + (f" at {place}" if place else "")
    for memory in mind.stream.latest(40):
        lately = memory.kind == "observation" and now - memory.time < SAME_SIGHT
        if lately and (memory.text == text or (memory.text.startswith(f"{name} is ") and not unusual)):
            return
    if (sight := mind.remember(now, "observation", text)) and unusual:
        mind.ask(Glance((sight.id,), name, place, room), now)


def see_object(mind: Agent, place: str, room: str, name: str, state: str, startling: bool, now: datetime) -> None:
    """`state` is empty if the object is as usual. A startling one prompts a reaction at once."""
    if mind.surroundings.states.get((place, room, name), "") == state:
        return
    mind.write(Noticed(now, mind.name, place, room, name, state))
    if state:
        if startling:
            evidence = mind.background(f"the {name} at {place}", now, 1)
            mind.ask(Reaction(f"the {name} is {state}", place, room, name, evidence=evidence), now)
        mind.remember(now, "observation", f"The {name} at {place} is {state}")
