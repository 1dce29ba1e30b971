"""Loading a town, from a file or by a bundled town's name. Each mistake is told with its line."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from townsfolk.errors import BadInput
from townsfolk.towns.document import Document
from townsfolk.towns.schema import Town
from townsfolk.world.names import Names

MAX_BYTES = 20_000_000
MAX_MISTAKES = 20  # in one message

Model = TypeVar("Model", bound=BaseModel)

_BUNDLED = Path(__file__).with_name("bundled")
_PLAIN_WORDS = {
    "missing": "This is missing. Add it.",
    "model_type": "Expected keys with values here, like 'name: ...'.",
    "dict_type": "Expected keys with values here.",
    "list_type": "Expected a list here, with '- ' before each entry.",
    "string_type": "Expected text here. Put quotes around text that has ': ' in it.",
    "int_parsing": "Expected a whole number, like 34.",
    "too_short": "List at least one.",
    "too_long": "There are {actual_length:,} of these, and the limit is {max_length:,}.",
    "string_too_long": "This is longer than the limit of {max_length:,} characters.",
    "value_error": "{error}",
}


def bundled() -> list[str]:
    return sorted(path.stem for path in _BUNDLED.glob("*.yaml"))


def load_town(name_or_path: str) -> Town:
    return read_checked(name_or_path, Town)


def read_checked(name_or_path: str, model: type[Model]) -> Model:
    """A YAML file as a model, whose validators find the file's `folder` in their context."""
    document = Document(_read(name_or_path), name_or_path)
    if not isinstance(document.data, dict):
        raise BadInput(f"{name_or_path} is not a {model.__name__.lower()} file, which has keys like 'name: ...'.")
    try:
        return model.model_validate(document.data, context={"folder": Path(name_or_path).parent})
    except ValidationError as error:
        mistakes = error.errors()
    told = sorted((document.line(mistake["loc"]), _explain(mistake)) for mistake in mistakes[:MAX_MISTAKES])
    lines = [f"{name_or_path}, line {line}: {message}" for line, message in told]
    if untold := len(mistakes) - len(told):
        lines.append(f"... and {untold:,} more.")
    raise BadInput("\n".join(lines))


def _read(name_or_path: str) -> str:
    path, towns = Path(name_or_path), Names("bundled town", bundled())
    try:
        if not path.is_file() and (name := towns.get(name_or_path)):
            path = _BUNDLED / f"{name}.yaml"
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise BadInput(f"{name_or_path} is over the limit of {MAX_BYTES // 10**6} MB for a town file.")
        return content.decode("utf-8-sig")
    except FileNotFoundError:
        advice = towns.suggest(name_or_path)
        raise BadInput(f"There is no file or bundled town called '{name_or_path}'. {advice}") from None
    except OSError as error:
        raise BadInput(f"Cannot read {name_or_path}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{name_or_path}, line {line}: Not UTF-8 text. Save the file as UTF-8.") from None


def _explain(mistake: ErrorDetails) -> str:
    keys = ".".join(step for step in mistake["loc"] if isinstance(step, str) and step != "[key]")
    words = _PLAIN_WORDS.get(mistake["type"])
    return f"{keys}: {words.format_map(mistake.get('ctx', {})) if words else mistake['msg'] + '.'}"
