"""One line of a conversation. A call speaks for one person, from that person's memories alone."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from townsfolk.clock import SECOND
from townsfolk.mind.dates import say_time
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.mind.words import first_name

Move = Literal["greet", "tell", "reply", "ask", "accept", "decline", "part"]
INSTRUCTIONS = "Write the next line of a casual talk between two townspeople: one or two short sentences."
GO_ON, STOP = "keeps talking", "has to go"


@dataclass(frozen=True)
class Line(Thought):
    purpose = "line"
    takes = 15 * SECOND

    conversation: int
    partner: str
    setting: str
    said: tuple[tuple[str, str], ...]  # (speaker, words)
    move: Move
    cue: str  # what the speaker means to do with this line
    topic: int | None = None  # the memory that they pass on

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        name = mind.first
        lines = [
            mind.introduce(),
            f"It is {say_time(now)}. {self.setting}",
            mind.list_memories([id for id in self.evidence if id != self.topic], now),
            *(f'{first_name(speaker)}: "{words}"' for speaker, words in self.said[-4:]),
            self.cue,
        ]
        blanks = [Blank("words", f'{name}: "', length=240)]
        if self.move == "reply":
            blanks.append(Blank("next", f"Then {name}", (GO_ON, STOP)))
        return Prompt(INSTRUCTIONS, "\n".join(filter(None, lines)), tuple(blanks))

    def words(self, reply: Reply) -> str:
        return reply["words"].strip(' "')

    def closes(self, reply: Reply) -> bool:
        return reply.get("next") == STOP

    def repeats(self, mind: Mind, words: str) -> bool:
        return max(mind.meanings.likeness(words, [said for _, said in self.said]), default=0) > 0.9
