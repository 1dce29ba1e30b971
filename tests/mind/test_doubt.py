"""Weighing news against what is held."""

import pytest
from scripted import at, lone_mind, shown

from townsfolk.mind.constants import WITNESS_ODDS
from townsfolk.mind.memory.stream import Judged
from townsfolk.mind.records import Opinion
from townsfolk.mind.thought import thought_of
from townsfolk.mind.understanding.doubt import Conflict, Doubt, check_belief
from townsfolk.mind.understanding.gist import Gist, Story
from townsfolk.mind.understanding.reading import Heard

NOW = at("10:00")


def told(mind, teller, claim, story=None):
    memory = mind.remember(NOW, "conversation", f"{teller} said that {claim}", 8, story=story, teller=teller)
    mind.write(Judged(NOW, mind.name, memory.id, "open"))
    return memory


def test_a_correction_undoes_every_telling_of_a_rumour():
    mind = lone_mind()
    rumour = told(mind, "Bo", "the well is poisoned", 70)
    told(mind, "Cy", "the old well is poisoned", 70)
    told(mind, "Di", "the well is deep")
    news = told(mind, "The doctor", "the well is not poisoned")
    Doubt(evidence=(rumour.id, news.id)).conclude(mind, {"reason": "she would know", "believes": "second"}, NOW)
    assert list(mind.stream.stances.values()) == ["doubted", "doubted", "open", "open"]


@pytest.mark.parametrize(("story", "weighed"), [(70, False), (71, True), (None, True)])
def test_gossip_is_weighed_at_once_against_other_stories_and_not_against_its_own(story, weighed):
    mind = lone_mind()
    told(mind, "Bo", "the town team won the cup final", 70)
    check_belief(mind, told(mind, "Cy", "the town team lost the cup final", story), NOW)
    assert mind.is_thinking(Conflict) == weighed


def test_the_hearer_both_tellers_and_the_view_of_them_are_in_the_prompt():
    mind = lone_mind()
    view = mind.remember(NOW, "reflection", "Ines takes that woman for a quack", 5)
    mind.write(Opinion(NOW, mind.name, "Wu", view.text, view.id))
    evidence = told(mind, "Birch", "the well is poisoned").id, told(mind, "Wu", "the well is clean").id
    Conflict(evidence=evidence).conclude(mind, {"conflict": "no"}, NOW)
    assert not mind.pending
    Conflict(evidence=evidence).conclude(mind, {"conflict": "yes"}, NOW)
    [asked] = mind.pending.values()
    assert all(part in shown(asked.prompt) for part in ("Ines", "friendly", "Birch", "Wu", "quack", "is clean"))
    assert view.id in thought_of(asked).evidence


@pytest.mark.parametrize(
    ("seen", "odds", "kept"), [(True, 2 * WITNESS_ODDS, True), (True, 0, False), (False, 2 * WITNESS_ODDS, False)]
)
def test_a_witness_needs_more_persuading_than_a_hearer(seen, odds, kept):
    mind, claim = lone_mind(), "Finn stole the horse"
    first = mind.remember(NOW, "observation", claim, 8) if seen else told(mind, "Bo", claim)
    lie = told(mind, "Finn", "Osric stole the horse")
    reply = {"reason": "who knows", "believes": "second", "believes odds": str(odds)}
    Doubt(evidence=(first.id, lie.id)).conclude(mind, reply, NOW)
    assert (mind.would_say(first), mind.would_say(lie)) == (kept, not kept)


@pytest.mark.parametrize(
    ("fact", "story", "about", "claim"),
    [
        ("Cy will be a grandmother.", 70, ("Cy Cedar",), "Cy Cedar will be a grandmother"),
        ("Bo has been weeding.", None, ("Bo Birch",), "Bo Birch has been weeding"),
    ],
)
def test_a_retelling_keeps_its_story_its_rating_and_whom_it_is_about(fact, story, about, claim):
    mind = lone_mind()
    line = mind.remember(NOW, "conversation", 'Bo Birch said to Ines: "Guess what"', 3, line=1, teller="Bo Birch")
    heard = Heard("", NOW, {mind.name: (line.id,)}, ("Bo Birch", mind.name))
    gist = Gist(heard, ("Bo Birch",), {"Bo Birch": Story(70, ("Cy Cedar",), "Cy Cedar will be a grandmother", 7)})
    gist.conclude(mind, {"fact_1": fact, "sort_1": "small talk"}, NOW)
    belief = mind.stream.memories[-1]
    assert (belief.story, belief.about, belief.claim, belief.teller) == (story, about, claim, "Bo Birch")
    assert (belief.importance == 7) == bool(story)
