"""Those whom a user moves. They walk, speak and are seen by the same records as anyone, and decide nothing."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from townsfolk.engine import dialogue, movement, senses
from townsfolk.engine.records import Alarm, Entered, Introduced, Played, Unheard, Walk
from townsfolk.engine.state import State
from townsfolk.mind.dialogue.player import Player, move_of
from townsfolk.world.places import Address


def _play(state: State, name: str, data: dict[str, Any], now: datetime) -> None:
    _introduce(state, name, now)
    _break_off(state, name, now)
    body = state.bodies[name]
    state.write(Played(now, name, True, isinstance(state.minds[name], Player)))
    if body.path:
        movement.walk(state, name, body.tile(now), now)
    else:  # a visitor arrives outside the busiest public place
        places = state.world.places.values()
        door = max(places, key=lambda place: (not place.private, len(state.inside(place.name)))).door
        state.write(Walk(now, name, (door,)))
        state.write(Entered(now, name, state.world.zone(door)))
    movement.follow_plan(state, name, now)


def _leave(state: State, name: str, data: dict[str, Any], now: datetime) -> None:
    _break_off(state, name, now)
    state.write(Played(now, name, False, isinstance(state.minds[name], Player)))
    movement.follow_plan(state, name, now)


def _walk(state: State, name: str, data: dict[str, Any], now: datetime) -> None:
    x, y = data["to"]
    _break_off(state, name, now)
    movement.walk(state, name, (x, y), now)
    if (arrival := state.bodies[name].arrival) > now:
        movement.begin(state, name, "walk", "walking", Address(), movement.at_a_loose_end(state, name, now), now)
        state.write(Alarm(now, name, arrival))
    movement.follow_plan(state, name, now)


def _say(state: State, name: str, data: dict[str, Any], now: datetime) -> None:
    hearers = senses.near(state, name, now)
    if (id := state.bodies[name].conversation) is not None:
        hearers.insert(0, state.conversations[id].partner_of(name))
    to = data["to"] or next(iter(hearers), "")
    if to in hearers:
        _address(state, name, to, data["text"], now)
    else:
        state.write(Unheard(now, name, to, data["text"]))


def _talk(state: State, name: str, data: dict[str, Any], now: datetime) -> None:
    _introduce(state, name, now)
    _address(state, name, data["to"], data["text"], now)


def _address(state: State, name: str, to: str, words: str, now: datetime) -> None:
    """Being addressed comes before whatever else someone is doing, another conversation included."""
    id = state.bodies[name].conversation
    if id is None or id != state.bodies[to].conversation or state.conversations[id].ending:
        for person in (name, to):
            _break_off(state, person, now)
        id = dialogue.approach(state, name, to, now)
    dialogue.utter(state, state.conversations[id], name, words, move_of(words), None, now)


def _introduce(state: State, name: str, now: datetime) -> None:
    if name not in state.minds:
        state.write(Introduced(now, name))


def _break_off(state: State, name: str, now: datetime) -> None:
    if (id := state.bodies[name].conversation) is not None:
        dialogue.part(state, state.conversations[id], now)


MOVES: dict[str, Callable[[State, str, dict[str, Any], datetime], None]] = {
    "play": _play,
    "leave": _leave,
    "walk": _walk,
    "say": _say,
    "talk": _talk,
}
