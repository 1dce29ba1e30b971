"""From a model's published files to a folder that the runtime loads in seconds."""

import hashlib
import shutil
from pathlib import Path

from townsfolk.errors import BadInput
from townsfolk.models.local import shelf
from townsfolk.models.local.shelf import LABEL, Label

_SETTINGS = ["config.json", "generation_config.json", "tokenizer.json", "tokenizer_config.json", "*.jinja"]
_EMBEDDER = ["tokenizer.json", "config.json", "sentence_bert_config.json", "[0-9]_*/config.json"]
_ONNX = ["onnx/model.onnx", "model.onnx"]
_CREDITS = ["README.md", "LICENSE*", "NOTICE*"]


def prepared_model(source: str) -> tuple[str, Path]:
    """A spec that reopens `source`, which is a hub id or a folder, and its prepared folder."""
    path = Path(source).expanduser()
    if not path.is_dir():
        return f"local:{source}", shelf.find(shelf.key_of(source), lambda to: _from_hub(source, to))
    path = path.resolve()
    return f"local:{path}", _prepared_within(path) or _from_folder(path)


def prepared_embedder(source: str) -> tuple[str, Path]:
    """The name that a run keeps for `source`, which is a hub id, a folder or such a name, and its prepared folder."""
    path = Path(source).expanduser()
    name = _fingerprinted(path) if path.is_dir() else source

    def make(to: Path) -> None:
        from townsfolk.models.local.encoder import Encoder

        if path.is_dir():
            folder, origin = path, f"the folder {path.resolve().name}"
        else:
            folder, origin = _embedder_from_hub(source), f"https://huggingface.co/{source}"
        _credit(folder, origin, Encoder(folder, source).convert(to), to)
        Label(shelf.key_of(name), folder.name).write(to)

    return name, shelf.find(shelf.key_of(name), make)


def _fingerprinted(folder: Path) -> str:
    """A name from what an embedder's folder holds, so that it is the same on any machine and tells of no path."""
    digest = hashlib.sha256()
    for path in (file for kind in (*_EMBEDDER, "model.safetensors", *_ONNX) for file in sorted(folder.glob(kind))):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return f"folder@{digest.hexdigest()[:12]}"


def _embedder_from_hub(repo: str) -> Path:
    from townsfolk.models.local.encoder import Encoder
    from townsfolk.models.local.hub import download

    source = download(repo, _EMBEDDER)
    if Encoder(source, repo).is_bert:  # refuses what cannot run before the weights are fetched
        download(repo, ["model.safetensors", "config.json", *_CREDITS], revision=source.name)
        if (source / "model.safetensors").exists():
            return source
    return download(repo, [*_ONNX, "tokenizer.json", *_CREDITS], revision=source.name)


def _prepared_within(path: Path) -> Path | None:
    """`path` itself if it is a prepared model, or the one model that it holds."""
    folders = [label.parent for label in (*path.glob(LABEL), *path.glob(f"[!.]*/{LABEL}"))]
    models = sorted(folder for folder in folders if Label.read(folder).chat_template)
    if len(models) > 1:
        raise BadInput(f"{path} holds several models. Name one of: {', '.join(map(str, models))}")
    return models[0] if models else None


def _from_hub(repo: str, to: Path) -> None:
    from townsfolk.models.local.checkpoint import Checkpoint
    from townsfolk.models.local.hub import download

    source = download(repo, _SETTINGS)
    checkpoint = Checkpoint(source, repo)  # refuses what cannot run before the weights are fetched
    download(repo, ["model*.safetensors", *_CREDITS], revision=source.name)
    checkpoint.convert(to, shelf.key_of(repo), source.name)
    _credit(source, f"https://huggingface.co/{repo}", "The weights were rounded to 8 bits.", to)


def _from_folder(source: Path) -> Path:
    files = sorted(file for kind in ("*.safetensors", *_SETTINGS) for file in source.glob(kind))
    stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    revision = hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]
    key = shelf.key_of(f"{source.name}-{revision}")

    def make(to: Path) -> None:
        from townsfolk.models.local.checkpoint import Checkpoint

        Checkpoint(source, str(source)).convert(to, key, revision)
        _credit(source, f"the folder {source.name}", "The weights were rounded to 8 bits.", to)

    return shelf.find(key, make)


def _credit(source: Path, origin: str, changes: str, to: Path) -> None:
    """Carry the makers' model card and licence along with their work."""
    for file in (file for pattern in _CREDITS for file in source.glob(pattern) if file.is_file()):
        shutil.copyfile(file, to / file.name)
    credit = (
        f"These files come from {origin}.\n{changes}\n"
        "They remain under their makers' licence, which the model card (README.md) names.\n"
        "The Apache-2.0 licence of the default models: https://www.apache.org/licenses/LICENSE-2.0\n"
    )
    (to / "CREDIT.txt").write_text(credit, encoding="utf-8")
