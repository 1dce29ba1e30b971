"""Models by name. Engines are imported only when one is opened."""

from pathlib import Path

from townsfolk.errors import BadInput
from townsfolk.mind.meaning import Embedder
from townsfolk.models.interface import LanguageModel
from townsfolk.models.local import shelf
from townsfolk.models.local.embedder import MiniLM

DEFAULT_MODEL = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct"


def open_model(spec: str | None = None) -> LanguageModel:
    """The model that `spec` names, downloaded and prepared first if need be."""
    source = _source(spec)
    from townsfolk.models.local.model import LocalModel
    from townsfolk.models.local.preparing import prepared_model

    return LocalModel(*prepared_model(source))


def open_embedder() -> Embedder:
    return MiniLM()


def prepare(spec: str | None = None, to: Path | None = None) -> Path:
    """Get a model and the embedder ready for use offline. Returns the folder that holds both."""
    source = _source(spec)
    from townsfolk.models.local.preparing import prepared_embedder, prepared_model

    to = (to or shelf.cache()).expanduser()
    shelf.check_writable(to)
    for folder in (prepared_model(source)[1], prepared_embedder()):
        shelf.copy(folder, to)
    return to


def _source(spec: str | None) -> str:
    provider, _, source = (DEFAULT_MODEL if spec is None else spec).partition(":")
    if provider != "local" or not source:
        raise BadInput(f"Unknown model {spec!r}. Name one as local:HUB_ID or local:FOLDER.")
    return source
