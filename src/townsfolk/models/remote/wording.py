"""A prompt as a chat. What everyone shares comes first, so that a server can cache it.

Many servers never show the model its schema, so the form is also spelled out in words.
"""

import json
import re
from dataclasses import replace
from typing import Any

from townsfolk.mind.prompt import Blank, Message, Prompt

RULES = (
    "You fill in a form. Each line of it has a name, an opening and a gap. "
    "Reply with one JSON object and nothing else: for each name, the words that go in the gap, without the opening."
)


def is_talk(prompt: Prompt) -> bool:
    """Whether all that is wanted is the next turn of a chat. It is asked for as one, with no form around it."""
    blank, *others = prompt.blanks
    is_speech = not blank.options and (not blank.lead or blank.lead.rstrip().endswith(('"', ":")))
    return bool(prompt.turns) and is_speech and not others


def system_text(prompt: Prompt) -> str:
    examples = [
        f"An example:\n{text}\nIts form, as it reads with the gaps filled:\n{form}" for text, form in prompt.examples
    ]
    if not is_talk(prompt):
        return "\n\n".join(filter(None, [RULES, prompt.instructions, *examples]))
    blank = prompt.blanks[0]
    rule = f"Reply with the words for this gap alone, with no quotes or narration: {blank.lead} ___ ({_gap(blank)})"
    return "\n\n".join(filter(None, [prompt.instructions, *examples, rule]))


def chat(prompt: Prompt) -> list[Message]:
    return (prompt if is_talk(prompt) else replace(prompt, text=user_text(prompt))).chat()


def user_text(prompt: Prompt) -> str:
    keys = ", ".join(json.dumps(blank.name) for blank in prompt.blanks)  # a specimen object would be copied
    return "\n".join([prompt.text, "", "The form:", *map(_line, prompt.blanks), "", f"Reply in JSON, with {keys}."])


def as_form(text: str, prompt: Prompt, whole: bool = True) -> str:
    """A turn of talk as the filled-in form that callers expect. One that is still being written is left open."""
    if not is_talk(prompt) or "{" in text or "think>" in text:
        return text
    words = text.strip() if whole else text.lstrip()
    if quoted := re.fullmatch(r'["\u201c]([^"\u201c\u201d]*)["\u201d]?', words):
        words = quoted[1]
    form = json.dumps({prompt.blanks[0].name: words}, ensure_ascii=False)
    return form if whole else form.removesuffix('"}')


def schema(prompt: Prompt) -> dict[str, Any]:
    """It sets no lengths: some providers refuse them, and others cut sentences in half."""
    values = {b.name: {"type": "string"} | ({"enum": list(b.options)} if b.options else {}) for b in prompt.blanks}
    return {"type": "object", "properties": values, "required": list(values), "additionalProperties": False}


def longest_reply(prompt: Prompt) -> int:
    """Ample tokens for the form, in any language."""
    return 60 + sum(20 + (max(map(len, blank.options)) if blank.options else blank.length) for blank in prompt.blanks)


def _line(blank: Blank) -> str:
    return f"- {blank.name}: {blank.lead} ___ ({_gap(blank)})"


def _gap(blank: Blank) -> str:
    options = ", ".join(json.dumps(option, ensure_ascii=False) for option in blank.options)
    return f"one of {options}" if options else f"at most {max(blank.length // 7, 3)} words"
