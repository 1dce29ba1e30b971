from scripted import at, lone_mind

from townsfolk.mind.interview.interview import Interview
from townsfolk.mind.memory.stream import Judged
from townsfolk.mind.records import Met

NOW = at("18:00")


def shown(mind, question, **more):
    return Interview.of(mind, question, "a reporter", NOW, **more).prompt(mind, NOW).text


def test_the_gate_is_evidence_picked_out_before_the_answer_whatever_the_question():
    mind = lone_mind()
    for question in ("Have you heard about the protest?", "Who is your best friend?", "Connais-tu Bo ?"):
        forms = (Interview.of(mind, question, "Bo", NOW, gate).prompt(mind, NOW).blanks for gate in (True, False))
        assert [[blank.name for blank in form] for form in forms] == [["evidence", "answer"], ["answer"]]


def test_a_shared_surname_is_no_acquaintance():
    mind = lone_mind()
    mind.write(Met(at("09:00"), mind.name, "Ann Ash", "talk"))
    assert "has met Ann Ash" in shown(mind, "Have you met Ann?")
    assert "has met" not in shown(mind, "Do you know Cy Ash?")


def test_what_was_heard_stays_out_until_it_is_known_to_be_open():
    mind = lone_mind()
    line = mind.remember(at("09:00"), "conversation", 'Bo said to Ines: "I am bankrupt"', 3, line=1, teller="Bo")
    assert "bankrupt" not in shown(mind, "How is Bo?")
    mind.write(Judged(at("09:01"), mind.name, line.id, "open"))
    assert "bankrupt" in shown(mind, "How is Bo?")


def test_a_secret_stays_out_with_the_words_that_confided_it_and_what_was_drawn_from_it():
    """As version 0.2 kept it, which judged only the gist."""
    mind = lone_mind()
    line = mind.remember(at("09:00"), "conversation", 'Bo said to Ines: "Tell nobody, but I am bankrupt"', 3, line=1)
    gist = mind.remember(at("09:01"), "conversation", "Bo said that he is bankrupt", 8, [line.id])
    mind.remember(at("12:00"), "reflection", "Ines thinks that bankrupt Bo needs help", 8, [gist.id])
    assert shown(mind, "How is Bo?").count("bankrupt") == 2  # the gist and the insight, but not the unjudged line
    mind.write(Judged(at("12:00"), mind.name, gist.id, "private"))
    assert "bankrupt" not in shown(mind, "How is Bo?")


def test_the_past_is_recalled_by_time():
    mind = lone_mind()
    for hour, day, doing in (("19:30", 1, "rowing"), ("08:00", 2, "baking"), ("12:00", 2, "reading")):
        mind.remember(at(hour, day), "observation", f"Ines Duarte is {doing} at Elm house", 1)
    now = at("15:00", 2)
    assert "was baking" in Interview.of(mind, "Where were you at 11 am?", "Bo", now).notes[-1]
    assert "8 pm yesterday Ines was rowing" in Interview.of(mind, "What were you doing at 8 pm?", "Bo", now).notes[-1]
