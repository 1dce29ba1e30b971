"""The files that a user writes, and those that a town file names."""

from pathlib import Path

from pydantic import ValidationInfo

from townsfolk.errors import BadInput

MAX_BYTES = 20_000_000


def read_text(path: Path, shown: str) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise BadInput(f"{shown} is over the limit of {MAX_BYTES // 10**6} MB.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise BadInput(f"Cannot read {shown}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{shown}, line {line}: Not UTF-8 text. Save the file as UTF-8.") from None


def side_file(value: object, info: ValidationInfo, advice: str) -> Path:
    """A file that a town file names. A town from anywhere else, such as a stranger's run file, can name none."""
    if isinstance(value, Path):
        return value
    if not isinstance(value, str) or "folder" not in (info.context or {}):
        raise ValueError(advice)
    return Path((info.context or {})["folder"], value.strip().replace("\\", "/"))
