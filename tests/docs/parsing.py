"""The commands that a test cannot run. Each is read by its real parser, or checked against the file that it acts on."""

import json
import re
import runpy
import sys
import tomllib
from argparse import ArgumentParser
from unittest.mock import patch

import pytest
from docs.pages import ROOT
from typer.main import get_command

from townsfolk.cli import app


def subcommand(command, words):
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    return command, words


def townsfolk(*words):
    command, rest = subcommand(get_command(app), words)
    command.make_context("townsfolk", list(rest))


def ray(*words):
    cli = pytest.importorskip("ray.scripts.scripts", reason="Ray has no build for Intel Macs").cli
    command, rest = subcommand(cli, words)
    command.make_context("ray", list(rest))


def python(*words):
    """A script is stopped as soon as it has read its arguments. One that has no parser takes none."""
    target, *rest = words[1:] if words[0] == "-m" else words
    path = ROOT / (target.replace(".", "/") if words[0] == "-m" else target)
    script = path / "__main__.py" if path.is_dir() else path.with_suffix(".py")
    if ".parse_args()" not in script.read_text("utf-8"):
        assert not rest
        return

    class Parsed(Exception):
        pass

    def parse_and_stop(parser, parse=ArgumentParser.parse_args):
        parse(parser, rest)
        raise Parsed

    first = ROOT if words[0] == "-m" else script.parent
    with (
        patch.object(ArgumentParser, "parse_args", parse_and_stop),
        patch.object(sys, "path", [str(first), *sys.path]),
        pytest.raises(Parsed),
    ):
        runpy.run_path(str(script), run_name="__main__")


def pip(verb, *words):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    wanted = {extra for group in re.findall(r"\[(.*?)\]", " ".join(words)) for extra in group.split(",")}
    assert verb == "install" and wanted <= set(extras), words


def npm(verb, *words):
    assert verb == "install" or (
        verb == "run" and words[0] in json.loads((ROOT / "package.json").read_bytes())["scripts"]
    )


def tests(*paths):
    assert all((ROOT / path).exists() for path in paths)


PARSERS = {"townsfolk": townsfolk, "ray": ray, "python": python, "pip": pip, "npm": npm, "pytest": tests}


def parse(words):
    words = words[1:] if words[0] == "export" else words
    while words and "=" in words[0]:
        (name, value), words = words[0].split("=", 1), words[1:]
        if name == "PYTHONPATH":
            assert words[:2] == ["python", "-m"]
            words = ["python", f"{value}/{words[2].replace('.', '/')}", *words[3:]]
        else:
            sources = (path for folder in ("src", "tests") for path in (ROOT / folder).rglob("*.py"))
            assert any(f'"{name}"' in path.read_text("utf-8") for path in sources), f"Nothing reads {name}"
    if words:
        PARSERS[words[0]](*words[1:])
