"""Every feature of the Python API and of the two servers, on small and large inputs, with an instant model.

Each is timed once. A server runs in a process of its own, while a second client keeps asking it for something small:
the longest that this one waits, in brackets, is how long the feature held everyone else up.
"""

import asyncio
import inspect
import multiprocessing
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event

import httpx2
from scripted import WordEmbedder
from serving import viewed_run

from benchmarks.figures import Bench, Figure, timed
from benchmarks.speed.standin import StandIn, town_of
from townsfolk import Mind, Simulation
from townsfolk.web.minds import app as minds
from townsfolk.web.minds.store import CharacterStore
from townsfolk.web.server import Server
from townsfolk.web.viewer import app as viewer

AT = datetime(2031, 5, 6, 10)
QUESTION, ABOUT = "What became of the lost goat?", "She keeps bees; she owes the smith money; she was once a sailor"
SCENE, OPTIONS = ["Honey costs 3 coins", "It is raining"], ["sell honey", "just talk", "shut the door"]
MINDS = {"10": (10, 12), "100,000": (100_000, 12), "200 of 2,000 words": (200, 2000)}  # memories, and their words
CASTS = {"2 of 10": (2, 10), "1,000 of 10": (1000, 10), "2 of 50,000": (2, 50_000)}  # characters, and their memories
TOWNS = {"6 for a day": (6, 24), "6 for 20 days": (6, 480), "1,000 for 2 hours": (1000, 2)}


def measure(bench: Bench) -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        yield from _table("Mind, by memories", MINDS, lambda *size: _called(_mind(folder, *size)))
        yield from _table("Simulation, by people", TOWNS, lambda *size: _called(_simulation(folder, *size)))
        yield from _table("The viewer, by people", TOWNS, lambda *size: _requested(_viewer, _watch, folder, *size))
        yield from _table("serve, by characters", CASTS, lambda *size: _requested(_game, _play, folder, *size))


def _table(title, sizes, features):
    rows = defaultdict(list)
    for size in sizes.values():
        for feature, seconds, *wait in features(*size):
            cell = f"{1000 * seconds:,.0f}" + "".join(f" ({1000 * held:,.0f})" for held in wait)
            rows[feature].append(f"{cell:>16}")
    yield Figure(f"{title}: {'; '.join(sizes)}", "")
    yield from (Figure(f"  {feature}", "".join(row), "ms") for feature, row in rows.items())


def _called(features):
    with asyncio.Runner() as loop:
        for feature, call in features:
            with timed() as lap:
                if inspect.iscoroutine(result := call()):
                    loop.run(result)
            yield feature, lap.seconds


def _sights(number, length=12):
    """Texts whose words are as unevenly common as those of speech, a minute apart."""
    chance, words = Random(number), ["goat", "lost", *(f"word{rank}" for rank in range(20_000))]
    for before in range(number, 0, -1):
        text = " ".join(words[int(len(words) ** chance.random()) - 1] for _ in range(length))
        yield {"text": text[:20_000], "at": str(AT - timedelta(minutes=before)), "importance": 1, "secret": False}


def _mind(folder, memories, length):
    parts, path = {"model": StandIn(), "embedder": WordEmbedder()}, folder / f"{memories}.minds"
    ada, bo, sights = Mind("Ada", ABOUT, **parts), Mind("Bo", ABOUT, **parts), list(_sights(memories, length))
    yield "remember them all", lambda: [ada.remember(**sight) for sight in sights]
    yield "recall, the first time, which embeds and indexes", lambda: ada.recall(QUESTION, at=AT)
    yield "recall", lambda: ada.recall("Who owes money?")
    yield "muse", ada.muse
    yield "observe", lambda: ada.observe("The mill is on fire")
    yield "know", lambda: ada.know("Mill", rooms={"loft": ["sack"]})
    yield "memories", lambda: ada.memories
    yield "plan", ada.plan
    yield "doing", ada.doing
    yield "react", lambda: ada.react("the hive has fallen over")
    yield "choose", lambda: ada.choose(OPTIONS, scene=SCENE)
    yield "talk", lambda: ada.talk(QUESTION, scene=SCENE, outcomes=OPTIONS)
    yield "converse", lambda: ada.converse(bo)
    yield "interview", lambda: ada.interview(QUESTION)
    yield "reflect", ada.reflect
    yield "save", lambda: ada.save(path)
    yield "load", lambda: Mind.load(path, **parts)


def _simulation(folder, people, hours):
    parts, path = {"model": StandIn(), "embedder": WordEmbedder()}, folder / f"{people}-{hours}.db"
    plan = town_of(people, seed=7)
    name, half = plan.people[-1].name, plan.start + timedelta(hours=hours / 2)
    yield "create", lambda: Simulation.create(plan, path, **parts).close()
    with Simulation(path, **parts) as town:
        yield "run", lambda: town.run(timedelta(hours=hours))
        yield "step", town.step
        yield "doing, for everyone", lambda: [town.doing(person) for person in town.people]
    with Simulation(path, **parts) as town:
        yield "doing, the first time after opening", lambda: town.doing(name)
        yield "memories", lambda: town.memories(name)
        yield "recall", lambda: town.recall(name, QUESTION)
        yield "interview", lambda: town.interview(name, QUESTION)
        yield "memories, at an earlier time", lambda: town.memories(name, at=half)
        yield "table of memories", lambda: town.table("memories")
        yield "stats", town.stats
        yield "whisper", lambda: town.whisper(name, "Go for a walk.")
        yield "fork", lambda: town.fork(path.with_suffix(".fork"), at=half).close()


def _viewer(folder, people, hours):
    return viewer.make_app(viewed_run(folder / f"{people}-{hours}.db", StandIn()))


def _watch(ask, people, hours):
    def history(after=0):
        while (events := ask("GET api/events.json", after=after))["more"]:
            after = events["seq"]

    town, clock = ask("GET api/town.json"), ask("GET api/status.json")["clock"]
    name, place = town["people"][0]["name"], town["map"]["places"][0]
    words, room = {"person": name, "text": QUESTION}, next(room for room in place["rooms"] if room["things"])
    thing = {"place": place["name"], "room": room["name"], "object": room["things"][0]["name"]}
    yield "town", lambda: ask("GET api/town.json")
    yield "events, all of them", history
    yield "status", lambda: ask("GET api/status.json")
    yield "a mind", lambda: ask("GET api/minds/0.json")
    yield "its thoughts", lambda: ask("GET api/thoughts/0.json")
    yield "search", lambda: ask("GET api/minds/0/search", q=QUESTION)
    yield "interview", lambda: ask("POST api/interview", **words, persona="A reporter")
    yield "fork", lambda: ask("POST api/fork", at=clock - 60)
    yield "whisper", lambda: ask("POST api/whisper", **words)
    yield "pause", lambda: ask("POST api/pause")
    yield "object", lambda: ask("POST api/object", **thing, state="broken")
    yield "talk", lambda: ask("POST api/talk", **words, persona="A reporter")
    yield "play", lambda: ask("POST api/play", person=name)
    yield "walk", lambda: ask("POST api/walk", person=name, to=place["door"])
    yield "say", lambda: ask("POST api/say", **words)
    yield "leave", lambda: ask("POST api/leave", person=name)


def _game(folder, characters, memories):
    (store := CharacterStore(folder / f"{characters}-{memories}", WordEmbedder())).open(StandIn())
    return minds.make_app(store)


def _play(ask, characters, memories):
    def create():
        for id in range(characters):
            ask(f"PUT characters/{id}", name=f"Ada {id}", about=ABOUT, at=sights[0]["at"])

    def observe():
        for id in range(characters):
            for first in range(0, memories, 1000):
                ask(f"POST characters/{id}/observations", observations=sights[first : first + 1000])

    def settle():
        while any(character["thinking"] for character in ask("GET characters")["characters"]):
            Event().wait(0.05)

    def post(action, **body):
        return lambda: ask(f"POST characters/0/{action}", **body, at=str(AT))

    sights, places = list(_sights(memories)), [{"name": f"Shop {n}", "rooms": {"hall": ["till"]}} for n in range(100)]
    yield "create them all", create
    yield "observations, all of them", observe
    yield "the rest of their background thinking", settle
    yield "list them", lambda: ask("GET characters")
    yield "one observation", post("observations", text="The mill is on fire")
    yield "100 places", lambda: ask("POST characters/0/places", places=places)
    yield "memories", lambda: ask("GET characters/0/memories")
    yield "recall", lambda: ask("GET characters/0/recall", query=QUESTION)
    yield "next", post("next", options=OPTIONS, scene=SCENE)
    yield "react", post("react", sight="the hive has fallen over")
    yield "plan", post("plan")
    yield "talk", post("talk", text=QUESTION, scene=SCENE, outcomes=OPTIONS)
    yield "conversation", lambda: ask("POST conversations", between=["0", "1"], at=str(AT))
    yield "interview", post("interview", question=QUESTION)
    yield "reflect", post("reflect")
    yield "save", lambda: ask("POST save", slot="one")
    yield "load", lambda: ask("POST load", slot="one")
    yield "recall, just after loading", lambda: ask("GET characters/0/recall", query=QUESTION)
    yield "delete one", lambda: ask("DELETE characters/1")


def _requested(app, features, folder, *size):
    def ask(request, **fields):
        method, path = request.split()
        reply = client.request(method, path, **{"params" if method == "GET" else "json": fields}).raise_for_status()
        return reply.content and reply.json()

    def longest_wait(done):
        waits = []
        while not (waits and done.wait(0.01)):
            with timed() as lap:
                client.get("nothing")
            waits.append(lap.seconds)
        return max(waits)

    with _served(app, folder, *size) as client, ThreadPoolExecutor() as pool:
        for feature, call in features(ask, *size):
            waiting = pool.submit(longest_wait, done := Event())
            try:
                with timed() as lap:
                    call()
            finally:
                done.set()
            yield feature, lap.seconds, waiting.result()


@contextmanager
def _served(app, *arguments):
    processes = multiprocessing.get_context("spawn")
    process = processes.Process(target=_serve, args=[urls := processes.Queue(), app, *arguments], daemon=True)
    process.start()
    try:
        with httpx2.Client(base_url=urls.get(timeout=60), timeout=120, trust_env=False) as client:
            client.get("nothing")
            yield client
    finally:
        process.kill()
        process.join()


def _serve(urls, app, *arguments):
    urls.put((server := Server(port=0)).url)
    server.run(app(*arguments))
