import shutil
import sys
from types import SimpleNamespace

import pytest
from scripted import go_on, start
from store.runs import HOURS, stand_in

from townsfolk.cli import main


@pytest.fixture(scope="session")
def unbroken(tmp_path_factory):
    """A run that nothing disturbed. It is shared, so leave it as it is."""
    path = start(tmp_path_factory.mktemp("unbroken") / "unbroken.db")
    go_on(path, HOURS)
    return path


@pytest.fixture(scope="session")
def morning(tmp_path_factory):
    path = start(tmp_path_factory.mktemp("morning") / "morning.db")
    go_on(path, 3)
    return path


@pytest.fixture
def run(morning, tmp_path):
    """A copy of a three-hour run, to do anything with."""
    return shutil.copy(morning, tmp_path / "run.db")


@pytest.fixture
def townsfolk(monkeypatch, capsys):
    """The command line, on the scripted model. A traceback fails the test."""
    stand_in(monkeypatch.setattr)

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["townsfolk", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=exit.value.code or 0, out=out, err=err)

    return command
