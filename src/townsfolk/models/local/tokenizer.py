"""A `tokenizer.json`. The library changed its interface at 1.0, and `transformers` still needs the older one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tokenizers


class JsonTokenizer:
    def __init__(self, folder: Path, most_tokens: int | None = None) -> None:
        library: Any = tokenizers
        self._loaded = loaded = library.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._is_old = not hasattr(loaded, "compile")
        if self._is_old:
            loaded.no_padding()
            loaded.enable_truncation(most_tokens) if most_tokens else loaded.no_truncation()
        else:
            loaded.padding, loaded.truncation = None, most_tokens and library.Truncation(max_length=most_tokens)
            self._loaded = loaded.compile()

    def encode(self, text: str, special: bool = False, whole: bool = False) -> list[int]:
        """A `whole` text gets the tokens that mark its start and its end."""
        if self._is_old:
            self._loaded.encode_special_tokens = not special
            return list(self._loaded.encode(text, add_special_tokens=whole).ids)
        return list(self._loaded.encode(text, add_special_tokens=whole, encode_special_tokens=not special).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        """Less any last character whose bytes are not all there yet."""
        return str(self._loaded.decode(tokens)).rstrip("\ufffd")
