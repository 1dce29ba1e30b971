"""Models by name. Engines and SDKs are imported only when one is opened."""

import re
from pathlib import Path

from townsfolk.errors import BadInput
from townsfolk.mind.memory.embeddings import Embedder
from townsfolk.mind.settings import Settings
from townsfolk.models.budget import Budget, BudgetedModel, Price
from townsfolk.models.interface import REMOTE, LanguageModel
from townsfolk.models.local import cache
from townsfolk.models.local.embedder import ENGLISH, MULTILINGUAL, LocalEmbedder
from townsfolk.models.remote.endpoint import PROVIDERS, Endpoint
from townsfolk.text.terms import is_english

DEFAULT_MODEL = "local:HuggingFaceTB/SmolLM3-3B"
LIGHT_MODEL = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct"
TIMEOUT = 60.0  # seconds, for a remote call's first try
REMOTE_ALLOWANCE = 3


def open_model(
    spec: str | None = None,
    base_url: str | None = None,
    budget: Budget | None = None,
    timeout: float | None = None,
    price: Price | None = None,
    engine: str | None = None,
) -> LanguageModel:
    """The model that `spec` names. A local one is downloaded and prepared first, if need be.

    `engine` is "openvino" or "llama.cpp", for a local model. Left out, it is the best that this machine can run.
    """
    provider, name = _split_for(spec, engine)
    if provider != "local":
        endpoint = Endpoint.of(provider, name, base_url)
        from townsfolk.models.remote.model import RemoteModel

        return RemoteModel(endpoint, budget or Budget(), timeout or TIMEOUT, price)
    if base_url is not None or price is not None:
        raise BadInput("--base-url and --price are for a remote model. Name one, as in --model openai:NAME.")
    from townsfolk.models.local.convert.prepare import prepared_model
    from townsfolk.models.local.model import LocalModel

    model = LocalModel(name_of(spec), *prepared_model(name, engine))
    return BudgetedModel(model, budget) if budget else model


def settings_for(model: LanguageModel | str | None, given: Settings | None = None) -> Settings:
    """The settings of something new. Unless they give an allowance, a model behind a server gets a larger one."""
    settings, model = given or Settings(), model or DEFAULT_MODEL
    remote = not model.startswith("local:") if isinstance(model, str) else model.revision == REMOTE
    if remote and "allowance" not in settings.model_fields_set:
        return settings.model_copy(update={"allowance": REMOTE_ALLOWANCE})
    return settings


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
    at_hand = re.fullmatch(r"\w[\w@./-]{0,200}", name) and cache.holds(cache.key_of(name))
    return LocalEmbedder(name) if name != ENGLISH and (at_hand or name == MULTILINGUAL) else open_embedder()


def prepare(
    spec: str | None = None, to: Path | None = None, embedder: str | None = None, engine: str | None = None
) -> Path:
    """Get the embedder ready for use offline, and the model if it is local. Returns the folder that holds them."""
    provider, name = _split_for(spec, engine)
    from townsfolk.models.local.convert.prepare import prepared_model

    to = (to or cache.root()).expanduser()
    cache.check_writable(to)
    if provider == "local" and (path := prepared_model(name, engine)[0]).is_dir():  # a GGUF file is ready as it is
        cache.copy(path, to)
    cache.copy(_prepared_embedder(ENGLISH if embedder is None else embedder)[1], to)
    return to


def _prepared_embedder(name: str) -> tuple[str, Path]:
    from townsfolk.models.local.convert.prepare import prepared_embedder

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
    on_disk = provider == "local" and (path := Path(name).expanduser()).exists()
    return f"{provider}:{path.resolve() if on_disk else name}"


def _split_for(spec: str | None, engine: str | None) -> tuple[str, str]:
    provider, name = split_model(spec)
    if engine is not None and provider != "local":
        raise BadInput(f"--engine is for a local model, and {provider}:{name} is a remote one.")
    return provider, name


def split_model(spec: str | None) -> tuple[str, str]:
    provider, _, name = (DEFAULT_MODEL if spec is None else spec).partition(":")
    provider = "gemini" if provider == "google" else provider
    if "://" in f":{name}":  # not repeated back, since it may hold a key
        raise BadInput("--model takes a name, as in openai:NAME. An address goes in --base-url.")
    if provider not in ("local", *PROVIDERS) or not name.strip():
        raise BadInput(
            f"Unknown model {spec!r}. Name one as local:HUB_ID, local:FOLDER, local:FILE.gguf, "
            f"or PROVIDER:NAME with one of {', '.join(PROVIDERS)}."
        )
    return provider, name
