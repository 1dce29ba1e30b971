"""The files that a town file names."""

from pathlib import Path

from pydantic import ValidationInfo


def side_file(value: object, info: ValidationInfo, advice: str) -> Path:
    """A file that a town file names. A town from anywhere else, such as a stranger's run file, can name none."""
    if isinstance(value, Path):
        return value
    if not isinstance(value, str) or "folder" not in (info.context or {}):
        raise ValueError(advice)
    return Path((info.context or {})["folder"], value.strip().replace("\\", "/"))
