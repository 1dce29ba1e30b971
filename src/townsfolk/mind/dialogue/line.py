"""One line of a conversation, as the next turn of a chat. A call speaks for one person, from their memories alone.

Code offers what is open to them: who they are, what the other is to them, their aim, and what comes to mind. The model
chooses and speaks. A line is then checked, and one that is at fault is asked for again.
"""

from dataclasses import dataclass, replace
from datetime import datetime

from townsfolk.clock import SECOND
from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import REPEATED
from townsfolk.mind.dialogue.language import spoken
from townsfolk.mind.prompt import Blank, Message, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.text.names import first_name, mentions
from townsfolk.text.sentences import sentences

INSTRUCTIONS = (
    "You play one person in a small town, talking face to face. Give only their next line: one or two short sentences "
    "of plain, everyday speech, under 25 words. Respond to what was just said. Keep to the notes: add no events, "
    "names, dates or plans of your own. Do not keep saying the other's name. Directions come in brackets."
)
OPENINGS = (
    (
        "You play Ada.\n(Ada goes up to Cy, and tells Cy some news: Bo Tate is selling his boat on Friday.)",
        'Ada: "Have you heard? Bo is selling his boat on Friday."',
    ),
    (
        "You play Bo.\n(Note on Bo: his ladder is broken. Bo goes up to Ada, and speaks in order to ask Ada to lend "
        "hers.)",
        'Bo: "Morning, Ada. My ladder\'s broken. Could I borrow yours?"',
    ),
    (
        "You play Cy.\n(Cy goes up to Bo, and tells Bo some news: Cy has won a prize for his leeks.)",
        'Cy: "Guess what! I\'ve won a prize for my leeks."',
    ),
    (
        "You play Ada.\n(Note on Ada: she is holding a sale at the Quay tomorrow at 2 pm. Ada goes up to Bo, and "
        "speaks in order to invite people to her sale.)",
        'Ada: "I\'m holding a sale at the Quay tomorrow at two. Will you come?"',
    ),
)
OVER = Blank("over", "(Is the talk over now?)", ("no", "yes"), optional=True)
MOST_SENTENCES, ENOUGH = 3, 110  # characters, after which a third sentence is mostly padding
QUESTION_MARKS = "?\uff1f\u061f"


@dataclass(frozen=True)
class Line(Thought):
    purpose, version = "line", 1
    takes = 15 * SECOND

    conversation: int
    others: tuple[str, ...]
    brief: str  # who the speaker is, and whom they face. It stays the same, so that each turn extends a cached prefix
    said: tuple[tuple[str, str], ...]  # (speaker, words)
    thoughts: str  # what comes to mind at this turn
    offered: tuple[int, ...] = ()  # the memories in those that the line may pass on
    aim: str = ""  # what it must bring up
    grounds: str = ""  # for an answer. A small model heeds them only as the opening of its own turn
    may_end: bool = False
    last: bool = False
    redone: bool = False

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        words = Blank("words", f'{mind.first}: "', length=110 + 60 * mind.settings.allowance)
        if not self.said:  # with no talk to go by, a small model needs examples to come to the point
            return spoken(mind, Prompt(INSTRUCTIONS, f"{self.brief}\n({self.thoughts})", (words,), OPENINGS))
        turns = [
            Message("assistant" if speaker == mind.name else "user", f'{first_name(speaker)}: "{line}"')
            for speaker, line in self.said
        ]
        if turns and turns[0].role == "assistant":
            turns.insert(0, Message("user", f"({mind.first} goes up to {first_name(self.others[0])}.)"))
        heard = turns.pop().text if turns and turns[-1].role == "user" else ""
        text = "\n".join(filter(None, (heard, self.thoughts and f"({self.thoughts})")))
        grounds = f"({self.grounds})\n".replace('"', "'") if self.grounds else ""
        blanks = (replace(words, lead=grounds + words.lead), OVER)[: 1 + self.may_end]
        return spoken(mind, Prompt(f"{INSTRUCTIONS}\n\n{self.brief}", text, blanks, (), not self.grounds, tuple(turns)))

    @staticmethod
    def words(written: str) -> str:
        """The first few sentences. As what is written grows, this only grows."""
        written, end = written.strip(' "'), 0
        for count, sentence in enumerate(sentences(written)[:MOST_SENTENCES], 1):
            end = written.index(sentence, end) + len(sentence)
            if count > 1 and end > ENOUGH:
                break
        return written[:end]

    def ends(self, reply: Reply) -> bool:
        return self.last or (reply.get(OVER.name) == "yes" and not asks(self.words(reply["words"])))

    def source(self, mind: Agent, words: str) -> int | None:
        """The memory that the words pass on."""
        if self.aim and self.offered and mind.passes_on(words, self.aim):
            return self.offered[0]
        return next((id for id in self.offered if mind.passes_on(words, mind.stream[id].claim)), None)

    def flawed(self, mind: Agent, reply: Reply) -> bool:
        return bool(self.fault(mind, self.words(reply["words"])))

    def fault(self, mind: Agent, words: str) -> str:
        """What is wrong with the words, as the thought that puts it right."""
        earlier = [sentence for _, line in self.said for sentence in (line, *sentences(line)) if len(sentence) > 25]
        if any(max(mind.embeddings.similarity(it, earlier), default=0) > REPEATED for it in sentences(words)):
            return f"{mind.first} does not repeat what has been said."
        if mentions(words, mind.first) and mind.first not in map(first_name, self.others):
            return f"{mind.first} is speaking to {first_name(self.others[0])}."
        if self.aim and not self.redone and not self._holds_aim(mind, words):
            return f"{mind.first} comes straight to the point: {self.aim}"
        return ""

    def _holds_aim(self, mind: Agent, words: str) -> bool:
        """News must also name whom it is about."""
        topic = mind.stream[self.offered[0]]
        subjects = set(topic.about) - {mind.name, *self.others} if self.aim == topic.claim else set()
        return self.source(mind, words) == topic.id and all(first_name(name) in words for name in subjects)

    def again(self, fault: str) -> "Line":
        return replace(self, thoughts=f"{self.thoughts} {fault}".strip(), redone=True)


def asks(words: str) -> bool:
    return any(mark in words for mark in QUESTION_MARKS)
