"""A conversation: whose turn it is, how a line is delivered, and who hears it. Towns and games share this one loop."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Protocol

from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import LINE_PAUSE, PLAYER_SILENCE
from townsfolk.mind.dialogue import moves
from townsfolk.mind.dialogue.line import Line
from townsfolk.mind.dialogue.records import Ending, Joined, Move, Parted, Utterance
from townsfolk.mind.prompt import Reply


class Channel(Protocol):
    """How words travel: by earshot in a town, and in a game to whoever the program names."""

    @property
    def minds(self) -> Mapping[str, Agent]: ...

    @property
    def players(self) -> Container[str]:
        """Those whose lines a user writes."""

    def setting(self, talk: "Conversation") -> str:
        """Where they are, in a sentence."""

    def carry(self, talk: "Conversation", speaker: str, now: datetime) -> tuple[int, str, list[str]]:
        """For a line about to be spoken: its id, its place, and the bystanders who will overhear it."""

    def write(self, record: Joined | Utterance | Ending | Parted) -> None:
        """Keep a record, and hand it to the conversation's `apply`."""

    def teach_places(self, line: Utterance) -> None:
        """Let the listeners learn of the places that a line names."""

    def release(self, name: str, now: datetime) -> None:
        """Someone is free to go."""


@dataclass
class Conversation:
    id: int
    participants: list[str]  # in the order in which they speak
    channel: Channel
    said: list[Utterance] = field(default_factory=list)
    ending: bool = False
    over: bool = False

    def apply(self, record: Joined | Utterance | Ending | Parted) -> None:
        match record:
            case Joined():
                self.participants.append(record.person)
            case Utterance():
                self.said.append(record)
            case Ending():
                self.ending = True
            case Parted():
                self.over = True

    @property
    def with_player(self) -> bool:
        return any(name in self.channel.players for name in self.participants)

    def after(self, name: str) -> str:
        """Whom someone addresses, and so gives the next turn."""
        return self.participants[(self.participants.index(name) + 1) % len(self.participants)]

    def awaits(self, asked: datetime) -> bool:
        """Whether a line asked for then is still wanted. It is not if a player has since said more."""
        return not (self.over or any(line.time > asked for line in self.said))

    def join(self, name: str, now: datetime) -> None:
        self.channel.write(Joined(now, name, self.id))

    def take_turn(self, now: datetime) -> None:
        """Have the next speaker think of a line, wait for a player's, or end."""
        last = self.said[-1] if self.said else None
        speaker = last.to if last else self.participants[0]
        if last and (last.move == "part" or (speaker in self.channel.players and now >= last.time + PLAYER_SILENCE)):
            self.end(now)
        elif speaker not in self.channel.players and not (last and self.with_player and now < last.time + LINE_PAUSE):
            self.channel.minds[speaker].ask(self._line(self.channel.minds[speaker], now), now)

    def deliver(self, mind: Agent, line: Line, reply: Reply | None, now: datetime) -> None:
        """Say a line aloud. One that is missing, declined or a repeat ends the conversation instead."""
        words, move = moves.delivery(mind, line, reply, self.ending)
        if words:
            self.say(mind.name, words, move, now, line.topic)
        elif move == "part":
            self.end(now)
        else:
            self.channel.write(Ending(now, mind.name, self.id))

    def say(self, speaker: str, words: str, move: Move, now: datetime, topic: int | None = None) -> None:
        to, minds = self.after(speaker), self.channel.minds
        id, place, bystanders = self.channel.carry(self, speaker, now)
        listeners = (to, *(name for name in self.participants if name not in (speaker, to)), *bystanders)
        self.channel.write(line := Utterance(now, speaker, id, self.id, to, listeners, place, words, move, topic))
        self.channel.teach_places(line)
        for name in (speaker, *listeners):
            moves.hear(minds[name], self.said, minds[speaker].habits.home)

    def end(self, now: datetime) -> None:
        minds = self.channel.minds
        self.channel.write(Parted(now, self.participants[0], self.id))
        for name in self.participants:
            if gist := moves.gist_for(minds[name], self.said):
                if source := next(line.source for line in self.said if line.id in gist.lines):
                    gist = gist.told_from(minds[gist.speaker], source)
                minds[name].ask(gist, now)
            self.channel.release(name, now)

    def _line(self, mind: Agent, now: datetime) -> Line:
        """Each of a player's lines is answered as if it were the first, so the player decides how long they talk."""
        setting, to = self.channel.setting(self), self.after(mind.name)
        if not (self.said and self.with_player):
            return moves.next_line(mind, self.id, to, setting, self.said, now, self.ending)
        setting += f" {mind.first} was {mind.plan.at(now).text}."
        line = moves.next_line(mind, self.id, to, setting, self.said[-1:], now, self.ending)
        return replace(line, said=tuple((said.person, said.text) for said in self.said))
