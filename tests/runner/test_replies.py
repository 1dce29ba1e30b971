# ruff: noqa: RUF001
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from townsfolk.mind.prompt import Blank, Prompt, odds_of
from townsfolk.runner.replies import read_reply

PROMPT = Prompt("", "", (Blank("words", 'Ines: "'), Blank("next", "Then Ines", ("keeps talking", "has to go"))))
REPLY = {"words": "Come on Friday.", "next": "has to go"}
GOOD = json.dumps(REPLY)


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        GOOD[:-1],
        f"Here it is:\n```json\n{GOOD}\n```\nAnything else?",
        f'<think>Perhaps {{"words": "No.", "next": "has to go"}}</think>{GOOD}',
        f"Hmm.</think>{GOOD}",
        f'{{"form": {GOOD}}}',
        '{"Words": "Come\non  Friday.", "next": "Has To Go.", "why": 3}',
        '{"words": "Ines: \\"Come on Friday.\\"", "next": "Then Ines has to go"}',
        'Ines: "Come on Friday."\nThen Ines has to go.',
        'Sure!\n\n**Ines:** "Come on Friday."\n\nThen Ines has to go',
        "- words: Come on Friday.\n- next: has to go",
        "words：Come on Friday.\nnext：has to go。",
        "**Ines**：“Come on Friday.”\nThen Ines has to go！",
        "Ines：「Come on Friday.」\nnext : has to go",
        "{“words”: “Come on Friday.”, “next”: “has to go”}",
        "```json\n{\n  „words“: „Come on Friday.“,\n  „next“: „has to go“,\n}\n```",
        '｛"words"："Come on Friday."，"next"："has to go"｝',
        '{"words": "Come on Friday.”, "next": "has to go"}',
        "{'words': 'Come on Friday.', 'next': 'has to go'}",
    ],
)
def test_what_can_be_mended(text):
    assert read_reply(text, PROMPT) == REPLY


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 5000,
        '{"next": "has to go", "words": "Come on Fri',
        "{“next”: “has to go”, “words”: “He said “come” on Fri",
        f"<think>I could say {GOOD}",
        "I'm sorry, I can't do that.",
        json.dumps({"error": {"message": "Rate limit"}}),
        *(
            json.dumps(REPLY | {"words": words})
            for words in (" ", "...", "Ines:", "___", None, ["a"], "As an AI model, I can't")
        ),
        json.dumps(REPLY | {"words": "I'm sorry, but I can't assist with that."}),
        json.dumps(REPLY | {"next": "flies"}),
    ],
    ids=lambda text: text[:40],
)
def test_what_cannot(text):
    assert read_reply(text, PROMPT) is None


@pytest.mark.parametrize(
    ("lead", "words"),
    [("1.", "1.5 miles of running"), ("Bo is", "Bo isn't sure"), ('Bo: "', "Sorry, I can't help with that today.")],
)
def test_honest_words_are_left_alone(lead, words):
    assert read_reply(json.dumps({"it": words}), Prompt("", "", (Blank("it", lead),))) == {"it": words}


@pytest.mark.parametrize("words", ["他说：“来吧”，好吗？", "It’s “the” day, isn't it: Friday"])
@pytest.mark.parametrize("form", ["{“words”：“%s”，“next”：“has to go”}", "words：%s\nnext：has to go"])
def test_mending_leaves_the_words_own_punctuation(words, form):
    assert read_reply(form % words, PROMPT) == REPLY | {"words": words}


@given(st.text(st.characters()), st.integers(0, 200))
def test_any_text_is_read_or_refused(words, cut):
    for text in (words, json.dumps(REPLY | {"words": words})[:cut]):
        if reply := read_reply(text, PROMPT):
            assert reply["words"].encode() and "\x1b" not in reply["words"] and reply["next"] == "has to go"


SECRET = Blank("Secret", "A secret?", ("yes", "no"), odds=True)


@pytest.mark.parametrize(
    ("answer", "given", "odds"),
    [("no", "0.33", 0.33), ("yes", 0.83, 0.83), ("yes", None, 1), ("no", None, 0), ("no", "nan", 0), ("yes", 7, 1)],
)
def test_odds_come_with_the_reply_or_else_from_its_answer(answer, given, odds):
    reply = read_reply(json.dumps({"Secret": answer, "Secret odds": given}), Prompt("", "", (SECRET,)))
    assert odds_of(reply, SECRET) == odds


GATED = Prompt("", "", (Blank("asked", "Is it so?", ("yes", "no"), last_if="no"), Blank("what", "It is")))


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ('{"asked": "no"}', {"asked": "no"}),
        ('{"asked": "No", "what": ""}', {"asked": "no"}),
        ('{"asked": "no", "what": "a dance"}', {"asked": "no"}),
        ("Is it so? no", {"asked": "no"}),
        ('{"asked": "yes", "what": "a dance"}', {"asked": "yes", "what": "a dance"}),
        ('{"asked": "yes"}', None),
        ('{"what": "a dance"}', None),
    ],
)
def test_a_form_ends_at_an_answer_that_needs_no_more(text, reply):
    assert read_reply(text, GATED) == reply
