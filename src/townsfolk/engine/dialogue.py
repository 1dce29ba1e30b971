"""Conversations: they start on the beat, go turn by turn, and are overheard by those nearby."""

from dataclasses import replace
from datetime import datetime

from townsfolk.clock import MINUTE
from townsfolk.engine import senses
from townsfolk.engine.movement import begin, follow_plan, intention, walk
from townsfolk.engine.records import Approached, Ending, Parted
from townsfolk.engine.state import PAUSE, SILENCE, Conversation, State
from townsfolk.mind.dialogue import conversation
from townsfolk.mind.dialogue.conversation import Utterance
from townsfolk.mind.dialogue.line import Line, Move
from townsfolk.mind.dialogue.topics import approaches
from townsfolk.mind.prompt import Reply
from townsfolk.text.names import first_name
from townsfolk.world.places import Address


def strike_up(state: State, name: str, now: datetime) -> None:
    """Perhaps approach someone."""
    mind = state.minds[name]
    if name in state.played or not _at_leisure(state, name, now):
        return
    chance = mind.chance("approach", now)
    for other in senses.near(state, name, now)[: senses.ATTENTION]:
        if _at_leisure(state, other, now) and approaches(mind, other, now, chance.random()):
            take_turn(state, approach(state, name, other, now), now)
            _step_up(state, name, other, now)
            return


def approach(state: State, name: str, other: str, now: datetime) -> int:
    """Both stop where they are. Returns the conversation's id."""
    state.write(Approached(now, name, state.last_conversation + 1, other))
    for person in (name, other):
        if state.bodies[person].path:  # a persona has no body to stop
            walk(state, person, state.bodies[person].tile(now), now)
    return state.last_conversation


def take_turn(state: State, id: int, now: datetime) -> None:
    if not (talk := state.conversations.get(id)):
        return
    if talk.said and talk.said[-1].move == "part":
        part(state, talk, now)
        return
    if talk.said and state.with_user(talk.pair[0]):
        _turn_with_user(state, talk, now)
        return
    speaker, partner = talk.pair[::-1] if len(talk.said) % 2 else talk.pair
    mind = state.minds[speaker]
    mind.ask(conversation.next_line(mind, id, partner, _setting(state, talk), talk.said, now, talk.ending), now)


def overtaken(state: State, line: Line, asked: datetime) -> bool:
    """Whether, since a line was asked for, its conversation has ended or a user has said more."""
    talk = state.conversations.get(line.conversation)
    return talk is None or any(said.time > asked for said in talk.said)


def speak(state: State, name: str, line: Line, reply: Reply | None, now: datetime) -> None:
    """Say a line aloud. One that is missing, declined or a repeat ends the conversation instead."""
    talk, mind = state.conversations[line.conversation], state.minds[name]
    words, move = conversation.delivery(mind, line, reply, talk.ending)
    if words:
        utter(state, talk, name, words, move, line.topic, now)
    elif move == "part":
        part(state, talk, now)
    else:
        state.write(Ending(now, name, talk.id))


def utter(
    state: State, talk: Conversation, name: str, words: str, move: Move, topic: int | None, now: datetime
) -> None:
    partner = talk.partner_of(name)
    present = name if state.bodies[name].zone else partner  # a persona speaks from beside their partner
    zone = state.bodies[present].zone or Address()
    for person, other in (talk.pair, talk.pair[::-1]):
        if action := state.bodies[person].action:
            begin(state, person, "talk", f"talking with {other}", zone if zone.place else Address(), action.entry, now)
    bystanders = [other for other in senses.near(state, present, now) if not state.bodies[other].conversation]
    listeners = (partner, *bystanders[: senses.ATTENTION])
    state.write(Utterance(now, name, state.last_line + 1, talk.id, partner, listeners, zone.place, words, move, topic))
    senses.learn_by_ear(state, list(listeners), words, now)
    for person in (name, *listeners):
        conversation.hear(state.minds[person], talk.said, state.minds[name].habits.home)


def part(state: State, talk: Conversation, now: datetime) -> None:
    state.write(Parted(now, talk.pair[0], talk.id))
    for person in talk.pair:
        if gist := conversation.gist_for(state.minds[person], talk.said):
            if source := next(said.source for said in talk.said if said.id in gist.lines):
                gist = gist.told_from(state.minds[gist.speaker], source)
            state.minds[person].ask(gist, now)
        follow_plan(state, person, now)


def _turn_with_user(state: State, talk: Conversation, now: datetime) -> None:
    """A resident answers each of a user's lines as if it were the first, so the user decides how long they talk."""
    last = talk.said[-1]
    if last.to in state.played:
        if now >= last.time + SILENCE:
            part(state, talk, now)
    elif now >= last.time + PAUSE:
        mind = state.minds[last.to]
        setting = f"{_setting(state, talk)} {mind.first} was {mind.plan.at(now).text}."
        line = conversation.next_line(mind, talk.id, last.person, setting, [last], now, talk.ending)
        mind.ask(replace(line, said=tuple((said.person, said.text) for said in talk.said)), now)


def _step_up(state: State, name: str, other: str, now: datetime) -> None:
    """Cross the room to within two paces of someone."""
    body = state.bodies[name]
    path = state.world.route(body.tile(now), state.bodies[other].tile(now))[:-2]
    if path and all(state.world.zone(tile) == body.zone for tile in path):
        walk(state, name, path[-1], now)


def _at_leisure(state: State, name: str, now: datetime) -> bool:
    """Not talking, in private, seeing to something, or about to be late."""
    body = state.bodies[name]
    if body.conversation or not body.action or not body.zone or body.action.motive in ("reaction", "sleep"):
        return False
    if body.zone.place and state.world.room(body.zone).single:
        return False
    if name in state.played:
        return body.action.doing == "act"
    hurrying = body.action.doing == "walk" and body.action.motive in ("work", "appointment")
    soon, _ = intention(state, name, now + 4 * MINUTE)
    return not hurrying and not (soon.motive == "appointment" and soon.place != body.zone.place)


def _setting(state: State, talk: Conversation) -> str:
    zone = state.bodies[talk.pair[0]].zone or state.bodies[talk.pair[1]].zone
    names = " and ".join(map(first_name, talk.pair))
    if not (zone and zone.place):
        return f"{names} meet in the street."
    at_home = all(name in state.world.places[zone.place].residents for name in talk.pair)
    return f"{names} are at {'home' if at_home else zone.place}."
