"""An entry of a town file: keys in any letter case, and mistakes that say where they are."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from townsfolk.world.names import Names

Location = tuple[str | int, ...]  # keys and positions, from the top of the file


class Mistake(NamedTuple):
    location: Location
    message: str


def refuse(mistakes: Sequence[Mistake]) -> None:
    """Raise any mistakes as pydantic's own error, which keeps each one's location."""
    details = [
        InitErrorDetails(type="value_error", loc=location, input=None, ctx={"error": ValueError(message)})
        for location, message in mistakes
    ]
    if details:
        raise ValidationError.from_exception_data("town", details)


class Entry(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: object) -> object:
        """Spell the keys our way, and treat one with no value as left out."""
        if not isinstance(value, dict):
            return value
        keys = Names("key", (field.alias or name for name, field in cls.model_fields.items()))
        entry: dict[str, object] = {}
        mistakes = []
        for typed, item in value.items():
            if key := keys.get(str(typed)):
                entry[key] = item
            else:
                advice = keys.suggest(str(typed))
                if item is None:
                    advice += " Inside {...}, put quotes around a value that has commas."
                mistakes.append(Mistake((typed,), f"Unknown key. {advice}"))
        refuse(mistakes)
        return {key: item for key, item in entry.items() if item is not None}
