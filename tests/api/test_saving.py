"""Saved minds. format-1.minds.xz was made by the first release that could save one: never make it again."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from acting import AT, Actor, mind, on, texts
from scripted import WordEmbedder, arranged, at, shown

from townsfolk import BadInput, Mind, Settings
from townsfolk.mind.memory.stream import Judged
from townsfolk.mind.records import Settled
from townsfolk.mind.thought import Outdated, thought_of

pytestmark = pytest.mark.anyio
WALK = on("Long Meadow tomorrow", arranged("a walk", "tomorrow", "5 pm", place="Long Meadow"))


def load(path, **more):
    return Mind.load(path, **{"model": Actor(), "embedder": WordEmbedder(), **more})


async def lived():
    """A mind with a record of every kind, and thoughts still pending."""
    model = Actor("notable", line="Come to Long Meadow tomorrow at 5 pm. Bring a hat.", arrangement=WALK)
    ines = mind(model=model, age=34, traits="friendly", work="Kettle Cafe", settings=Settings(talk_length=4), seed=3)
    ines.know("Long Meadow", kind="park", hours="08:00-20:00", rooms={"lawn": ["bench"]})
    await ines.observe("Tomas has an exam on Friday", at=AT)
    await ines.converse(mind("Tomas Duarte", "Tomas studies law", model))
    await ines.reflect()
    await ines.doing()
    ines.cut_short(await ines.talk("Hello", speaker="Finn"), "Come to Long Meadow tomorrow at 5 pm.")
    await ines.talk("I am selling my old boat.", speaker="Finn")
    return ines


async def test_a_loaded_mind_goes_on_as_the_saved_one_does(tmp_path):
    (ines := await lived()).save(tmp_path / "ines.minds")
    again = load(tmp_path / "ines.minds", model=Actor("notable", arrangement=WALK))
    assert again.inner.pending == ines.inner.pending != {}
    assert again.memories == ines.memories and again.solo.records == ines.solo.records
    assert await again.plan() == await ines.plan()
    assert again.recall("exam", at=at("12:00")) == ines.recall("exam", at=at("12:00"))


@pytest.fixture
def format_1(tmp_path):
    packed = Path(__file__).with_name("format-1.minds.xz").read_bytes()
    (path := tmp_path / "ines.minds").write_bytes(lzma.decompress(packed))
    return path


async def test_pending_thoughts_of_changed_kinds_settle_as_stale_and_the_mind_goes_on(format_1):
    ines = load(format_1, model=(model := Actor()))
    outdated = [asked for asked in ines.inner.pending.values() if isinstance(thought_of(asked), Outdated)]
    secret, before = set(ines.inner.stream.secret), ines.memories
    assert outdated and (await ines.talk("Any news?", speaker="Mara")).text
    await ines.muse()
    outcomes = {record.thought: record.outcome for record in ines.solo.records if isinstance(record, Settled)}
    assert {outcomes[asked.id] for asked in outdated} == {"stale"} and not ines.inner.pending
    assert not {asked.prompt for asked in outdated} & {request.prompt for request in model.requests}
    assert secret <= ines.inner.stream.secret and texts(ines.memories)[: len(before)] == texts(before)
    ines.save(format_1)
    assert load(format_1).memories == ines.memories and load(format_1).inner.settings.allowance == 1


async def test_a_stored_mind_still_knows_what_a_player_told_it_and_tells_no_other(format_1):
    ines = load(format_1, model=(model := Actor()))
    await ines.talk("What am I selling? My old what?", at=at("09:00", day=3), speaker="Finn", remember=False)
    assert "boat" in shown(model.asked("line")[-1])
    await ines.talk("What is Finn selling? His old what?", at=at("09:00", day=3), speaker="Mara", remember=False)
    await ines.interview("What is Finn selling? His old what?", at=at("09:00", day=3))
    assert "boat" not in shown(model.asked("line")[-1]) + shown(model.asked("interview")[-1])


def test_a_confidence_of_which_only_the_gist_was_judged_keeps_its_words_secret():
    (ines := mind()).remember("dawn", at=AT)
    now, inner = at("09:00"), ines.inner
    line = inner.remember(now, "conversation", 'Finn said to Ines: "I am ill."', line=1, company=["Finn"])
    gist = inner.remember(now, "conversation", "Finn said that Finn is ill", sources=[line.id], company=["Finn"])
    insight = inner.remember(now, "reflection", "Finn is unwell", sources=[line.id])
    inner.write(Judged(now, inner.name, gist.id, "private"))
    assert inner.stream.secret == {line.id, gist.id, insight.id} and inner.stream.may_tell(line.id, ["Finn"])


async def test_the_kept_file_of_format_1_opens_whole(format_1):
    ines = load(format_1)
    with closing(sqlite3.connect(format_1)) as db:
        assert (len(ines.memories),) == db.execute("SELECT count(*) FROM records WHERE kind = 'Memory'").fetchone()
    assert (ines.name, ines.inner.age, ines.inner.settings.talk_length) == ("Ines Duarte", 34, 4)
    assert "exam" in ines.recall("When is the exam?")[0].text and ines.inner.pending
    assert sum("Bring a hat" in text for text in texts(ines.memories) if "to Finn" in text) == 1
    assert (await ines.doing(at=at("12:00"))).place == "Kettle Cafe"
    await ines.muse()


async def test_a_saved_mind_has_its_calls_but_not_the_words_that_leave_no_trace(tmp_path, command):
    ines = mind(model=(model := Actor()))
    await ines.observe("The fair opens tomorrow", at=AT)
    await ines.talk("Good morning")
    model.words["line"] = "A xylophone, you say."
    await ines.talk("The password is xylophone", scene=["A xylophone"], outcomes=["xylophone", "no"], remember=False)
    await ines.talk("Hello", speaker="Old xylophone", remember=False)
    await ines.interview("Do you play the xylophone?")
    ines.save(path := tmp_path / "ines.minds")
    load(path).save(path)
    figures = json.loads(command("stats", path, "--json").out)
    assert (figures["calls"], figures["memories"]) == (len(model.requests), len(ines.memories))
    assert "Minds: 1" in command("stats", path).out and command("export", path, "--to", "out").code == 0
    calls = [json.loads(line) for line in (tmp_path / "out/calls.jsonl").read_text().splitlines()]
    assert len(calls) == len(model.requests) and {call["mind"] for call in calls} == {"Ines Duarte"}
    assert "Good morning" in str(calls) and b"xylophone" not in path.read_bytes()


def test_nothing_is_embedded_twice_unless_the_embedder_changes(tmp_path):
    class Counting(WordEmbedder):
        def embed(self, texts):
            seen.extend(texts)
            return super().embed(texts)

    ines, seen, other = mind(), [], Counting()
    ines.recall("a private question", at=AT)
    ines.save(path := tmp_path / "ines.minds")
    assert b"private question" not in path.read_bytes()
    load(path, embedder=Counting()).recall("cafe")
    other.name = "other"
    load(path, embedder=other).recall("cafe")
    assert sorted(seen) == ["Ines owns Kettle Cafe", "cafe", "cafe"]


def test_it_replaces_only_its_own_file_unless_told(tmp_path):
    (ines := mind()).save(path := tmp_path / "a.minds")
    ines.save(path)
    load(path).save(path)
    with pytest.raises(BadInput, match="already exists"):
        mind("Bo").save(path)
    mind("Bo").save(path, overwrite=True)
    assert load(path).name == "Bo" and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("PRAGMA user_version = 99", "newer townsfolk"),
        ("PRAGMA application_id = 0", "not a townsfolk"),
        ("CREATE VIEW more AS SELECT 1", "not as townsfolk made it"),
        ("DELETE FROM records WHERE number = 0", "damaged"),
        ("DELETE FROM records WHERE number = 3", "damaged"),
        ("UPDATE records SET data = '{}' WHERE kind = 'Memory'", "damaged"),
        ("UPDATE records SET data = json_set(data, '$.purpose', 'dream')", "Import it first"),
        (b"\x80\x04K\x01.", "not a townsfolk"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, damage, cause):
    (ines := mind()).remember("rain", at=AT)
    ines.save(path := tmp_path / "a.minds")
    if isinstance(damage, bytes):
        path.write_bytes(damage)
    else:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(damage)
    with pytest.raises(BadInput, match=cause):
        load(path)
