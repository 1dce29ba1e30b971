"""Characters, what they are told, and what they do."""

import pytest
from acting import AT, Actor, gossiping
from scripted import shown

from townsfolk.models.interface import REMOTE

LATER = "2027-03-01T18:00:00"


def test_a_character_may_be_made_again_but_not_replaced(game):
    game.do("ann/observations", text="It rains")
    assert game.create("ann", at=LATER)["memories"] == 2
    assert game.put("characters/ann", json={"name": "Ann", "about": "Ann sails", "at": AT}).status_code == 409
    assert game.delete("characters/ann").status_code == 204
    assert game.get("characters/ann").status_code == 404
    assert game.create("ann", about="Ann sails") and game.memories("ann") == ["Ann sails"]


def test_the_allowance_fits_the_model_unless_given_and_outlasts_a_change_of_model(game, serve):
    game.quit()
    (remote := Actor()).revision = REMOTE
    game = serve(remote)
    game.create("ann"), game.create("bo"), game.create("cy", allowance=2)
    assert [game.store[id].inner.settings.allowance for id in ("ann", "bo", "cy")] == [1, 3, 2]
    for allowance, status in ((1, 200), (3, 409), (9, 422)):
        body = {"name": "Ann", "about": "Ann farms", "at": AT, "allowance": allowance}
        assert game.put("characters/ann", json=body).status_code == status


def test_observations_come_singly_or_in_bulk_and_are_read_by_page_or_by_recall(game):
    (one,) = game.do("ann/observations", text="The bell cracked", importance=7.0, at="1402-05-06 15:00")["memories"]
    assert (one["time"], one["importance"]) == ("1402-05-06T15:00:00", 7)
    many = [{"text": f"Cart {n} rolls by", "at": AT, "importance": 1} for n in range(1000)]
    assert len(game.do("ann/observations", observations=many)["memories"]) == 1000
    assert game.memories("ann", after=2, limit=2) == ["Cart 0 rolls by", "Cart 1 rolls by"]
    assert game.memories("ann", kind="seed") == ["Ann farms"]
    recalled = game.get("characters/ann/recall", params={"query": "the bell", "k": 1}).json()["memories"]
    assert [memory["id"] for memory in recalled] == [one["id"]]


@pytest.mark.parametrize(
    ("bad", "status", "cause"),
    [
        ({"text": " "}, 400, "between 1 and"),
        ({"at": "2027-02-29 10:00"}, 400, "Cannot read the time"),
        ({"at": 1234}, 422, "observations.1.at"),
        ({"at": "noon"}, 422, "as in 2027-03-01T19:00:00"),
        ({"importance": 11}, 422, "observations.1.importance"),
        ({"importanse": 1}, 422, "observations.1.importanse"),
    ],
)
def test_one_bad_observation_refuses_them_all(game, bad, status, cause):
    good = {"text": "It rains", "at": AT}
    assert cause in game.do("ann/observations", status=status, observations=[good, good | bad])["error"]
    assert game.memories("ann") == ["Ann farms"]


def test_broken_json_is_called_that(game):
    answer = game.post("save", content='{"slot": "a" 1}', headers={"Content-Type": "application/json"})
    assert answer.json()["error"] == "The body is not JSON. Expecting ',' delimiter: character 13."


def test_it_plans_among_the_places_that_it_knows(serve):
    game = serve(Actor(day_plan="reading in Long Meadow", other="reading"))
    game.create("ann", sleep="23:00-07:00")
    game.do("ann/places", status=400, places=[{"name": "The Mill"}, {"name": "?"}])
    assert game.do("ann/places", places=[{"name": "Long Meadow", "kind": "park"}])["places"] == ["home", "Long Meadow"]
    plan = game.do("ann/plan", at="2027-03-01T13:00:00")
    assert plan["now"]["place"] == "Long Meadow" and plan["day"][-1]["motive"] == "sleep"


def test_it_chooses_reacts_reflects_and_answers(serve):
    (game := serve(Actor(choice="flee", reaction="running off"))).create("ann")
    assert game.do("ann/next", options=["stay", "flee"], scene=["A wolf howls"]) == {"choice": "flee"}
    assert game.do("ann/react", sight="a wolf is at the door")["text"] == "running off"
    assert {memory["kind"] for memory in game.do("ann/reflect")["memories"]} == {"reflection"}
    before = game.memories("ann")
    assert game.do("ann/interview", question="What is at the door?")["memories"] and game.memories("ann") == before


def test_gossip_reaches_those_who_listen_and_nobody_else(serve):
    game = serve(gossiping("smuggling", "The miller was caught smuggling."))
    for id in ("ann", "bo", "cy", "di"):
        game.create(id, at="2027-02-01T09:00:00")
    game.do("ann/observations", text="The miller was caught smuggling", importance=9)
    lines = game.do("conversations", between=["ann", "bo"], listeners=["cy"], place="the market")["lines"]
    assert lines[0] == {"speaker": "Ann", "text": "The miller was caught smuggling."}
    assert ["smuggling" in str(game.memories(id)) for id in ("bo", "cy", "di")] == [True, True, False]
    game.do("conversations", status=404, between=["ann", "ed"])
    game.do("conversations", status=400, between=["ann", "bo"], listeners=["ann"])


def test_one_characters_memory_never_reaches_another_even_of_the_same_name(serve):
    game = serve(Actor("notable"))
    marks = {"north": "zebra", "south": "quince"}
    for id, mark in marks.items():
        game.create(id, name="Guard", about=f"Guard likes {mark}", places=[{"name": f"{mark} hall"}])
    for path, body in {"observations": {"text": "A {} fell"}, "talk": {"text": "I have a {} for you."}}.items():
        for id, mark in marks.items():
            game.do(f"{id}/{path}", key="same", **{name: text.format(mark) for name, text in body.items()})
    game.do("save", slot="one"), game.do("load", slot="one")
    for id in marks:
        game.do(f"{id}/reflect"), game.do(f"{id}/plan"), game.do(f"{id}/next", options=["go", "stay"])
    game.settle()
    assert not any(all(mark in shown(request.prompt) for mark in marks.values()) for request in game.model.requests)
    assert "quince" not in str(game.memories("north")) and "zebra" not in str(game.memories("south"))


def test_a_reply_never_waits_behind_a_reflection(serve):
    (model := Actor()).concurrency = 2
    game, release = serve(model), model.hold("questions")
    game.create("ann", reflection_threshold=10), game.create("bo")
    game.do("ann/observations", text="The barn fell down", importance=10)
    assert model.held.wait(20)
    assert game.do("bo/talk", text="Hello")["text"] and game.do("ann/talk", text="Hello")["text"]
    assert not game.memories("ann", kind="reflection")
    release.set()
    game.until(lambda: game.memories("ann", kind="reflection"))
