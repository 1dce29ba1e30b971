"""The names of a town's people, in which to find whom a user means."""

from collections.abc import Sequence

from townsfolk.errors import BadInput
from townsfolk.world.names import Names, fold


class PersonNames:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = Names("person", names)
        self._namesakes: dict[str, list[str]] = {}
        for name in names:
            self._namesakes.setdefault(fold(name.split()[0]), []).append(name)

    def get(self, typed: str) -> str | None:
        """A person by their full name, or by a first name that only they have."""
        namesakes = self._namesakes.get(fold(typed), [])
        if len(namesakes) > 1 and not self._names.get(typed):
            raise BadInput(f"'{typed}' could be {' or '.join(namesakes[:5])}. Give the full name.")
        return self._names.get(typed) or next(iter(namesakes), None)

    def find(self, typed: str) -> str:
        return self.get(typed) or self._names.find(typed)
