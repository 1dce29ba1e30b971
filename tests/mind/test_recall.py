"""Which memories come to mind."""

from dataclasses import replace
from datetime import timedelta
from itertools import cycle
from random import Random

import numpy as np
import pytest
from scripted import NOUNS, VERBS, WordEmbedder, at, go_on, lone_mind, start

from townsfolk.errors import BadInput
from townsfolk.mind.agent import Agent, Shared
from townsfolk.mind.memory.embeddings import Embeddings
from townsfolk.mind.memory.retrieval import best_first
from townsfolk.mind.memory.stream import Recalled

NOW = at("12:00", 20)


def texts(mind, query, count=10):
    return [mind.stream[id].text for id in mind.recall(query, NOW, count)]


def scaled(values):
    return [(value - min(values)) / (max(values) - min(values)) for value in values]


def test_the_papers_score_is_exact():
    mind, chance, query = lone_mind(recall="paper"), Random(0), "mending the stove"
    memories = []
    for number in range(40):
        text = f"{chance.choice(VERBS)} the {chance.choice(NOUNS)} {number}"
        memories.append(mind.remember(at("08:00") + timedelta(hours=9 * number), "observation", text, number % 10 + 1))
        mind.recall(query, NOW, 1)  # the index grows a memory at a time
    mind.write(Recalled(at("11:00", 20), mind.name, (memories[3].id,)))
    hours = [1 if memory is memories[3] else (NOW - memory.time) / timedelta(hours=1) for memory in memories]
    asked, *vectors = WordEmbedder().embed([query, *(memory.text for memory in memories)])
    recency, importance = scaled([0.995**hour for hour in hours]), scaled([memory.importance for memory in memories])
    expected = np.sum([recency, importance, scaled([vector @ asked for vector in vectors])], axis=0)
    assert mind.index.score(query, NOW, "paper").total == pytest.approx(expected, abs=2e-3)
    assert texts(mind, query, 3) == [memories[row].text for row in np.argsort(-expected)[:3]]


def test_among_the_equally_relevant_the_important_and_the_recent_come_first():
    mind = lone_mind()
    for text, day, importance in [("kite red", 1, 2), ("kite green", 2, 9), ("kite blue", 19, 2), ("tax", 20, 10)]:
        mind.remember(at("09:00", day), "observation", text, importance)
    assert texts(mind, "kite") == ["kite green", "kite blue", "kite red", "tax"]


def test_an_old_answer_is_not_swamped_by_recent_trivia():
    mind = lone_mind()
    mind.remember(at("09:00"), "conversation", "Tomas said his exam is on Friday", 3)
    for number in range(200):
        mind.remember(at("09:00", 20), "observation", f"Ines is wiping table {number}", 5)
    assert texts(mind, "When is the exam?", 1) == ["Tomas said his exam is on Friday"]


def test_an_answer_is_found_by_its_question():
    mind = lone_mind()
    for clock, text in [("09:00", "Lovely day"), ("10:00", "Where is your key?"), ("10:01", "Under the mat")]:
        mind.remember(at(clock), "conversation", text, 3)
    mind.remember(at("11:00"), "conversation", "Goodbye", 3)
    assert texts(mind, "key", 2) == ["Where is your key?", "Under the mat"]


@pytest.mark.parametrize("method", ["default", "paper"])
def test_recall_copes_with_nothing_to_go_on_and_gives_no_text_twice(method):
    mind = lone_mind(recall=method)
    assert texts(mind, "anything") == []
    for _ in range(2):
        mind.remember(NOW, "observation", "it is", 1)
    assert texts(mind, "") == texts(mind, "anything") == ["it is"]


@pytest.mark.parametrize("days", [(0.2, 0.1), (2, 1), (400, 200)])
@pytest.mark.parametrize("order", [1, -1])
def test_the_more_recent_comes_first_however_old_both_are(days, order):
    mind = lone_mind()
    for text, ago in list(zip(["kite red", "kite blue"], days, strict=True))[::order]:
        mind.remember(NOW - timedelta(days=ago), "observation", text, 5)
    assert texts(mind, "kite") == ["kite blue", "kite red"]


def test_a_shade_of_wording_does_not_outweigh_importance_in_a_short_stream():
    mind = lone_mind()
    mind.remember(NOW, "observation", "Tomas sits his law exam at the college hall on Friday morning", 9)
    mind.remember(NOW, "observation", "Tomas sits his law exam at the college hall on Monday", 2)
    assert "Friday" in texts(mind, "exam")[0]


def test_in_a_town_the_recent_and_the_important_come_first_among_equals(tmp_path):
    """Memories of a day are each given a twin, and only the better of two with one text is recalled."""
    tried = 0
    for mind in go_on(start(tmp_path / "a.run"), 14).minds.values():
        stream, now = mind.stream, mind.stream.memories[-1].time + timedelta(hours=1)
        once = [m for m in stream.memories if sum(other.text == m.text for other in stream.memories) == 1]
        alone = [m for m in once if m.kind != "conversation" and 1 < stream.importance(m) < 10]
        for memory, (hours, more) in zip(alone, cycle([(1, 0), (-1, 0), (0, 1), (0, -1)])):
            mind.apply(Recalled(memory.time, mind.name, (memory.id,)))  # as if not thought of since
            time, id = memory.time + timedelta(hours=hours), mind.shared.memories + 1
            mind.apply(replace(memory, id=id, time=time, importance=stream.importance(memory) + more))
            recalled = [id for id in mind.recall(memory.text, now, 10) if stream[id].text == memory.text]
            assert recalled == [id if hours + more > 0 else memory.id]
            tried += 1
    assert tried > 20


def test_talk_is_known_by_its_form_and_other_memories_stand_alone():
    for form, found in [("Bo said: {}", "Under the mat"), ("{}", "Lovely day")]:
        mind = lone_mind()
        for clock, words in [("10:00", "Where is your key?"), ("10:01", "Under the mat"), ("11:00", "Lovely day")]:
            mind.remember(at(clock), "observation", form.format(words), 3)
        assert texts(mind, "key")[1] == form.format(found)


def test_a_named_speaker_comes_before_one_who_spoke_of_them():
    mind = lone_mind()
    mind.remember(at("09:00"), "observation", "Ann said: Bo, the kite", 3)
    mind.remember(at("11:00"), "observation", "Bo said: Ann, the kite", 3)
    mind.remember(at("13:00"), "observation", "rain", 3)
    assert texts(mind, "Ann's kite", 1) == ["Ann said: Bo, the kite"]


@pytest.mark.parametrize(
    ("query", "colour"),
    [
        ("kite", "blue"),
        ("kite in January", "red"),
        ("kite on March 3", "green"),
        ("kite yesterday", "grey"),
        ("kite in January 2020", "blue"),
        ("January likes the kite", "blue"),
    ],
)
def test_a_query_may_say_when(query, colour):
    mind = lone_mind()
    for made, ago in [("red", 60), ("green", 17), ("grey", 1), ("blue", 0)]:
        mind.remember(NOW - timedelta(days=ago), "observation", f"kite {made}", 3)
    assert texts(mind, query, 1) == [f"kite {colour}"]


def test_scores_are_the_same_however_the_index_grew():
    whole, stepwise, chance = lone_mind(), lone_mind(), Random(0)
    for number in range(60):
        text = f"{chance.choice(['Ann', 'Bo'])} said: {chance.choice(VERBS)} the {chance.choice(NOUNS)}"
        for mind in (whole, stepwise):
            mind.remember(at("08:00") + timedelta(minutes=number), "observation", text, 3)
        stepwise.recall("stove", NOW, 1)
    assert np.array_equal(*(mind.index.score("Ann's stove", NOW, "default").total for mind in (whole, stepwise)))


@pytest.mark.parametrize("kinds", [1, 7, 10**6])
def test_rows_come_as_if_all_were_sorted(kinds):
    total = np.random.default_rng(0).integers(kinds, size=1000).astype(float)
    assert list(best_first(total)) == sorted(range(1000), key=lambda row: (total[row], row), reverse=True)


def scored_by(score):
    mind = Agent("Ann", 30, "", Shared(Embeddings(WordEmbedder()), score=score))
    for text in ("kite", "a long story", "tax"):
        mind.remember(NOW, "observation", text, 3)
    return texts(mind, "kite")


def test_a_score_of_ones_own():
    assert scored_by(lambda query, memories, scores: [len(m.text) for m in memories]) == ["a long story", "kite", "tax"]
    assert scored_by(lambda query, memories, scores: -scores.total)[-1] == "kite"


@pytest.mark.parametrize("given", [1, [1, 2], [1, 2, float("nan")]])
def test_a_score_must_give_a_number_for_each_memory(given):
    with pytest.raises(BadInput, match="each of the 3 memories"):
        scored_by(lambda *_: given)
