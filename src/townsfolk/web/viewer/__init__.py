"""The viewer: an HTTP API over a run file, and the page that shows it. docs/viewer-api.md is the contract."""

from pathlib import Path

PAGE = Path(__file__).with_name("static")
