"""Where a remote model is, and the key to it. Both come from the user alone, and neither is ever saved."""

import os
from base64 import b64encode
from dataclasses import dataclass, field
from typing import NamedTuple, Self
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from townsfolk.errors import BadInput


class Provider(NamedTuple):
    url: str
    keys: tuple[str, ...]  # the environment variables that may hold its key


PROVIDERS = {
    "openai": Provider("https://api.openai.com/v1", ("OPENAI_API_KEY",)),
    "anthropic": Provider("https://api.anthropic.com", ("ANTHROPIC_API_KEY",)),
    "gemini": Provider("https://generativelanguage.googleapis.com", ("GEMINI_API_KEY", "GOOGLE_API_KEY")),
    "openrouter": Provider("https://openrouter.ai/api/v1", ("OPENROUTER_API_KEY",)),
    "ollama": Provider("http://localhost:11434/v1", ("OLLAMA_API_KEY",)),
}


@dataclass(frozen=True)
class Endpoint:
    provider: str
    model: str
    address: SplitResult = field(repr=False)  # it may hold a password or a key
    key: str = field(repr=False)

    @classmethod
    def of(cls, provider: str, model: str, base_url: str | None) -> Self:
        usual, variable = PROVIDERS[provider], f"{provider.upper()}_BASE_URL"
        if base_url is None:
            address = _address(os.environ.get(variable) or usual.url, variable)
        else:
            address = _address(base_url, "--base-url")
        if provider == "ollama" and not address.path.strip("/"):
            address = address._replace(path="/v1")
        key = next(filter(None, (os.environ.get(name, "").strip() for name in usual.keys)), "")
        if not (key.isascii() and key.isprintable()):
            raise BadInput(f"{usual.keys[0]} has characters that no key has. Copy the key again.")
        endpoint = cls(provider, model, address, key)
        if endpoint.official and not key and provider != "ollama":
            raise BadInput(f"{endpoint.name} needs a key. Set {usual.keys[0]}, or name your server with --base-url.")
        return endpoint

    @property
    def name(self) -> str:
        return f"{self.provider}:{self.model}"

    @property
    def host(self) -> str:
        """The only part of the address that is ever shown."""
        return self.address.netloc.rpartition("@")[2]

    @property
    def url(self) -> str:
        return f"{self.address.scheme}://{self.host}{self.address.path.rstrip('/').removesuffix('/chat/completions')}"

    @property
    def login(self) -> tuple[str, str] | None:
        user, password = unquote(self.address.username or ""), unquote(self.address.password or "")
        return (user, password) if user or password else None

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.address.query))

    @property
    def official(self) -> bool:
        return self.host == urlsplit(PROVIDERS[self.provider].url).netloc

    @property
    def on_this_machine(self) -> bool:
        return self.address.hostname in ("localhost", "127.0.0.1", "::1")

    @property
    def may_be_ollama(self) -> bool:
        return self.provider == "ollama" or self.address.port == 11434

    @property
    def proxied(self) -> bool:
        """Whether the environment names a proxy for this address."""
        named = getproxies().keys() & {"all", self.address.scheme}
        return bool(named) and not self.on_this_machine and not proxy_bypass(self.host)

    def redact(self, text: str) -> str:
        """A server's words without any secret that it was sent. A stand-in key such as `ollama` is no secret."""
        secrets = [self.key, *self.query.values(), *(pair.partition("=")[2] for pair in self.address.query.split("&"))]
        secrets += [part for part in self.address.path.split("/") if len(part) >= 12]
        if self.login:
            secrets += [*self.login, b64encode(":".join(self.login).encode()).decode()]
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= (12 if secret.isalpha() else 6):
                text = text.replace(secret, "[hidden]")
        return text


def _address(url: str, source: str) -> SplitResult:
    try:
        address = urlsplit(url.strip())
        if address.scheme in ("http", "https") and address.hostname and address.port != 0 and len(url.split()) == 1:
            return address
    except ValueError:
        pass
    raise BadInput(f"{source} is not a web address. Write it as http://localhost:8080/v1.")
