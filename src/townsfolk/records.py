"""A record is one fact about one moment. State changes only by applying records, live and on load alike."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import TypeAdapter


class Plain:
    """A dataclass that turns into plain JSON data and back."""

    def dump(self) -> dict[str, Any]:
        data: dict[str, Any] = self._adapter().dump_python(self, mode="json")
        return data

    @classmethod
    def load(cls, data: dict[str, Any]) -> Self:
        value: Self = cls._adapter().validate_python(data)
        return value

    @classmethod
    def read(cls, json: str) -> Self:
        value: Self = cls._adapter().validate_json(json)
        return value

    @classmethod
    @cache
    def _adapter(cls) -> TypeAdapter[Any]:
        return TypeAdapter(cls)


@dataclass(frozen=True)
class Record(Plain):
    """The names of subclasses and of their fields are the run file's format."""

    kinds: ClassVar[dict[str, type["Record"]]] = {}
    stored_as: ClassVar[str]

    time: datetime
    person: str

    def __init_subclass__(cls) -> None:
        cls.stored_as = cls.__name__.removesuffix("Record")
        Record.kinds[cls.stored_as] = cls
