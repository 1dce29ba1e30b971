"""A prompt as a chat. What everyone shares comes first, so that a server can cache it.

Many servers never show the model its schema, so the form is also spelled out in words.
"""

import json
from typing import Any

from townsfolk.mind.prompt import Blank, Prompt

RULES = (
    "You fill in a form. Each line of it has a name, an opening and a gap. "
    "Reply with one JSON object and nothing else: for each name, the words that go in the gap, without the opening."
)


def system_text(prompt: Prompt) -> str:
    examples = [
        f"An example:\n{text}\nIts form, as it reads with the gaps filled:\n{form}" for text, form in prompt.examples
    ]
    return "\n\n".join(filter(None, [RULES, prompt.instructions, *examples]))


def user_text(prompt: Prompt) -> str:
    keys = ", ".join(json.dumps(blank.name) for blank in prompt.blanks)  # a specimen object would be copied
    return "\n".join([prompt.text, "", "The form:", *map(_line, prompt.blanks), "", f"Reply in JSON, with {keys}."])


def schema(prompt: Prompt) -> dict[str, Any]:
    """It sets no lengths: some providers refuse them, and others cut sentences in half."""
    values = {b.name: {"type": "string"} | ({"enum": list(b.options)} if b.options else {}) for b in prompt.blanks}
    return {"type": "object", "properties": values, "required": list(values), "additionalProperties": False}


def longest_reply(prompt: Prompt) -> int:
    """Ample tokens for the form, in any language."""
    return 60 + sum(20 + (max(map(len, blank.options)) if blank.options else blank.length) for blank in prompt.blanks)


def _line(blank: Blank) -> str:
    options = ", ".join(json.dumps(option, ensure_ascii=False) for option in blank.options)
    gap = f"one of {options}" if options else f"at most {max(blank.length // 7, 3)} words"
    return f"- {blank.name}: {blank.lead} ___ ({gap})"
