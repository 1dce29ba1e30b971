"""Giving a person the past that the town file tells of."""

from collections.abc import Mapping
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.records import Met
from townsfolk.mind.understanding.hearing import read_own
from townsfolk.text.dates import anchored
from townsfolk.text.directory import Directory
from townsfolk.towns.entries.past import Past
from townsfolk.world.places import Place, Room


def known_rooms(past: Past, places: Mapping[str, Place]) -> dict[str, list[Room]]:
    """By place. To know a place with no room named is to know all of it."""
    known = set(past.knows)
    return {
        name: [room for room in places[name].rooms if name in known or f"{name}:{room.name}" in known]
        for name in (address.partition(":")[0] for address in past.knows)
    }


def recollect(mind: Agent, past: Past, townspeople: Directory, now: datetime) -> None:
    """Old memories keep their times and their citations, and whoever they name is an acquaintance."""
    ids: dict[int | None, int] = {}
    for old in past.memories:
        text, sources = anchored(old.text, old.time), [ids[id] for id in old.sources if id in ids]
        if memory := mind.remember(min(old.time, now), old.kind, text, old.importance, sources, company=old.company):
            ids[old.id] = memory.id
    for other in townspeople.people_in("\n".join(old.text for old in past.memories)):
        if other != mind.name and other not in mind.acquaintances:
            mind.write(Met(now, mind.name, other, "seed"))


def weigh_invitations(mind: Agent, now: datetime) -> None:
    """An occasion that the person heard of before the start, and is still to come, takes the usual path."""
    for memory in [memory for memory in mind.stream.memories if memory.kind in ("conversation", "whisper")]:
        if mind.surroundings.named_in(memory.text):
            read_own(mind, memory, f"What the listener, {mind.first}, heard: {memory.claim}", memory.time, now)
