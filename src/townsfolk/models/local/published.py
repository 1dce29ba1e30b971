"""A model's folder as its makers publish it."""

import json
from pathlib import Path
from typing import Any

from townsfolk.errors import BadInput


class Published:
    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        self._config = self._read("config.json")

    def _read(self, name: str) -> dict[str, Any]:
        try:
            return dict(json.loads((self._folder / name).read_text(encoding="utf-8")))
        except FileNotFoundError:
            return {}
        except (ValueError, TypeError) as error:
            raise BadInput(f"{name} of {self._name} is not a JSON object: {error}") from error
