"""Names and phrases in free text, and that the code knows no story."""

import re
from pathlib import Path

import pytest

import townsfolk.engine
import townsfolk.mind
from townsfolk.text.names import mentions
from townsfolk.text.sentences import phrase
from townsfolk.towns.load import bundled, load_town


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"Baking bread. Then resting."', "baking bread"),
        ("Ines's chores", "Ines's chores"),
        ("?!", ""),
        ("読書", "読書"),
    ],
)
def test_a_phrase_can_follow_is(text, expected):
    assert phrase(text) == expected


def test_a_name_is_mentioned_only_as_whole_words():
    assert mentions("off to the anchor!", "The Anchor") and mentions("at Bo\u2019s Bar", "Bo's Bar")
    assert not mentions("we anchored", "The Anchor")


def test_no_code_or_prompt_knows_a_story():
    story = {"party", "election", "mayor", "candidate", "valentine"}
    for town in map(load_town, bundled()):
        story |= {town.name, *(entry.name for entry in (*town.people, *town.places))}
        story |= {keyword for measure in town.measure for keyword in measure.keywords}
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, story))})\b", re.IGNORECASE)
    files = [file for package in (townsfolk.mind, townsfolk.engine) for file in Path(package.__path__[0]).rglob("*.py")]
    assert files
    assert [(file.name, word) for file in files for word in pattern.findall(file.read_text("utf-8"))] == []
