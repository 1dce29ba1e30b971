"""Talk in a town: it starts on the beat, and is overheard by those nearby."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from datetime import datetime

from townsfolk.engine import senses
from townsfolk.engine.movement import begin, follow_plan, next_entry, walk
from townsfolk.engine.state import State
from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import ATTENTION, TIME_TO_TALK
from townsfolk.mind.dialogue.conversation import Conversation
from townsfolk.mind.dialogue.records import Approached, Utterance
from townsfolk.mind.dialogue.topics import approaches
from townsfolk.records import Record
from townsfolk.text.names import first_name
from townsfolk.world.places import Address


@dataclass
class Earshot:
    """A town's channel."""

    state: State

    @property
    def minds(self) -> Mapping[str, Agent]:
        return self.state.minds

    @property
    def players(self) -> Container[str]:
        return self.state.played

    def setting(self, talk: Conversation) -> str:
        zone, names = self._zone(talk, talk.participants[0]), " and ".join(map(first_name, talk.participants))
        if not zone.place:
            return f"{names} meet in the street."
        at_home = all(name in self.state.world.places[zone.place].residents for name in talk.participants)
        return f"{names} are at {'home' if at_home else zone.place}."

    def carry(self, talk: Conversation, speaker: str, now: datetime) -> tuple[int, str, list[str]]:
        state, zone = self.state, self._zone(talk, speaker)
        for name in talk.participants:
            if action := state.bodies[name].action:
                others = " and ".join(other for other in talk.participants if other != name)
                begin(
                    state, name, "talk", f"talking with {others}", zone if zone.place else Address(), action.entry, now
                )
        near = senses.near(state, self._present(talk, speaker), now)
        return state.last_line + 1, zone.place, [it for it in near if not state.bodies[it].conversation][:ATTENTION]

    def write(self, record: Record) -> None:
        self.state.write(record)

    def teach_places(self, line: Utterance) -> None:
        senses.learn_by_ear(self.state, list(line.listeners), line.text, line.time)

    def release(self, name: str, now: datetime) -> None:
        follow_plan(self.state, name, now)

    def _present(self, talk: Conversation, name: str) -> str:
        """A persona has no body, and speaks from beside their partner."""
        return name if self.state.bodies[name].zone else talk.after(name)

    def _zone(self, talk: Conversation, name: str) -> Address:
        return self.state.bodies[self._present(talk, name)].zone or Address()


def strike_up(state: State, name: str, now: datetime) -> None:
    """Perhaps approach someone."""
    mind = state.minds[name]
    if name in state.played or not _at_leisure(state, name, now):
        return
    chance = mind.chance("approach", now)
    for other in senses.near(state, name, now)[:ATTENTION]:
        if _at_leisure(state, other, now) and approaches(mind, other, now, chance.random()):
            approach(state, name, other, now).take_turn(now)
            _step_up(state, name, other, now)
            return


def approach(state: State, name: str, other: str, now: datetime) -> Conversation:
    """Both stop where they are."""
    state.write(Approached(now, name, state.last_conversation + 1, other))
    for person in (name, other):
        if state.bodies[person].path:  # a persona has no body to stop
            walk(state, person, state.bodies[person].tile(now), now)
    return state.conversations[state.last_conversation]


def break_off(state: State, name: str, now: datetime) -> None:
    if talk := state.talk_of(name):
        talk.end(now)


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
    soon, _ = next_entry(state, name, now + TIME_TO_TALK)
    return not hurrying and not (soon.motive == "appointment" and soon.place != body.zone.place)
