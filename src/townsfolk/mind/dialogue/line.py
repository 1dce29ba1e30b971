"""One line of a conversation. A call speaks for one person, from that person's memories alone."""

import re
from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import SECOND
from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.language import spoken
from townsfolk.mind.dialogue.records import Move
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.text.dates import say_part_of_day
from townsfolk.text.names import first_name
from townsfolk.text.sentences import sentences

INSTRUCTIONS = "Write one short, natural line of spoken dialogue, as directed. Invent no facts about people."
TELLING = (
    (
        "Bo is gruff.\nBo greets Ada and tells Ada this: I am selling my boat on Friday at 3 pm.",
        'Bo: "Ada, there you are. I\'m selling my boat on Friday at 3 pm."',
    ),
    (
        "Ada is lively.\nAda changes the subject and tells Cy this: Bo said that he is selling his boat.",
        'Ada: "Oh, by the way, Bo told me he\'s selling his boat!"',
    ),
)
REPLYING = (
    (
        'Cy is shy.\nAda: "Bo told me he\'s selling his boat."\nCy says what they think of that.',
        'Cy: "What a shame. He loved that old thing."',
    ),
)
PARTING = (
    (
        'Cy is shy.\nAda: "I hope he gets a good price."\nCy has to leave now, and says goodbye to Ada.',
        'Cy: "So do I. Well, I must go. Bye!"',
    ),
    (
        'Bo is gruff.\nCy: "It was a lovely walk. Have you been?"\nBo has to leave now, and says goodbye to Cy.',
        'Bo: "Not lately. I\'ll see you around, Cy."',
    ),
)
WILLING, UNWILLING = "has time to talk", "wants to be left alone"
ADDRESSED = (
    (
        'Bo is a hermit.\nCy: "Lovely day, Bo."\nBo asks Cy a question about that.',
        f'Bo {UNWILLING}\nBo: "Not now, Cy."',
    ),
    (
        'Cy is shy.\nAda: "Bo is selling his boat."\nCy asks Ada a question about that.',
        f'Cy {WILLING}\nCy: "Is he? Whatever for?"',
    ),
)
FAREWELL = re.compile(
    r"\b(good ?bye|bye|good ?night|catch you later|see you (later|soon|around)|I('d| had)? (must|better) (go|run))\b",
    re.IGNORECASE,
)
REPEAT = 0.88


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

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        lines = [
            f"{mind.introduce()} It is {say_part_of_day(now)}. {self.setting}",
            *(
                f'{first_name(speaker)}: "{words}"'
                for speaker, words in self.said[max(len(self.said) - self._heeded, 0) :]
            ),
            self.cue,
        ]
        text, words = "\n".join(lines), Blank("words", f'{mind.first}: "', length=170)
        if self.move == "reply" and len(self.said) == 1 and mind.habits.temperament == "reserved":
            mood = Blank("mood", mind.first, (WILLING, UNWILLING))
            return spoken(mind, Prompt(INSTRUCTIONS, text, (mood, words), ADDRESSED))
        examples = {"tell": TELLING, "greet": TELLING, "part": PARTING}.get(self.move, REPLYING)
        return spoken(mind, Prompt(INSTRUCTIONS, text, (words,), examples))

    @property
    def _heeded(self) -> int:
        """How many of the last lines the prompt shows. With more, a small model mixes them into its news."""
        return {"tell": 0, "part": 1}.get(self.move, 3)

    def words(self, reply: Reply) -> str:
        """At most three sentences, less any long one that has been said already."""
        said = {sentence for _, words in self.said for sentence in sentences(words) if len(sentence) > 20}
        given = sentences(reply["words"].strip(' "'))
        fresh = given if self.topic else [sentence for sentence in given if sentence not in said]
        return " ".join((fresh or given)[:3])

    def closes(self, reply: Reply) -> bool:
        """Whether the speaker declined to talk, or took their leave unprompted."""
        return reply.get("mood") == UNWILLING or bool(FAREWELL.search(reply["words"]))

    def repeats(self, mind: Agent, words: str) -> bool:
        """Saying the same again is a loop, unless it is to answer when or where."""
        earlier = [said for speaker, said in self.said if not (self.topic and speaker == mind.name)]
        return max(mind.embeddings.similarity(words, earlier), default=0) > REPEAT
