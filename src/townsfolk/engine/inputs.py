"""A user's ways in. An input waits in the run's inbox, and the engine records it just after the last instant."""

from datetime import datetime
from typing import Any

from townsfolk.engine import puppets, senses
from townsfolk.engine.loading import world_of
from townsfolk.engine.records import ObjectState, Whisper
from townsfolk.engine.state import State
from townsfolk.errors import BadInput
from townsfolk.mind.perception import hear_inner_voice
from townsfolk.store.runfile import RunFile
from townsfolk.towns.entries.events import LONGEST_STATE, LONGEST_WORDS
from townsfolk.towns.person_names import PersonNames
from townsfolk.world.names import fold
from townsfolk.world.places import Address


def whisper(run: RunFile, name: str, text: str) -> str:
    """Be someone's inner voice. Returns their full name."""
    name = find_person(run, name)
    run.post("whisper", {"person": name, "text": one_line(text, "whisper", LONGEST_WORDS)})
    return name


def set_object(run: RunFile, address: str, state: str) -> Address:
    found = world_of(run).find(address)
    run.post("object", {"address": found, "state": one_line(state, "state", LONGEST_STATE)})
    return found


def take(state: State, kind: str, data: dict[str, Any], now: datetime) -> None:
    if kind == "whisper":
        speak_within(state, [data["person"]], data["text"], now)
    elif kind in puppets.MOVES:
        puppets.MOVES[kind](state, data["person"], data, now)
    else:
        change_object(state, Address(*data["address"]), data["state"], now)


def speak_within(state: State, names: list[str], text: str, now: datetime) -> None:
    for name in names:
        state.write(Whisper(now, name, text))
    senses.learn_by_ear(state, names, text, now)
    for name in names:
        hear_inner_voice(state.minds[name], text, now)


def change_object(state: State, address: Address, to: str, now: datetime) -> None:
    usual = fold(to) == fold(state.world.thing(address).state)
    senses.change_object(state, ObjectState(now, "", *address, "" if usual else to, "user"))


def find_person(run: RunFile, typed: str) -> str:
    with run.snapshot():
        roll = PersonNames([person["name"] for person in run.fact("town")["people"]])
    return roll.find(typed)


def one_line(text: str, what: str, longest: int) -> str:
    text = " ".join(text.encode(errors="replace").decode().split())
    if not 0 < len(text) <= longest:
        raise BadInput(f"The {what} must have between 1 and {longest} characters; this has {len(text)}.")
    return text
