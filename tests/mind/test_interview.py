import pytest
from scripted import at, lone_mind
from townsfolk.mind.interview.evidence import subject_of

from townsfolk.mind.interview.interview import Interview
from townsfolk.mind.memory.stream import Judged
from townsfolk.mind.records import Met

NOW = at("18:00")


def shown(mind, question, **more):
    return Interview.of(mind, question, "a reporter", NOW, **more).prompt(mind, NOW).text


@pytest.mark.parametrize(
    "question",
    [
        "What do you think of the regatta?",
        "Who is your best friend?",
        "Who is the kindest person here?",
        "Do you know what you want from life?",
        "Is there anything you would change?",
        "The ferry sank. Do you believe that?",
        "Have you heard anything lately?",
    ],
)
def test_the_gate_never_applies_to_an_opinion(question):
    assert subject_of(question) is None
    assert "never heard" not in shown(lone_mind(), question)


def test_half_a_subject_or_a_shared_surname_is_no_evidence():
    mind = lone_mind()
    mind.remember(at("09:00"), "observation", "Bo Birch is flying a kite at Long Meadow", 2)
    mind.write(Met(at("09:00"), mind.name, "Ann Ash", "talk"))
    for unknown in ("Have you heard about a kite festival?", "Do you know Cy Birch?"):
        assert "never heard" in shown(mind, unknown)
        assert "never heard" not in shown(mind, unknown, gate=False)
    assert "flying a kite" in shown(mind, "Do you know Bo Birch?")
    mind.remember(at("10:00"), "observation", "Ines Duarte is weeding at Long Meadow", 2)
    assert "weeding" not in shown(mind, "Do you know Bo Birch?")
    assert "has met Ann Ash" in shown(mind, "Have you met Ann?")


def test_a_secret_stays_out_with_the_words_that_confided_it_and_what_was_drawn_from_it():
    mind = lone_mind()
    line = mind.remember(at("09:00"), "conversation", 'Bo said to Ines: "Tell nobody, but I am bankrupt"', 3, line=1)
    gist = mind.remember(at("09:01"), "conversation", "Bo said that he is bankrupt", 8, [line.id])
    mind.remember(at("12:00"), "reflection", "Ines thinks that bankrupt Bo needs help", 8, [gist.id])
    assert shown(mind, "How is Bo?").count("bankrupt") == 3
    mind.write(Judged(at("12:00"), mind.name, gist.id, "private"))
    assert "bankrupt" not in shown(mind, "How is Bo?")


def test_the_past_is_recalled_by_time():
    mind = lone_mind()
    for hour, day, doing in (("19:30", 1, "rowing"), ("08:00", 2, "baking"), ("12:00", 2, "reading")):
        mind.remember(at(hour, day), "observation", f"Ines Duarte is {doing} at Elm house", 1)
    now = at("15:00", 2)
    assert "was baking" in Interview.of(mind, "Where were you at 11 am?", "Bo", now).note
    assert "8 pm yesterday Ines was rowing" in Interview.of(mind, "What were you doing at 8 pm?", "Bo", now).note
