"""The upshot of a reply: which of the outcomes that a game can act on it comes to.

It is a call of its own, after the line, so that the line starts sooner, and because a small model offers every
outcome that it is shown. It picks better once it has said what sort of reply this was.
"""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.thought import Thought
from townsfolk.text.names import first_name

INSTRUCTIONS = "Read the exchange, and pick the option that fits what the last speaker does."
SORTS = ("only answering a question", "making small talk", "saying no", "doing as asked", "taking action")
EXAMPLES = (
    (
        'Cy: "I\'ll take that net."\nBo: "Nine coins, and it\'s yours."\nOptions: lend the boat; sell a net; just talk',
        "Bo is doing as asked\nThe option that fits: sell a net",
    ),
    (
        'Cy: "What does the ferry cost?"\nAda: "Two coins."\nOptions: sell a ticket; call the watch; say no more',
        "Ada is only answering a question\nThe option that fits: say no more",
    ),
    (
        'Bo: "Pay up or I\'ll sink you!"\nAda: "You wouldn\'t dare."\nOptions: chat; sell a ticket; call the watch',
        "Ada is taking action\nThe option that fits: call the watch",
    ),
    (
        'Ada: "Lend me your boat."\nBo: "Not a chance."\nOptions: lend the boat; do nothing; sell a net',
        "Bo is saying no\nThe option that fits: do nothing",
    ),
    (
        'Bo: "Lovely morning."\nAda: "Isn\'t it?"\nOptions: sell a ticket; chat; call the watch',
        "Ada is making small talk\nThe option that fits: chat",
    ),
)


@dataclass(frozen=True)
class ReplyOutcome(Thought):
    purpose = "upshot"

    said: tuple[tuple[str, str], ...]  # (speaker, words), ending with the person's own
    outcomes: tuple[str, ...]

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        script = "\n".join(f'{first_name(speaker)}: "{words}"' for speaker, words in self.said[-3:])
        text = f"{script}\nOptions: {'; '.join(self.outcomes)}"
        blanks = Blank("sort", f"{mind.first} is", SORTS), Blank("outcome", "The option that fits:", self.outcomes)
        return Prompt(INSTRUCTIONS, text, blanks, EXAMPLES, creative=False)
