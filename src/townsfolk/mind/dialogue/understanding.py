"""Words that may call for action. In another language they are first put into English, so that they can be dated."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import SECOND
from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.language import speaks_english
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.planning.inner_voice import Impulse
from townsfolk.mind.planning.invitation import Invitation
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.text.dates import anchored, when_in

INSTRUCTIONS = "Translate into English. Keep the names of people and places as they are written."
EXAMPLE = (
    "Dutch: Bo geeft morgen om 20:00 een dansavond in De Kade.",
    "English: Bo is hosting a dance at De Kade tomorrow at 20:00.",
)


def take_in(mind: Agent, memory: MemoryRecord, words: str, here: str = "") -> None:
    """Weigh any occasion in the words behind a memory, and obey them if they are the inner voice."""
    if speaks_english(mind):
        _act_on(mind, memory, words, here, memory.time)
    elif (place := next(iter(mind.surroundings.named_in(words)), here)) or memory.kind == "whisper":
        mind.ask(Translation(words[:600], memory.id, place), memory.time)


def look_back(mind: Agent, memory: MemoryRecord, words: str, now: datetime) -> None:
    """As `take_in`, for words heard before the start. Only an occasion that is still to come matters now."""
    if speaks_english(mind):
        _weigh_if_ahead(mind, memory, words, "", now)
    elif places := mind.surroundings.named_in(words):
        mind.ask(Translation(words[:600], memory.id, places[0], old=True), now)


@dataclass(frozen=True)
class Translation(Thought):
    purpose = "translation"
    takes = 3 * SECOND  # so that an invitation is weighed before the next line of talk

    words: str
    source: int
    place: str
    old: bool = False

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blanks = (Blank("english", "English:", length=600),)
        return Prompt(INSTRUCTIONS, f"{mind.shared.language}: {self.words}", blanks, (EXAMPLE,), creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        memory = mind.stream[self.source]
        if self.old:
            _weigh_if_ahead(mind, memory, anchored(reply["english"], memory.time), self.place, now)
        else:
            _act_on(mind, memory, anchored(reply["english"], now), self.place, now)

    def give_up(self, mind: Agent, now: datetime) -> None:
        self.conclude(mind, {"english": self.words}, now)


def _weigh_if_ahead(mind: Agent, memory: MemoryRecord, words: str, here: str, now: datetime) -> None:
    if (invitation := Invitation.heard(mind, memory, words, here)) and invitation.end > now:
        mind.ask(invitation, now)


def _act_on(mind: Agent, memory: MemoryRecord, words: str, here: str, now: datetime) -> None:
    whispered = memory.kind == "whisper"
    if (not whispered or when_in(words, now).exact) and (invitation := Invitation.heard(mind, memory, words, here)):
        mind.ask(invitation, now)
    elif whispered:
        mind.ask(Impulse.of(mind, words, memory, now), now)
