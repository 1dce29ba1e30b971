"""Reading a model's text as a filled-in form."""

import json

from townsfolk.mind.prompt import Prompt, Reply


def read_reply(text: str, prompt: Prompt) -> Reply | None:
    """A value for every blank, or None. Free words become one line; options match in any letter case."""
    try:
        values = json.loads(text)
    except ValueError:
        return None
    reply = {}
    for blank in prompt.blanks:
        value = values.get(blank.name) if isinstance(values, dict) else None
        if not isinstance(value, str):
            return None
        words = " ".join(value.encode(errors="replace").decode().split())
        if blank.options:
            words = next((option for option in blank.options if option.casefold() == words.casefold()), "")
        if not words:
            return None
        reply[blank.name] = words if blank.options else words[: 2 * blank.length].strip()
    return reply
