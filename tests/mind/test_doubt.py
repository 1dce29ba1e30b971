import pytest
from scripted import at, lone_mind
from townsfolk.mind.dialogue.gist import Gist
from townsfolk.mind.memory.doubt import Doubt

from townsfolk.mind.memory.stream import Judged


def test_a_correction_undoes_every_telling_of_a_rumour():
    mind = lone_mind()
    told = [
        "Bo said that the well is poisoned",
        "Cy said that the old well is poisoned",
        "Di said that the well is deep",
    ]
    for hour, text in enumerate(told, 10):
        memory = mind.remember(at(f"{hour}:00"), "conversation", text, 8)
        mind.write(Judged(memory.time, mind.name, memory.id, "open"))
    news = mind.remember(at("15:00"), "conversation", "The doctor said that the well is not poisoned", 8)
    Doubt(1, news.id).conclude(mind, {"holds": "No"}, news.time)
    assert list(mind.stream.stances.values()) == ["doubted", "doubted", "open"]


@pytest.mark.parametrize(("story", "weighed"), [(70, False), (71, True), (None, True)])
def test_gossip_is_weighed_against_other_stories_and_not_against_its_own(story, weighed):
    mind = lone_mind()
    mind.remember(at("10:00"), "conversation", "Bo said that the town team won the cup final", 6, story=70)
    news = mind.remember(at("11:00"), "conversation", "Cy said that the town team lost the cup final", 6, story=story)
    assert bool(Doubt.raised_by(mind, news)) == weighed


@pytest.mark.parametrize(("rating", "inherited"), [(2, None), (6, 6), (9, None)])
def test_a_retelling_keeps_its_story_and_the_rating_of_plain_news(rating, inherited):
    teller, gist = lone_mind(), Gist("Ines Duarte", "The well is dry.", (1,), ("Bo",))
    own = teller.remember(at("09:00"), "observation", "The well is dry", rating)
    heard = teller.remember(at("10:00"), "conversation", "Cy said that the well is dry", rating, story=70)
    assert [gist.told_from(teller, memory.id).story for memory in (own, heard)] == [own.id, 70]
    assert gist.told_from(teller, heard.id).importance == inherited
