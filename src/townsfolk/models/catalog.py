"""Models by name. Engines and SDKs are imported only when one is opened."""

import re
from pathlib import Path

from townsfolk.errors import BadInput
from townsfolk.mind.memory.embeddings import Embedder
from townsfolk.models.budget import Budget, BudgetedModel, Price
from townsfolk.models.interface import LanguageModel
from townsfolk.models.local import shelf
from townsfolk.models.local.embedder import ENGLISH, MULTILINGUAL, LocalEmbedder
from townsfolk.models.remote.endpoint import PROVIDERS, Endpoint
from townsfolk.text.terms import is_english

DEFAULT_MODEL = "local:HuggingFaceTB/SmolLM3-3B"
LIGHT_MODEL = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct"
TIMEOUT = 60.0  # seconds, for a remote call's first try


def open_model(
    spec: str | None = None,
    base_url: str | None = None,
    budget: Budget | None = None,
    timeout: float | None = None,
    price: Price | None = None,
) -> LanguageModel:
    """The model that `spec` names. A local one is downloaded and prepared first, if need be."""
    provider, name = split_model(spec)
    if provider != "local":
        endpoint = Endpoint.of(provider, name, base_url)
        from townsfolk.models.remote.model import RemoteModel

        return RemoteModel(endpoint, budget or Budget(), timeout or TIMEOUT, price)
    if base_url is not None or price is not None:
        raise BadInput("--base-url and --price are for a remote model. Name one, as in --model openai:NAME.")
    from townsfolk.models.local import runtime  # noqa: F401  # if it cannot load, the model's files are not to blame
    from townsfolk.models.local.model import LocalModel
    from townsfolk.models.local.preparing import prepared_model

    model = LocalModel(*prepared_model(name))
    return BudgetedModel(model, budget) if budget else model


def open_embedder(name: str | None = None, language: str | None = None) -> Embedder:
    """The embedder at a hub id or in a folder. With no name, the one that fits `language`."""
    if name is None:
        name = ENGLISH if language is None or is_english(language) else MULTILINGUAL
    if name in (ENGLISH, MULTILINGUAL):  # sure to work, so these can wait until they are needed
        return LocalEmbedder(name)
    return LocalEmbedder(_prepared_embedder(name)[0])


def reopen_embedder(name: str) -> Embedder:
    """The embedder that a saved file names. A file may come from anyone, so only our own two are fetched for it.

    Any other must have been prepared on this machine; failing that this gives the default, which a run will refuse.
    """
    at_hand = re.fullmatch(r"\w[\w@./-]{0,200}", name) and shelf.holds(shelf.key_of(name))
    return LocalEmbedder(name) if name != ENGLISH and (at_hand or name == MULTILINGUAL) else open_embedder()


def prepare(spec: str | None = None, to: Path | None = None, embedder: str | None = None) -> Path:
    """Get the embedder ready for use offline, and the model if it is local. Returns the folder that holds them."""
    provider, name = split_model(spec)
    from townsfolk.models.local.preparing import prepared_model

    to = (to or shelf.cache()).expanduser()
    shelf.check_writable(to)
    shelf.copy(_prepared_embedder(ENGLISH if embedder is None else embedder)[1], to)
    if provider == "local":
        shelf.copy(prepared_model(name)[1], to)
    return to


def _prepared_embedder(name: str) -> tuple[str, Path]:
    from townsfolk.models.local.preparing import prepared_embedder

    source = name.strip().removeprefix("local:")
    if not source or "://" in source:  # not repeated back, since it may hold a key
        raise BadInput(f"Name the embedder by its folder or its hub id, as in {MULTILINGUAL}.")
    return prepared_embedder(source)


def is_embedded(name: str) -> bool:
    """Whether this is one of our own two models, which alone are opened on a run file's word."""
    return name in (DEFAULT_MODEL, LIGHT_MODEL)


def name_of(spec: str | None) -> str:
    """What a run records as the name of this model."""
    provider, name = split_model(spec)
    if provider != "local":
        return f"{provider}:{name}"
    from townsfolk.models.local.preparing import prepared_model

    return prepared_model(name)[0]


def split_model(spec: str | None) -> tuple[str, str]:
    provider, _, name = (DEFAULT_MODEL if spec is None else spec).partition(":")
    provider = "gemini" if provider == "google" else provider
    if "://" in f":{name}":  # not repeated back, since it may hold a key
        raise BadInput("--model takes a name, as in openai:NAME. An address goes in --base-url.")
    if provider not in ("local", *PROVIDERS) or not name.strip():
        raise BadInput(
            f"Unknown model {spec!r}. Name one as local:HUB_ID, local:FOLDER, "
            f"or PROVIDER:NAME with one of {', '.join(PROVIDERS)}."
        )
    return provider, name
