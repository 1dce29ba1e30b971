"""Names and phrases in free text, and that the code knows no story."""

import re
from pathlib import Path

import pytest

import townsfolk.engine
import townsfolk.mind
from townsfolk.text.names import mentions
from townsfolk.text.sentences import first_person, phrase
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


@pytest.mark.parametrize(
    ("text", "alone", "said"),
    [
        ("Ann has lost her hat", True, "I have lost my hat"),
        ("Ann heard that she is moving", True, "I heard that I am moving"),
        ("Ann teaches and Ann's class was full", True, "I teach and my class was full"),
        ("Ann worries that Bo hates his job", False, "I worry that Bo hates his job"),
        ("Ann was ill", True, "I was ill"),
    ],
)
def test_ones_own_news_is_put_in_the_first_person(text, alone, said):
    assert first_person(text, "Ann", alone) == said
