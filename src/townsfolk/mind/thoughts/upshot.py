"""The upshot of a reply: which of the outcomes that a game can act on it comes to.

It is a call of its own, after the line, so that the line starts sooner. A small model picks better once it has put
what happened in its own words.
"""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.thought import Thought
from townsfolk.mind.thoughts.retort import script

INSTRUCTIONS = "Read the exchange, and pick the option that fits what the last speaker does."
EXAMPLES = (
    (
        'Cy: "I\'ll take that net."\nBo: "Nine coins, and it\'s yours."\nOptions: lend the boat; sell a net; just talk',
        "Bo is selling Cy a net\nThe option that fits: sell a net",
    ),
    (
        'Cy: "What does the ferry cost?"\nAda: "Two coins."\nOptions: sell a ticket; call the watch; say no more',
        "Ada is only answering a question\nThe option that fits: say no more",
    ),
    (
        'Ada: "Lend me your boat."\nBo: "Not a chance."\nOptions: lend the boat; refuse; sell a net',
        "Bo is saying no\nThe option that fits: refuse",
    ),
    (
        'Bo: "Lovely morning."\nAda: "Isn\'t it?"\nOptions: sell a ticket; chat; call the watch',
        "Ada is making small talk\nThe option that fits: chat",
    ),
)


@dataclass(frozen=True)
class Upshot(Thought):
    purpose = "upshot"

    said: tuple[tuple[str, str], ...]  # (speaker, words), ending with the person's own
    outcomes: tuple[str, ...]

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        text = f"{script(self.said[-3:])}\nOptions: {'; '.join(self.outcomes)}"
        blanks = Blank("doing", f"{mind.first} is", length=50), Blank("outcome", "The option that fits:", self.outcomes)
        return Prompt(INSTRUCTIONS, text, blanks, EXAMPLES, creative=False)
