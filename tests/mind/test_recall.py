"""Which memories come to mind."""

from datetime import timedelta
from random import Random

import numpy as np
import pytest
from scripted import NOUNS, VERBS, WordEmbedder, at, lone_mind

from townsfolk.mind.memory import Recalled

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
