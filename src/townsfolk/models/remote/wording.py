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
    return _is_speech(prompt) and len(prompt.blanks) == 1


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
    request = f"Reply in JSON, with {keys}."
    if ends := " or ".join(f'{blank.name} is "{blank.last_if}"' for blank in prompt.blanks if blank.last_if):
        request += f" If {ends}, the rest may be left empty, as null. Otherwise fill in every gap."
    return "\n".join([prompt.text, "", "The form:", *map(_line, prompt.blanks), "", request])


def as_form(text: str, prompt: Prompt, whole: bool = True) -> str:
    """A turn of talk as the filled-in form that callers expect. One that is still being written is left open."""
    if not _is_speech(prompt) or "{" in text or "think>" in text:
        return text
    words, answers = text.strip() if whole else text.lstrip(), {}
    for blank in reversed(prompt.blanks[1:]):
        opening, options = f"{blank.name}:|{re.escape(blank.lead)}", "|".join(map(re.escape, blank.options))
        if answer := re.search(rf"(?:\n|{opening})\W*({options})\W*$", words, re.IGNORECASE):
            words, answers[blank.name] = words[: answer.start()].rstrip("\n -*"), answer[1]
        words = re.sub(rf"^\W*{prompt.blanks[0].name}:[ *]*", "", words)
    if quoted := re.fullmatch(r'["\u201c]([^"\u201c\u201d]*)["\u201d]?', words):
        words = quoted[1]
    form = json.dumps({prompt.blanks[0].name: words, **answers}, ensure_ascii=False)
    return form if whole else form.removesuffix('"}')


def schema(prompt: Prompt) -> dict[str, Any]:
    """It sets no lengths: some providers refuse them, and others cut sentences in half."""
    values, may_end = dict[str, object](), False
    for blank in prompt.blanks:
        value = {"type": "string"} | ({"enum": list(blank.options)} if blank.options else {})
        values[blank.name] = {"anyOf": [value, {"type": "null"}]} if may_end else value  # strict modes need every key
        may_end = may_end or bool(blank.last_if)
    return {"type": "object", "properties": values, "required": list(values), "additionalProperties": False}


def longest_reply(prompt: Prompt) -> int:
    """Ample tokens for the form, in any language."""
    return 60 + sum(20 + (max(map(len, blank.options)) if blank.options else blank.length) for blank in prompt.blanks)


def _is_speech(prompt: Prompt) -> bool:
    """Whether the next turn of a chat would do for a reply. Having seen such turns, a model may give only that."""
    blank, *others = prompt.blanks
    spoken = not blank.options and (not blank.lead or blank.lead.rstrip().endswith(('"', ":")))
    return bool(prompt.turns) and spoken and all(other.optional for other in others)


def _line(blank: Blank) -> str:
    return f"- {blank.name}: {' '.join(blank.lead.split())} ___ ({_gap(blank)})"


def _gap(blank: Blank) -> str:
    options = ", ".join(json.dumps(option, ensure_ascii=False) for option in blank.options)
    return f"one of {options}" if options else f"at most {max(blank.length // 7, 3)} words"
