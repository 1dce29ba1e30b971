"""Those whom a user moves. They walk, speak and are seen by the same records as anyone, and decide nothing."""

from datetime import datetime

from townsfolk.engine import movement, senses
from townsfolk.engine.dialogue import approach, break_off, join, open_to_more
from townsfolk.engine.records import Alarm, Entered, Introduced, Played, Unheard, Walk
from townsfolk.engine.state import State
from townsfolk.mind.dialogue.player import Player
from townsfolk.world.places import Address, Tile


def take_over(state: State, name: str, now: datetime) -> None:
    _introduce(state, name, now)
    break_off(state, name, now)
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


def hand_back(state: State, name: str, now: datetime) -> None:
    break_off(state, name, now)
    state.write(Played(now, name, False, isinstance(state.minds[name], Player)))
    movement.follow_plan(state, name, now)


def walk(state: State, name: str, to: Tile, now: datetime) -> None:
    break_off(state, name, now)
    movement.walk(state, name, to, now)
    if (arrival := state.bodies[name].arrival) > now:
        movement.begin(state, name, "walk", "walking", Address(), movement.idle_entry(state, name, now), now)
        state.write(Alarm(now, name, arrival))
    movement.follow_plan(state, name, now)


def say(state: State, name: str, to: str, words: str, now: datetime) -> None:
    hearers = senses.near(state, name, now)
    if talk := state.talk_of(name):
        hearers.insert(0, talk.after(name))
    if (to := to or next(iter(hearers), "")) in hearers:
        address(state, name, to, words, now)
    else:
        state.write(Unheard(now, name, to, words))


def address(state: State, name: str, to: str, words: str, now: datetime) -> None:
    """A player on the map joins a talk that has room. Otherwise being addressed comes before all else."""
    _introduce(state, name, now)
    talk, theirs = state.talk_of(name), state.talk_of(to)
    if not talk and theirs and name in senses.near(state, to, now) and open_to_more(theirs):
        join(state, name, talk := theirs, now)
    elif not talk or talk is not theirs or to == name or talk.ending:
        for person in (name, to):
            break_off(state, person, now)
        talk = approach(state, name, to, now)
    talk.say(name, words, now)


def _introduce(state: State, name: str, now: datetime) -> None:
    if name not in state.minds:
        state.write(Introduced(now, name))
