"""Streaming, cancelling, and requests that are sent twice."""

import json
from concurrent.futures import ThreadPoolExecutor

from acting import AT, LINE, Actor, gossiping, purpose
from scripted import shown

from townsfolk import Paused

HEARD = 'A visitor said to Ann: "Hello"'


def said(words):
    return f'Ann said to A visitor: "{words}"'


def test_words_are_sent_before_the_model_has_finished(game):
    release, game.model.words["upshot"] = game.model.hold("line", after=1), "sell"
    with game.talking("ann", text="Hello", scene=["Ale costs 3 coins"], outcomes=["chat", "sell"]) as events:
        opening = [next(events), next(events)]
        assert opening[1] == {"words": "Well"} and game.memories("ann") == ["Ann farms"]
        release.set()
        *pieces, last = events
    assert "".join(piece["words"] for piece in [opening[1], *pieces]) == LINE
    assert last["done"].items() >= {"id": opening[0]["id"], "text": LINE, "outcome": "sell", "cancelled": False}.items()
    assert game.memories("ann")[1:] == [HEARD, said(LINE)]
    assert "Ale costs 3 coins" in shown(game.model.asked("line")[0])


def test_an_unremembered_exchange_is_nowhere_on_disk(game, tmp_path):
    assert game.do("ann/talk", key="1", text="The password is xylophone.", remember=False)["text"] == LINE
    game.settle()
    assert not any(
        b"xylophone" in file.read_bytes() or b"stranger. The" in file.read_bytes() for file in tmp_path.rglob("live*")
    )


def test_cancelling_keeps_only_what_the_game_says_was_delivered(game):
    game.model.hold("line", after=4)
    with game.talking("ann", text="Hello", outcomes=["chat", "sell"]) as events:
        id = next(events)["id"]
        assert game.model.held.wait(20)
        reply = game.do("ann/cancel", reply=id, delivered="Well met,")
        assert list(events)[-1]["done"].items() >= {"cancelled": True, "outcome": None}.items()
    assert (reply["text"], reply["cancelled"], game.model.cancelled) == ("Well met,", True, ["line"])
    assert game.do("ann/cancel", reply=id, delivered="Well met,") == reply
    assert game.memories("ann")[1:] == [HEARD, said("Well met,")]


def test_hanging_up_cancels(game):
    game.model.hold("line", after=2)
    with game.talking("ann", text="Hello") as events:
        assert [next(events) for _ in range(3)][1:] == [{"words": "Well"}, {"words": " met,"}]
    game.until(lambda: game.memories("ann")[1:] == [HEARD, said("Well met,")])


def test_a_reply_that_was_not_streamed_delivers_nothing_if_cancelled(game):
    game.model.hold("line", after=4)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(game.do, "ann/talk", key="line 1", text="Hello")
        assert game.model.held.wait(20)
        assert game.do("ann/cancel", reply="line 1")["text"] == waiting.result()["text"] == ""
    assert game.memories("ann")[1:] == [HEARD]


def test_a_finished_reply_is_cut_short_for_good(game, serve):
    id = game.do("ann/talk", text="Hello")["id"]
    game.do("ann/cancel", status=400, reply=id, delivered="Farewell")
    game.do("ann/cancel", status=404, reply="no such")
    game.do("ann/cancel", reply=id, delivered="Well met, stranger.")
    game.quit()
    game = serve()
    assert game.memories("ann")[1:] == [HEARD, said("Well met, stranger.")]
    game.do("ann/talk", text="Go on")
    assert "road" not in shown(game.model.asked("line")[0])


def test_a_request_sent_twice_counts_once_with_a_key_or_without(game, serve):
    game.create("bo")
    requests = [
        ("ann/observations", {"text": "It rains"}),
        ("ann/talk", {"text": "Hello"}),
        ("ann/next", {"options": ["eat", "sleep", "sing"]}),
        ("ann/react", {"sight": "the roof leaks"}),
        ("ann/reflect", {}),
        ("conversations", {"between": ["ann", "bo"]}),
    ]
    requests += [(path, {"key": "k", "at": "2027-03-01T09:01:00", **body}) for path, body in requests]
    answers = [game.do(path, **body) for path, body in requests]
    game.settle()
    before = game.memories("ann")
    game.quit()
    game = serve()
    again = [game.do(path, **body) for path, body in requests]
    assert again[1:] == answers[1:] and game.memories("ann") == before and not game.model.requests
    with game.talking("ann", text="Hello") as events:
        assert list(events)[1:] == [{"words": LINE}, {"done": answers[1]}]
    assert "different request" in game.do("ann/talk", key="k", status=409, text="Bye")["error"]
    game.do("ann/talk", key="new", text="Hello")
    assert game.memories("ann").count(HEARD) == 3


def test_a_twin_that_arrives_meanwhile_joins_the_first(game):
    release = game.model.hold("line", after=1)
    with game.talking("ann", text="Hello") as first:
        with game.talking("ann", text="Hello") as twin:
            assert next(twin) == next(first)
        release.set()
        assert list(first)[-1]["done"]["text"] == LINE
    assert game.memories("ann").count(HEARD) == len(game.model.asked("line")) == 1


def test_after_a_fault_the_same_request_goes_on_where_it_stopped(serve):
    model, working = gossiping("none", ""), Actor.complete

    async def complete(request):
        if (
            failing
            and purpose(request.prompt) == "line"
            and ("Hello" in request.prompt.text or len(model.asked("line")) == 2)
        ):
            raise Paused("The endpoint is down.")
        return await working(model, request)

    failing, model.complete = True, complete
    game = serve(model)
    game.create("ann"), game.create("bo")
    assert game.do("ann/talk", status=503, text="Hello") == {"error": "The endpoint is down."}
    with game.talking("ann", text="Hello") as events:
        assert list(events)[-1] == {"error": "The endpoint is down."}
    meeting = {"between": ["ann", "bo"], "at": AT, "stream": True}
    *begun, last = map(json.loads, game.post("conversations", json=meeting).text.splitlines())
    assert len(begun) == 2 and "error" in last
    failing = False
    *lines, last = map(json.loads, game.post("conversations", json=meeting).text.splitlines())
    assert lines[:2] == begun and last["done"]["lines"] == lines and len(lines) > 2
    assert sum(" said to " in text for text in game.memories("ann")) == len(lines)
