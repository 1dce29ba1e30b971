"""Scales as labelled points. A small model's numbers are noise, so it picks words, and code gives them numbers."""

import re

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
_VERBS = "do|does|did|is|are|was|were|has|have|would|could|should|will|can"
_HOW = re.compile(rf"\bhow (?!(?:{_VERBS}|many|long|to|the|an?|it|this|that|your?|we|they|people|things)\b)([a-z]+)")
_YES_NO = re.compile(rf"(^|[,.:] )({_VERBS}) .*\?")
_OWN_ENDS = re.compile(r"\d ?(=|means|being|is |for |\()")  # as in "where 1 is very safe", which may run either way


def labels_for(question: str, points: int) -> list[str] | None:
    """Words for the points of a scale, lowest first, to fit the question's form. None if it names its own ends."""
    question, points = question.lower(), points if points <= MOST_POINTS else 5
    if _OWN_ENDS.search(question):
        return None
    if how := _HOW.search(question):
        ladder = {"much": _AMOUNTS, "often": _FREQUENCIES}.get(how[1], _DEGREES)
        return [ladder[rung].format(how[1]) for rung in _RUNGS[points]]
    ladder = _CERTAINTIES if _YES_NO.search(question) or is_statement(question) else _LEVELS
    return [ladder[rung] for rung in _EVEN_RUNGS[points]]


def is_statement(question: str) -> bool:
    """Whether it is a claim to agree or disagree with."""
    return not re.search(
        r"[?\uff1f\u061f]|^(please|rate|on a scale|give|say|score|how|what)\b", question, re.IGNORECASE
    )


def values_for(low: int, high: int, points: int) -> list[float]:
    """So many points, spread evenly from `low` to `high`."""
    spread = (round(low + (high - low) * point / (points - 1), 2) for point in range(points))
    return [int(value) if value.is_integer() else value for value in spread]
