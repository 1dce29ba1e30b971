"""`new`."""

import asyncio
import re
from collections import Counter
from pathlib import Path

import pytest
from scripted import ScriptedModel

from townsfolk.authoring.generate import invent
from townsfolk.authoring.replies import Asker
from townsfolk.authoring.size import size_in
from townsfolk.cli.choosing import ModelChoice
from townsfolk.models.catalog import DEFAULT_MODEL
from townsfolk.models.interface import Completion
from townsfolk.towns.load import load_town, read_checked
from townsfolk.towns.schema import Town

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

VILLAGE = "a fishing village of 12 where the cannery is about to close"
REPLIES = {
    **{"sort": "a fishing village in Peru", "name": '"Saltby."', "named": "the cannery", "main": "docks, mostly"},
    **{"meeting": "Anchor Inn", "head": "boss", "worker": "oyster packer", "objects": "vat, 2 belts, tins and scales"},
    **{"surnames": "Sund, Holm, Vik", "women": "Liv, Åse", "men": "Odd, Per", "people": "families"},
    "pastime": "mend nets; and more. And so on.",
    "want": "visit her sister",
}


def scripted(replies=REPLIES):
    return ScriptedModel(lambda prompt, blank, chance: replies.get(blank.name))


@pytest.fixture
def make(tmp_path):
    def make(model, size, description=VILLAGE, seed=0):
        text = asyncio.run(invent(description, size, seed, Asker(model, seed, None, lambda *_: None)))
        (tmp_path / "made.yaml").write_text(text, encoding="utf-8")
        return read_checked(str(tmp_path / "made.yaml"), Town, strict=True)

    return make


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(ModelChoice, "open", lambda _: model)
    (model := scripted()).name = DEFAULT_MODEL
    return model


@pytest.mark.parametrize(
    ("description", "size"),
    [
        (VILLAGE, 12),
        ("A hamlet of twenty-five.", 25),
        ("a town after the flood of 1953", None),
        ("a town of 1500 after the war of 1812", 1500),
        ("un pueblo de 1920", None),
        ("a monastery with 8 monks", 8),
        ("a town with two bakers", None),
        ("a 1920s port with 3 pubs and 40 residents", 40),
        ("a town of 1,200 in the winter of 1888", 1200),
        ("a dozen retired astronauts share an island", 12),
        ("a 30-person commune", 30),
        ("Oakby, population 2k", 2000),
        ("a city of two hundred and fifty souls", 250),
        ("a village of 9 facing a flood, with 2 teachers", 9),
        ("a village of 14 where 3 people have vanished", 14),
        ("a village with 2 teachers", None),
        ("6 monks and their bees", 6),
        ("ein Dorf mit 8 Leuten", 8),
        ("12\u4eba\u306e\u6f01\u6751", 12),
        ("a port in 1920 with 3 pubs", None),
        ("a town of 3 rivers, in the summer of 1969", None),
        ("a town where one baker hides a secret", None),
    ],
)
def test_the_size_in_a_description(description, size):
    assert size_in(description) == size


def test_a_town_reflects_its_description_and_the_models_words(make):
    town = make(scripted(), 12)
    places = {site.name: site for site in town.places}
    assert (town.name, len(town.people), places["Anchor Inn"].kind) == ("Saltby", 12, "bar")
    assert list(places["Cannery"].rooms["main room"]) == ["vat", "2 belts", "tins", "scales"]
    assert Counter(p.work.place for p in town.people if p.work).most_common(1)[0][0] == "Cannery"
    assert {"Liv", "Åse", "Odd", "Per"} <= {person.name.split()[0] for person in town.people}
    for person in town.people:
        assert "knows that the cannery is about to close" in person.about
        assert "lives in Saltby, a fishing village;" in person.about
        assert "likes to mend nets;" in person.about and "her sister" not in person.about


def test_people_differ_and_their_ties_join_the_whole_town(make):
    people = make(scripted(), 20).people
    assert len({p.name.split()[0] for p in people}) == 20 and len({p.traits for p in people}) > 15
    assert len({p.home for p in people}) > 5 and len({p.work.place for p in people if p.work}) > 4
    reached = {people[0].name}
    for _ in people:
        reached |= {a.name for a in people for b in people if b.name in reached and a.name in b.about}
    assert len(reached) == 20


def test_a_secret_is_known_to_one_and_shown_for_no_other(make):
    town = make(model := scripted(), 8, "a village where the mill is secretly for sale")
    assert sum("for sale" in person.about for person in town.people) == 1
    portraits = [request.prompt for request in model.requests if request.prompt.blanks[0].name == "pastime"]
    assert sum("for sale" in repr(prompt) for prompt in portraits) == 1


@pytest.mark.parametrize(
    "words", ["null", "x: {y} #z", "- '\"", "Sund house", "home", "\u9b5a\u3001\u7db2", "a" * 300, "?"]
)
@pytest.mark.parametrize("size", [1, 2, 45])
def test_any_words_make_a_sound_town(make, words, size):
    model = ScriptedModel(lambda prompt, blank, chance: None if blank.options else words)
    assert len(make(model, size, seed=size).people) == size


def test_the_largest_town_takes_few_calls_and_repeats_no_name(command, model):
    assert command("new", VILLAGE, "--people", 5000, "--out", "big.yaml").code == 0
    assert len(model.requests) <= 58
    assert "5,000 people" in command("check", "big.yaml").out


def test_with_no_description_no_model_is_opened(command, monkeypatch):
    monkeypatch.setattr(ModelChoice, "open", None)
    for name, more in {
        "a": (),
        "b": ("--people", 30),
        "c": ("--people", 30),
        "d": ("--people", 30, "--seed", 1),
    }.items():
        assert command("new", "--out", name, *more).code == command("check", name).code == 0
    assert Path("b").read_text() == Path("c").read_text() != Path("d").read_text()
    assert Path(re.search(r"\$schema=(.*)", Path("a").read_text())[1]).read_text("utf-8") == command("schema").out
    Path("a").write_text(re.sub(r"# (events:|  - \{at)", r"\1", Path("a").read_text()))
    assert load_town("a").events


def test_nothing_is_overwritten(command, model):
    Path("town.schema.json").write_text("mine")
    before = Path("town.yaml").read_text()
    assert "already exists" in command("new", VILLAGE, "--out", "town.yaml").err
    assert not model.requests and command("new", "--out", "other.yaml").code == 0
    assert (Path("town.yaml").read_text(), Path("town.schema.json").read_text()) == (before, "mine")


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["a city of 9,000"], "limit is 5,000"),
        (["--people", 5001], "5000"),
        ([" "], "Describe"),
        (["x" * 2001], "Describe"),
        (["--out", "nowhere/a.yaml"], "no folder"),
    ],
)
def test_bad_input(command, model, words, hint):
    done = command("new", "--out", "a.yaml", *words)
    assert done.code == 2 and hint in done.err and not model.requests


def test_a_useless_model_makes_no_file(command, model):
    async def complete(request):
        return Completion("Sorry.")

    model.complete = complete
    assert command("new", VILLAGE, "--out", "a.yaml").code == 3
    assert not Path("a.yaml").exists()


def test_a_remote_model_within_a_budget(command, server):
    options = server.options("openai:mock")
    assert command("new", VILLAGE, "--out", "a.yaml", *options, "--max-calls", 5).code == 3
    assert command("new", VILLAGE, "--out", "a.yaml", *options).code == 0
    assert len(load_town("a.yaml").people) == 12
