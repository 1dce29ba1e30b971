"""Following a plan through the world: setting out in time, getting in or being turned away, and using things."""

from dataclasses import replace
from datetime import datetime

from townsfolk.clock import HOUR, MINUTE, following
from townsfolk.engine import senses
from townsfolk.engine.body import PACE, corners_of
from townsfolk.engine.records import Action, Alarm, Doing, ObjectState, Walk
from townsfolk.engine.state import State
from townsfolk.mind import perception
from townsfolk.mind.emoji import emoji_for
from townsfolk.mind.plan import Entry
from townsfolk.mind.planning import look_ahead
from townsfolk.world.places import Address, Place, Room, Tile

PATIENCE = 20 * MINUTE  # at a door, for an appointment
EMOJI = {"sleep": "😴", "walk": "🚶", "wait": "⏳", "talk": "💬"}


def follow_plan(state: State, name: str, now: datetime) -> None:
    """Do what the plan now asks. If that is what the person is doing already, nothing changes."""
    body = state.bodies[name]
    look_ahead(state.minds[name], now)
    if not body.path or body.conversation:
        return None
    entry, until = intention(state, name, now)
    place, here = state.world.places[entry.place], body.tile(now)
    if state.world.zone(here).place != place.name and here != place.door:
        walk(state, name, place.door, now)
        text = "walking home" if name in place.residents else f"walking to {place.name}"
        begin(state, name, "walk", text, Address(), entry, now)
        until = min(until, body.arrival)
    elif place.admits(name, max(now, entry.start), state.inside(place.name)):
        _go_in(state, name, place, entry, now)
        if place.hours and name not in (*place.staff, *place.residents):
            until = min(until, following(now, place.hours.end))
        if body.action and body.action.doing == "wait":
            until = min(until, now + 3 * MINUTE)
    elif entry.motive == "appointment" and now < _part(state, name, entry, now).start + PATIENCE:
        walk(state, name, place.door, now)
        begin(state, name, "wait", f"waiting outside {place.name}", Address(), entry, now)
        until = min(until, now + 3 * MINUTE)
    else:
        _turn_away(state, name, place, entry, now)
        return follow_plan(state, name, now)
    if body.alarm != until:
        state.write(Alarm(now, name, until))
    return None


def intention(state: State, name: str, now: datetime) -> tuple[Entry, datetime]:
    """The entry to act on, and until when. People set out early enough to be on time for work and appointments."""
    plan, action = state.minds[name].plan, state.bodies[name].action
    entry = plan.at(now)
    if action and action.entry.start > now and entry.motive != "reaction":
        entry = plan.at(action.entry.start)  # already on the way
        return entry, entry.end
    for part in plan.day.between(now, entry.end + HOUR):
        if part.start > now and part.motive in ("work", "appointment") and part.place != entry.place:
            doors = (state.world.places[place].door for place in (entry.place, part.place))
            leave = part.start - len(state.world.route(*doors)) * PACE - MINUTE
            if leave > now or entry.motive == "reaction":
                return entry, min(entry.end, leave) if leave > now else entry.end
            entry = plan.at(part.start)
            break
    return entry, entry.end


def walk(state: State, name: str, to: Tile, now: datetime) -> None:
    body = state.bodies[name]
    if body.path[-1] != to:
        state.write(Walk(now, name, corners_of(state.world.route(body.tile(now), to))))


def begin(state: State, name: str, doing: Doing, text: str, at: Address, entry: Entry, now: datetime) -> None:
    mind, last = state.minds[name], state.bodies[name].action
    if last and (last.text, last.address) == (text, at):
        return
    if last and last.object:
        _put_down(state, last, now)
    emoji = EMOJI.get(doing) or emoji_for(text, mind.meanings)
    state.write(Action(now, name, doing, text, emoji, *at, entry.motive, entry.chosen or doing == "talk", entry))
    if at.object and not ((old := state.objects.get(at)) and old.cause == "user" and old.state):
        senses.change_object(state, ObjectState(now, name, *at, f"in use for {text}", "use"))
    if doing in ("act", "sleep"):
        perception.note_own(mind, entry, now)
        senses.show(state, name, now)
    if last and last.doing == "sleep":
        senses.look(state, name, now)


def _go_in(state: State, name: str, place: Place, entry: Entry, now: datetime) -> None:
    body, at = state.bodies[name], Address(place.name, entry.room, entry.object)
    room = state.world.room(at)
    if room.staff_only and name not in (*place.staff, *place.residents):
        room, at = place.rooms[0], Address(place.name)
    doing: Doing = "sleep" if entry.motive == "sleep" else "act"
    text, at = entry.text, at._replace(room=room.name)
    if room.single and doing != "sleep" and _occupied(state, name, place, room):
        perception.note(state.minds[name], f"The {room.name} at {place.name} is occupied", now)
        doing, text, at = "wait", f"waiting for the {room.name}", Address(place.name, place.rooms[0].name)
    if not body.action or body.action.address != at or state.world.zone(body.path[-1]) != Address(*at[:2]):
        others = (other for other in state.occupants[Address(*at[:2])].values() if other is not body)
        walk(state, name, state.world.spot(at, {other.path[-1] for other in others}), now)
    begin(state, name, doing, text, at, entry, now)


def _occupied(state: State, name: str, place: Place, room: Room) -> bool:
    """Whether someone else has the room, or is already on their way to it."""
    zones = [state.world.zone(place.door), *(Address(place.name, room.name) for room in place.rooms)]
    actions = (body.action for zone in zones for other, body in state.occupants[zone].items() if other != name)
    return any(action and (action.place, action.room) == (place.name, room.name) for action in actions)


def _part(state: State, name: str, entry: Entry, now: datetime) -> Entry:
    return state.minds[name].plan.day.at(max(now, entry.start)) or entry


def _turn_away(state: State, name: str, place: Place, entry: Entry, now: datetime) -> None:
    mind, part = state.minds[name], _part(state, name, entry, now)
    senses.learn(mind, place, now, [])
    perception.note(mind, f"Nobody is in at {place.name}" if place.private else f"{place.name} is closed", now)
    home = Entry(now, part.end, "taking some free time", mind.habits.home, "free")
    mind.fit_in(now, replace(home, start=max(now, entry.start)))


def _put_down(state: State, action: Action, now: datetime) -> None:
    old = state.objects[action.address]
    if left := action.entry.leaves:
        usual = left.casefold() == state.world.thing(action.address).state.casefold()
        if old.time <= action.time:
            senses.change_object(state, ObjectState(now, action.person, *action.address, "" if usual else left, "left"))
    elif old.cause == "use" and old.person == action.person:
        state.write(ObjectState(now, action.person, *action.address, "", "use"))
