"""Two minds in conversation before listeners, turn by turn as in a town."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from townsfolk.api import checks
from townsfolk.api.doing import keep_busy
from townsfolk.api.life import Life
from townsfolk.api.pondering import Pondering
from townsfolk.api.values import Spoken
from townsfolk.errors import BadInput
from townsfolk.mind.agent import Met
from townsfolk.mind.dialogue.conversation import Utterance, delivery, gist_for, hear, next_line
from townsfolk.mind.dialogue.gist import Gist
from townsfolk.mind.dialogue.line import Line, Move
from townsfolk.mind.dialogue.temperament import Sociability
from townsfolk.mind.dialogue.understanding import Translation
from townsfolk.mind.memory.importance import Importance
from townsfolk.mind.memory.secrecy import Discretion
from townsfolk.mind.memory.stream import Recalled
from townsfolk.mind.planning.invitation import Invitation
from townsfolk.text.names import people_in
from townsfolk.world.names import fold


class Conversation:
    """Each line is heard as it is spoken. One that was interrupted goes on from its last line, given its `id`."""

    def __init__(
        self, everyone: Sequence[Pondering], place: str, at: checks.Moment | None, id: int | None = None
    ) -> None:
        """The first of `everyone` speaks first, to the second. The rest listen."""
        self._pair, self._place = everyone[:2], place and checks.name(place)
        self._lives = {each.life.mind.name: each.life for each in everyone}
        if len(set(map(fold, self._lives))) < len(everyone):
            raise BadInput("Everyone in a conversation needs a different name, and can take only one part in it.")
        at = at or max(filter(None, (life.clock for life in self._lives.values())), default=None)
        self._now = max(life.present(at) for life in self._lives.values())
        self._id = id or self._next_line()
        self._said = [line for line in everyone[0].life.said if line.conversation == self._id]

    async def hold(self, tell: Callable[[Spoken], None] | None) -> list[Spoken]:
        spoken = [Spoken(line.person, line.text) for line in self._said]
        tell = tell or (lambda _: None)
        for earlier in spoken:
            tell(earlier)
        for each in self._pair:
            keep_busy(each.life.mind, self._now)
        for own, other in (self._pair, self._pair[::-1]):
            await self._prepare(own, other.life.mind.name)
        ending = False
        while not self._said or self._said[-1].move != "part":
            speaker, partner = self._pair[::-1] if len(self._said) % 2 else self._pair
            await speaker.settle(lambda thought: isinstance(thought, Translation | Invitation))
            to = partner.life.mind.name
            line = next_line(speaker.life.mind, self._id, to, self._setting(), self._said, self._now, ending)
            words, move = delivery(speaker.life.mind, line, await speaker.answer(line, self._now), ending)
            if words:
                self._utter(speaker.life, line, words, move)
                spoken.append(Spoken(speaker.life.mind.name, words))
                tell(spoken[-1])
            elif move == "part":
                break
            else:
                ending = True
        await self._part()
        return spoken

    async def _prepare(self, own: Pondering, other: str) -> None:
        """What someone has lately heard can be told only once it is summed up, rated and judged."""
        await own.embed()
        for _ in range(3):
            own.weigh()
            await own.settle(lambda thought: isinstance(thought, Gist | Importance | Discretion | Sociability))
        life = own.life
        if other not in life.mind.old_ties and people_in(life.born.about, [other]):
            life.write(Met(self._now, life.mind.name, other, "seed"))

    def _utter(self, speaker: Life, line: Line, words: str, move: Move) -> None:
        name, now, known = speaker.mind.name, self._now, speaker.mind.surroundings
        listeners = (line.partner, *(other for other in self._lives if other not in (name, line.partner)))
        id = self._next_line()
        self._said.append(
            Utterance(now, name, id, self._id, line.partner, listeners, self._place, words, move, line.topic)
        )
        speaker.write(Recalled(now, name, line.evidence))
        for each in self._pair:
            each.life.write(self._said[-1])
        named = [known.places[place] for place in known.named_in(words)]
        for life in self._lives.values():
            for place in named:  # hearing a place named tells only that it exists
                if place.place not in life.mind.surroundings.places:
                    life.write(replace(place, time=now, person=life.mind.name, hours=None, rooms={}))
            home = speaker.mind.habits.home
            hear(life.mind, self._said, home if home in life.mind.surroundings.places and home != "home" else "")

    async def _part(self) -> None:
        gists = [(each, gist) for each in self._pair if (gist := gist_for(each.life.mind, self._said))]
        replies = await asyncio.gather(*(each.answer(gist, self._now) for each, gist in gists))
        for (_, gist), reply in zip(gists, replies, strict=True):
            for name in gist.hearers:
                gist.conclude(self._lives[name].mind, reply, self._now)

    def _setting(self) -> str:
        names = " and ".join(each.life.mind.first for each in self._pair)
        return f"{names} are at {self._place}." if self._place else f"{names} meet."

    def _next_line(self) -> int:
        """A number that is new to all who are there."""
        return max(life.last_line for life in self._lives.values()) + 1
