"""The gist of what someone said, kept as their word and not as fact.

The prompt holds the spoken words and no persona, so one call serves everyone who heard them.
"""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.dates import anchored
from townsfolk.mind.memory import NOTABLE
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.mind.thoughts.doubt import Doubt
from townsfolk.mind.thoughts.importance import SCALE
from townsfolk.mind.words import first_name, sentences

INSTRUCTIONS = "Report the main thing that someone said, in one sentence, keeping names, places and times. Rate it."
EXAMPLES = (
    (
        'Bo: "Hello there! Guess what, I am opening a shop at the Quay on Friday."',
        "Bo said that he is opening a shop at the Quay on Friday.\nThat is interesting",
    ),
    ('Ada: "Not bad, thanks. I have been weeding."', "Ada said that she has been weeding.\nThat is routine"),
)


@dataclass(frozen=True)
class Gist(Thought):
    purpose = "gist"

    speaker: str
    words: str
    lines: tuple[int, ...]
    hearers: tuple[str, ...]

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        name = first_name(self.speaker)
        blanks = (Blank("gist", f"{name} said that", length=220), Blank("rating", "That is", tuple(SCALE)))
        return Prompt(INSTRUCTIONS, f'{name}: "{self.words}"', blanks, EXAMPLES, creative=False)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        heard = [memory.id for memory in mind.stream.latest(60) if memory.line in self.lines]
        text = f"{self.speaker} said that {anchored(sentences(reply['gist'])[0], now)}"
        importance, company = SCALE[reply["rating"]], (self.speaker, *self.hearers)
        memory = mind.remember(now, "conversation", text, importance, sorted(heard), company=company)
        if memory and importance >= NOTABLE and (doubt := Doubt.raised_by(mind, memory)):
            mind.ask(doubt, now)
