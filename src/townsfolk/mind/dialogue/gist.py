"""The gist of what someone said, kept as their word and not as fact.

The prompt holds the spoken words and no persona, so one call serves everyone who heard them.
"""

from dataclasses import dataclass, replace
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.language import speaks_english
from townsfolk.mind.memory.doubt import Doubt
from townsfolk.mind.memory.secrecy import stance
from townsfolk.mind.memory.stream import NOTABLE, SERIOUS, Judged
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.text.dates import anchored, say_day, when_in
from townsfolk.text.names import first_name
from townsfolk.text.sentences import sentences

INSTRUCTIONS = "Report the main thing that someone said, in one sentence, keeping names, places and times."
EXAMPLES = (
    (
        'Bo to Cy: "Guess what, Cy! Ada told me she is opening a shop at the Quay on Friday."',
        "Bo said that Ada is opening a shop at the Quay on Friday.\nAsks for secrecy: no",
    ),
    (
        'Ada to Bo: "Keep this quiet, Bo, but I like your hat."',
        "Ada said that Ada likes Bo's hat.\nAsks for secrecy: yes",
    ),
)


@dataclass(frozen=True)
class Gist(Thought):
    purpose = "gist"

    speaker: str
    words: str
    lines: tuple[int, ...]
    hearers: tuple[str, ...]  # the one addressed first
    story: int | None = None
    importance: int | None = None  # if it needs no rating

    def told_from(self, teller: Agent, source: int) -> "Gist":
        """A retelling is the same story, and what was rated plain news for the teller is so for the hearers."""
        memory = teller.stream[source]
        rating = teller.stream.importance(memory)
        return replace(self, story=teller.story_of(memory), importance=rating if NOTABLE <= rating < SERIOUS else None)

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        name = first_name(self.speaker)
        blanks = (
            Blank("gist", f"{name} said that", length=200),
            Blank("secret", "Asks for secrecy:", ("no", "yes")),
        )
        instructions = INSTRUCTIONS if speaks_english(mind) else f"{INSTRUCTIONS} Report it in English."
        text = f'{name} to {first_name(self.hearers[0])}: "{self.words}"'
        return Prompt(instructions, text, blanks, EXAMPLES, creative=False)

    def serves(self, mind: Agent) -> tuple[str, ...]:
        return self.hearers

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        heard = sorted(memory.id for memory in mind.stream.latest(200) if memory.line in self.lines)
        then = mind.stream[heard[0]].time if heard else now  # whose "tomorrow" it is
        gist, spoken = sentences(reply["gist"])[0], when_in(self.words, then)
        if spoken.day and when_in(gist, then) == replace(spoken, day=None) and spoken.exact:  # it kept only the time
            gist = f"{gist.rstrip('.')} on {say_day(spoken.day)}."
        text = f"{self.speaker} said that {anchored(gist, then)}"
        company = (self.speaker, *self.hearers)
        if memory := mind.remember(now, "conversation", text, self.importance, heard, None, company, self.story):
            mind.write(Judged(now, mind.name, memory.id, stance(self.words, reply["secret"] == "yes")))
            if doubt := Doubt.raised_by(mind, memory):
                mind.ask(doubt, now)
