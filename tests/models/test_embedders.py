"""Choosing an embedder, and a run's keeping to it."""

import json
import shutil
from concurrent.futures import wait
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file
from scripted import ScriptedModel

from townsfolk.cli.choosing import ModelChoice
from townsfolk.errors import BadInput
from townsfolk.mind.memory.embeddings import Embeddings
from townsfolk.models.catalog import open_embedder, reopen_embedder
from townsfolk.models.local import cache
from townsfolk.models.local.embedder import ENGLISH, MULTILINGUAL
from townsfolk.store.runfile import RunFile

SIZE = 8
SAME = ("--model", "scripted")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A BERT of no layers that knows two words, on a machine with no other embedder and no hub."""
    monkeypatch.setattr(cache, "root", lambda: tmp_path / "cache")
    monkeypatch.delenv("TOWNSFOLK_MODELS", raising=False)
    monkeypatch.setattr(
        "townsfolk.models.local.convert.hub.Repository", lambda *_, **__: pytest.fail("it went to the hub")
    )
    (folder := tmp_path / "tiny").mkdir()
    chance = np.random.default_rng(0)
    rows = {"word": 4, "position": 16, "token_type": 2}
    weights = {f"embeddings.{k}_embeddings.weight": chance.standard_normal((n, SIZE), "f") for k, n in rows.items()}
    weights |= {"embeddings.LayerNorm.weight": np.ones(SIZE, "f"), "embeddings.LayerNorm.bias": np.zeros(SIZE, "f")}
    save_file(weights, folder / "model.safetensors")
    config = {"model_type": "bert", "num_hidden_layers": 0, "layer_norm_eps": 1e-12, "max_position_embeddings": 16}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {"type": "BertProcessing", "cls": ["#", 1], "sep": ["#", 1]},
        "model": {
            "type": "WordPiece",
            "vocab": {"?": 0, "#": 1, "maps": 2, "law": 3},
            "unk_token": "?",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
        },
    }
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


@pytest.fixture
def for_real(command, monkeypatch):
    monkeypatch.setattr("townsfolk.models.catalog.open_embedder", open_embedder)
    monkeypatch.setattr(ModelChoice, "open", lambda _: ScriptedModel())
    return command


def pool(folder, mode):
    (folder / "1_Pooling").mkdir(exist_ok=True)
    (folder / "1_Pooling/config.json").write_text(json.dumps({f"pooling_mode_{mode}": True}))


@pytest.mark.parametrize(
    ("language", "name"),
    [(None, ENGLISH), ("british english", ENGLISH), ("en-GB", ENGLISH), ("日本語", MULTILINGUAL)],
)
def test_the_default_fits_the_language(language, name):
    assert open_embedder(language=language).name == name == reopen_embedder(name).name


def test_safetensors_give_the_vectors_of_the_same_model_in_onnx():
    texts = ["The exam is on Friday.", "", "word " * 5000]
    converted = open_embedder("sentence-transformers/all-MiniLM-L6-v2").embed(texts)
    assert converted == pytest.approx(open_embedder().embed(texts), abs=1e-3)


def test_the_multilingual_one_knows_a_meaning_in_other_scripts():
    texts = ["The exam is on Friday", "試験は金曜日です", "สอบวันศุกร์", "猫が台所で寝ている"]
    exam, *same, other = open_embedder(language="Japanese").embed(texts)
    assert min(same @ exam) > 0.7 and other @ exam < 0.3


def test_vectors_made_ahead_are_the_same_and_only_those_asked_for_are_kept(monkeypatch):
    monkeypatch.setattr("townsfolk.models.local.embedder.BACKLOG", 8)
    monkeypatch.setattr("townsfolk.models.local.embedder.UNCLAIMED", 4)
    texts = [f"Ada bakes {number} loaves" for number in range(30)]
    plain, ahead = Embeddings(open_embedder()), Embeddings(open_embedder())
    for text in texts:
        ahead.expect(text)
    wait(expected := ahead.embedder._ahead.values())
    assert len(expected) == 4
    assert np.array_equal(ahead.of(texts[:20]), plain.of(texts[:20])) and ahead.take_new() == plain.take_new()


def test_a_folder_is_known_by_what_it_holds(folder, tmp_path):
    mean = open_embedder(str(folder))
    assert open_embedder(str(shutil.copytree(folder, tmp_path / "copy"))).name == mean.name
    pool(folder, "cls_token")
    first = open_embedder(str(folder))
    assert first.name != mean.name
    assert np.array_equal(*first.embed(["maps", "law " * 99])) and not np.array_equal(*mean.embed(["maps", "law"]))


@pytest.mark.parametrize(("flag", "mode"), [("mean_tokens", "mean"), ("cls_token", "cls"), ("cls_token", ["cls"])])
def test_pooling_is_read_in_the_old_spelling_and_the_new(folder, flag, mode):
    pool(folder, flag)
    old = open_embedder(str(folder)).embed(["maps law"])
    (folder / "1_Pooling/config.json").write_text(json.dumps({"pooling_mode": mode, "include_prompt": True}))
    assert np.array_equal(open_embedder(str(folder)).embed(["maps law"]), old)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda folder: (folder / "tokenizer.json").unlink(), "no tokenizer.json"),
        (lambda folder: (folder / "config.json").write_text('{"model_type": "t5"}'), "no weights of a kind"),
        (lambda folder: (folder / "model.safetensors").write_text("half"), "missing or damaged"),
        (lambda folder: pool(folder, "lasttoken"), "not the mean"),
    ],
)
def test_what_cannot_run_is_refused(folder, spoil, message):
    spoil(folder)
    with pytest.raises(BadInput, match=message):
        open_embedder(str(folder))


def test_a_run_keeps_to_its_embedder_but_cannot_have_one_fetched(folder, for_real, tmp_path):
    assert for_real("run", "town.yaml", "--out", "a.run", "--for", "10m", "--embedder", folder).code == 0
    assert for_real("resume", "a.run", "--for", "10m", *SAME).code == 0
    with RunFile(Path("a.run")) as run:
        assert {len(vector) for vector in run.vectors().values()} == {2 * SIZE}

    shutil.rmtree(tmp_path / "cache")
    refused = for_real("ask", "a.run", "Ines", "Any news?", *SAME)
    assert refused.code == 2 and "models prepare --embedder" in refused.err
    assert for_real("verify", "a.run").code == 0
    assert for_real("models", "prepare", "--embedder", folder, "--model", "ollama:any").code == 0
    assert for_real("ask", "a.run", "Ines", "Any news?", *SAME).code == 0
    assert reopen_embedder("someone/anything").name == ENGLISH


def test_a_wrong_embedder_leaves_no_run_file(folder, for_real):
    assert for_real("run", "town.yaml", "--out", "a.run", "--for", "1h", "--embedder", " ").code == 2
    assert not Path("a.run").exists()
