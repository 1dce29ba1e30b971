"""From a model's published files to a folder that an engine loads in seconds."""

import hashlib
import shutil
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from townsfolk.errors import BadInput
from townsfolk.models.interface import ENGINES, LLAMA_CPP
from townsfolk.models.local import cache, machine
from townsfolk.models.local.cache import LABEL, Label
from townsfolk.models.local.engines.choice import usable_engines

_SETTINGS = ["config.json", "generation_config.json", "tokenizer.json", "tokenizer_config.json", "*.jinja"]
_EMBEDDER = ["tokenizer.json", "config.json", "sentence_bert_config.json", "[0-9]_*/config.json"]
_ONNX = ["onnx/model.onnx", "model.onnx"]
_CREDITS = ["README.md", "LICENSE*", "NOTICE*"]
_SHRINKS_TO = 0.54  # of the size of 16-bit weights


def prepared_model(source: str, engine: str | None = None) -> tuple[Path, Label]:
    """What an engine loads for `source`, which is a hub id, a folder or a GGUF file."""
    path = Path(source).expanduser()
    if source.lower().endswith(".gguf") and not path.is_dir():
        return _gguf(path, engine)
    engines, on_disk = usable_engines(engine), path.is_dir()
    if on_disk and (folder := _prepared_within(path := path.resolve(), engines)):
        return folder, Label.read(folder)
    revision = _stamp(file for kind in ("*.safetensors", *_SETTINGS) for file in path.glob(kind)) if on_disk else ""
    keys = {each: cache.key_of(f"{path.name}-{revision}" if on_disk else source, each) for each in engines}
    engine = next((each for each in engines if cache.holds(keys[each])), engines[0])  # no download if one is ready

    def make(to: Path) -> None:
        from townsfolk.models.local.convert.checkpoint import Checkpoint
        from townsfolk.models.local.convert.hub import Repository

        repository, check = Repository(source, cache.downloads(to)), partial(_check_room, source, to)
        folder = path if on_disk else repository.download(_SETTINGS)
        checkpoint = Checkpoint(folder, source)  # refuses what cannot run before the weights are fetched
        if on_disk:
            check(sum(file.stat().st_size for file in path.glob("model*.safetensors")), 0)
        else:
            repository.download(["model*.safetensors", *_CREDITS], check)
        checkpoint.convert(to, keys[engine], revision or folder.name, engine)
        _credit(folder, source, on_disk, "The weights were rounded to 8 bits.", to)

    folder = cache.find(keys[engine], make)
    return folder, Label.read(folder)


def prepared_embedder(source: str) -> tuple[str, Path]:
    """The name that a run keeps for `source`, which is a hub id, a folder or such a name, and its prepared folder."""
    path = Path(source).expanduser()
    name = _fingerprinted(path) if path.is_dir() else source

    def make(to: Path) -> None:
        from townsfolk.models.local.convert.encoder import Encoder
        from townsfolk.models.local.convert.hub import Repository

        folder = path
        if not path.is_dir():
            repository = Repository(source, cache.downloads(to))
            folder = repository.download(_EMBEDDER)
            if is_bert := Encoder(folder, source).is_bert:  # refuses what cannot run before the weights are fetched
                repository.download(["model.safetensors", "config.json", *_CREDITS])
            if not (is_bert and (folder / "model.safetensors").exists()):
                repository.download([*_ONNX, "tokenizer.json", *_CREDITS])
        _credit(folder, source, path.is_dir(), Encoder(folder, source).convert(to), to)
        Label(cache.key_of(name), folder.name).write(to)

    return name, cache.find(cache.key_of(name), make)


def _gguf(file: Path, engine: str | None) -> tuple[Path, Label]:
    if not file.is_file():
        raise BadInput(f"There is no file {file}.")
    if engine in ENGINES and engine != LLAMA_CPP:
        raise BadInput(f"A GGUF file runs on {LLAMA_CPP}. Leave out --engine.")
    usable_engines(engine or LLAMA_CPP)
    return file.absolute(), Label("", f"{_stamp([file])}-gguf", engine=LLAMA_CPP)


def _check_room(name: str, to: Path, published: int, to_download: int) -> None:
    machine.check_memory(name, published * _SHRINKS_TO)
    machine.check_disk(name, to.parent, to_download + published * _SHRINKS_TO)


def _stamp(files: Iterable[Path]) -> str:
    stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in sorted(files)]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]


def _fingerprinted(folder: Path) -> str:
    """A name from what an embedder's folder holds, so that it is the same on any machine and tells of no path."""
    digest = hashlib.sha256()
    for path in (file for kind in (*_EMBEDDER, "model.safetensors", *_ONNX) for file in sorted(folder.glob(kind))):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return f"folder@{digest.hexdigest()[:12]}"


def _prepared_within(path: Path, engines: list[str]) -> Path | None:
    """`path` itself if it is a prepared model, or the one model that it holds for the best of these engines."""
    labels = {file.parent: Label.read(file.parent) for file in (*path.glob(LABEL), *path.glob(f"[!.]*/{LABEL}"))}
    models = {folder: label.engine for folder, label in sorted(labels.items()) if label.chat_template}
    for engine in engines:
        if len(folders := [folder for folder in models if models[folder] == engine]) > 1:
            raise BadInput(f"{path} holds several models. Name one of: {', '.join(map(str, folders))}")
        if folders:
            return folders[0]
    if models:
        raise BadInput(f"{path} was prepared for another engine. Prepare it with --engine {engines[0]}.")
    return None


def _credit(folder: Path, source: str, on_disk: bool, changes: str, to: Path) -> None:
    """Carry the makers' model card and licence along with their work."""
    for file in (file for pattern in _CREDITS for file in folder.glob(pattern) if file.is_file()):
        shutil.copyfile(file, to / file.name)
    origin = f"the folder {folder.resolve().name}" if on_disk else f"https://huggingface.co/{source}"
    credit = (
        f"These files come from {origin}.\n{changes}\n"
        "They remain under their makers' licence, which the model card (README.md) names.\n"
        "The Apache-2.0 licence of the default models: https://www.apache.org/licenses/LICENSE-2.0\n"
    )
    (to / "CREDIT.txt").write_text(credit, encoding="utf-8")
