"""Words as they are spoken: sentences and phrases."""

import re

from townsfolk.errors import BadInput
from townsfolk.text.letters import JOINED, STOPS, pattern

_BREAK = pattern(
    r"(?<=[.!?])(?<!\b\p{Lu}\.)(?<!\b[DMS][rst]\.)(?<!Mrs\.)\s+(?=\P{Ll})"
    rf"|(?<=[{STOPS}])\s*(?=[^\s{STOPS}\p{{Pe}}\p{{Pf}}\"])"
)
_UNFINISHED = pattern(rf"(?r)[^\s{JOINED}{STOPS}]*$")


def finished(text: str) -> str:
    """A text that is still being written, less a last word that may go on."""
    return _UNFINISHED.sub("", text, count=1).rstrip()


def sentences(text: str) -> list[str]:
    return _BREAK.split(text)


def phrase(text: str) -> str:
    """A model's words as a phrase that can follow "is": one sentence, with no capital or full stop. May be empty."""
    text = sentences(text.strip())[0].strip(" .,;:-*\"'" + STOPS)
    if not re.search(r"[^\W_]", text):
        return ""
    return text[0].lower() + text[1:] if re.match(r"[A-Z][a-z]+ing\b", text) else text


def one_line(text: str, what: str, longest: int) -> str:
    """What a user typed, tidied."""
    text = " ".join(text.encode(errors="replace").decode().split())
    if not 0 < len(text) <= longest:
        raise BadInput(f"The {what} must have between 1 and {longest} characters; this has {len(text)}.")
    return text
