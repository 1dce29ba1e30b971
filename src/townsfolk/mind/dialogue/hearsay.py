"""Hearsay from outside a conversation. Like speech, it is kept as someone's word, weighed, and perhaps acted on."""

import re
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.understanding import take_in
from townsfolk.mind.memory.doubt import Doubt
from townsfolk.mind.memory.secrecy import stance
from townsfolk.mind.memory.stream import Judged, MemoryRecord

_PERSONAL = re.compile(r"\b(I|[Mm][ey]|[Ww]e|us|[Oo]ur|[Yy]our?)\b")  # in reported speech these would change hands
_NO_NAME = re.compile(r"(The|An?|There|This|That|It|All|No|Some|Someone|Nobody|Everyone)\b")


def hear_from(mind: Agent, source: str, words: str, now: datetime, public: bool, here: str = "") -> MemoryRecord | None:
    """`words` have absolute dates. An occasion in `public` words is open to all; its place is `here` by default."""
    if _PERSONAL.search(words):
        text = f'{source} said to {"everyone" if public else mind.name}: "{words}"'
    else:
        text = f"{source} said that {words[0].lower() + words[1:] if _NO_NAME.match(words) else words}"
    if memory := mind.remember(now, "conversation", text[0].upper() + text[1:], company=(source, mind.name)):
        mind.write(Judged(now, mind.name, memory.id, stance(words, False)))
        if doubt := Doubt.raised_by(mind, memory):
            mind.ask(doubt, now)
        take_in(mind, memory, f"To everyone: {words}" if public else words, here)
    return memory
