"""A town's language. People speak it; they plan and keep their notes in English, whose dates code can read."""

from dataclasses import replace

from townsfolk.mind.agent import Agent
from townsfolk.mind.prompt import Prompt
from townsfolk.text.terms import is_english


def speaks_english(mind: Agent) -> bool:
    return is_english(mind.shared.language)


def spoken(mind: Agent, prompt: Prompt) -> Prompt:
    """A prompt for speech, in the person's language. English examples would draw a model back to English."""
    if speaks_english(mind):
        return prompt
    language = mind.shared.language
    blanks = (replace(blank, lead=blank.lead.replace(': "', f', in {language}: "')) for blank in prompt.blanks)
    instructions = f"{prompt.instructions}\nPeople speak only {language}. Keep names as they are written."
    text = f"{prompt.text}\n({mind.first} says it in {language}.)"
    return replace(prompt, instructions=instructions, text=text, blanks=tuple(blanks), examples=())
