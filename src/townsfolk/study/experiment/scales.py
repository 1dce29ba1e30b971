"""Scales as labelled points. A small model's numbers are noise, so it picks words, and code gives them numbers."""

import re
from collections.abc import Sequence

MOST_POINTS = 7

_DEGREES = ("not at all {}", "hardly {}", "slightly {}", "moderately {}", "quite {}", "very {}", "extremely {}")
_AMOUNTS = ("not at all", "very little", "a little", "somewhat", "quite a lot", "a lot", "a great deal")
_FREQUENCIES = ("never", "hardly ever", "rarely", "sometimes", "fairly often", "often", "always")
_CERTAINTIES = (
    *("definitely not", "almost surely not", "probably not", "maybe"),
    *("probably yes", "almost surely yes", "definitely yes"),
)
_LEVELS = ("very low", "low", "rather low", "medium", "rather high", "high", "very high")
# Which rungs of a ladder make a scale of so many points: for one that rises from nothing, and for one with two sides.
_RUNGS = {2: (0, 5), 3: (0, 3, 5), 4: (0, 2, 3, 5), 5: (0, 2, 3, 5, 6), 6: (0, 1, 2, 3, 5, 6), 7: range(7)}
_EVEN_RUNGS = {2: (0, 6), 3: (0, 3, 6), 4: (0, 2, 4, 6), 5: (0, 2, 3, 4, 6), 6: (0, 1, 2, 4, 5, 6), 7: range(7)}
_VERBS = "do|does|did|is|are|was|were|am|has|have|would|could|should|will|can|must"
_OWN_ENDS = r"\d ?(=|means|being|is |for |\()"  # as in "where 1 is very safe", which may run either way
_CLAUSE = r"(?:^|[,.:;] )"
_ASKS = r"(?:how|what|which|who|whom|whose|where|when|why)\b"
# The grammar must show that the word after "how" is a quality: "how safe is", "how safe do you feel", "how well do".
_QUALITY = (
    rf"{_CLAUSE}how (?!(?:many|much|far|long|soon|else|come|exactly|ever|things|people|you|we|they|it)\b)"
    rf"(?:(well|[a-z]+ly) (?:{_VERBS})|([a-z-]+) (?:(?:about|with|of|in|to|by|at|for) .*?)?"
    rf"(?:is|are|was|were|(?:{_VERBS}) .*\b(?:feel|felt|find|think|seem|be|been)))\b"
)


def labels_for(question: str, points: int) -> list[str] | None:
    """Words for the points of a scale, lowest first. None unless the question has a form that they are sure to fit."""
    text, points = " ".join(question.lower().split()), points if points <= MOST_POINTS else 5
    if re.search(_OWN_ENDS, text):
        return None
    if ladder := _rising_ladder(text):
        return [ladder[rung] for rung in _RUNGS[points]]
    if re.search(rf"(?:{_CLAUSE}(?:please )?|\byou )(?:rate|score)\b", text):
        return [_LEVELS[rung] for rung in _EVEN_RUNGS[points]]
    return [_CERTAINTIES[rung] for rung in _EVEN_RUNGS[points]] if _takes_yes_or_no(text) else None


def is_statement(question: str) -> bool:
    """Whether it is a claim to agree or disagree with."""
    opening = rf"^(?:{_ASKS}|(?:please|rate|on a scale|give|say|score|tell|to what|(?:{_VERBS}) you)\b)"
    return not re.search(rf"[?\uff1f\u061f]|{opening}", question, re.IGNORECASE)


def _rising_ladder(text: str) -> Sequence[str]:
    if re.search(rf"{_CLAUSE}how (?:often|frequently)\b", text):
        return _FREQUENCIES
    if re.search(rf"{_CLAUSE}(?:how much|to what (?:extent|degree)) (?:do|does|did|has|have)\b", text):
        return () if re.search(r"\b(?:pay|paid|spend|spent|cost|earn|weigh|owe)\b", text) else _AMOUNTS
    quality = re.search(_QUALITY, text)
    return [degree.format(quality[1] or quality[2]) for degree in _DEGREES] if quality else ()


def _takes_yes_or_no(text: str) -> bool:
    if is_statement(text):  # a whole sentence, and not a heading such as "Trust in the mayor"
        return bool(re.search(rf"\b(?:i|we|{_VERBS})\b|\bthe\b.*\.$", text))
    open_ended = rf"{_CLAUSE}{_ASKS}|\bor\b|\b(?:say|tell \w+|describe) {_ASKS}"
    return bool(re.search(rf"{_CLAUSE}(?:{_VERBS}) ", text)) and not re.search(open_ended, text)


def values_for(low: int, high: int, points: int) -> list[float]:
    """So many points, spread evenly from `low` to `high`."""
    spread = (round(low + (high - low) * point / (points - 1), 2) for point in range(points))
    return [int(value) if value.is_integer() else value for value in spread]
