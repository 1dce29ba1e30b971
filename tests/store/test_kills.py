"""Real processes, really killed. Set TOWNSFOLK_TEST_KILLS for more kills at random points."""

import os
import shutil
import signal
import sys
from random import Random

import pytest
from scripted import ScriptedModel, go_on, records, start
from store.runs import HOURS, first, names, spawn, sql

from townsfolk.store.runfile import RunFile

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

KILLS = int(os.environ.get("TOWNSFOLK_TEST_KILLS", 3))
KILL, CTRL_C = 9, int(signal.SIGINT)
IN_FLIGHT = 4
END = "2027-03-02 01:00"


def resume(path, **fate):
    process = spawn("resume", path, "--until", END, "--concurrency", IN_FLIGHT, **fate)
    _, errors = process.communicate()
    assert "Traceback" not in errors
    return process.returncode


def saved_calls(path):
    return sql(path, "SELECT count(*) FROM attempts")[0][0]


@pytest.mark.parametrize(("number", "code"), [(KILL, -9), (CTRL_C, 130)])
def test_a_run_stopped_at_awkward_moments_ends_the_same(unbroken, tmp_path, number, code):
    path, bill = start(tmp_path / "run.db"), tmp_path / "bill"
    bill.touch()
    before_the_first_step, midnight = "2027-03-01 06:59:00", "2027-03-02 00:00:00"
    mid_walk, mid_talk = first(unbroken, "Action", doing="walk"), first(unbroken, "Utterance", 1)
    lost = 0
    for moment in sorted([before_the_first_step, str(mid_walk), str(mid_talk), midnight]):
        ended = resume(path, signal=number, at=moment, calls=str(bill))
        assert ended == code or (moment, ended) == (midnight, 0)  # a sleeping town may get to the end first
        RunFile(path).close()
        before, lost = lost, bill.stat().st_size - saved_calls(path)
        assert lost - before <= IN_FLIGHT
    go_on(path, HOURS)
    assert records(path) == records(unbroken)
    assert saved_calls(path) == saved_calls(unbroken)
    assert names(tmp_path) == ["bill", "run.db"]


def test_kills_at_random_points_lose_nothing(unbroken, tmp_path):
    chance, kills = Random(0), 0
    while kills < KILLS:
        path, bill, ended, before = start(tmp_path / f"{kills}.db"), tmp_path / f"{kills}.bill", None, kills
        bill.touch()
        while ended != 0 and kills < KILLS:
            number = KILL if kills % 3 < 2 else CTRL_C
            ended = resume(path, signal=number, after=chance.uniform(0, 0.3), calls=str(bill))
            assert ended in (0, -number, 130)
            kills += ended != 0
            print(f"exit {ended} with {bill.stat().st_size} calls made")
        assert bill.stat().st_size - saved_calls(path) <= IN_FLIGHT * (kills - before)
        go_on(path, HOURS)
        assert records(path) == records(unbroken)
        assert saved_calls(path) == saved_calls(unbroken)
        path.unlink()


def test_a_kill_while_the_file_is_made_leaves_its_name_free(tmp_path):
    process = spawn("run", "pennywick", "--for", "1h", "--out", tmp_path / "run.db", signal=KILL, creating=True)
    process.communicate()
    assert process.returncode == -9
    start(tmp_path / "run.db")


def test_what_a_kill_leaves_behind(unbroken, tmp_path, caplog):
    path = start(tmp_path / "run.db")
    assert resume(path, signal=KILL, at="2027-03-01 18:00:00") == -9
    copy, log = shutil.copy(path, tmp_path / "copy.db"), (tmp_path / "run.db-wal").read_bytes()
    whole = records(path)
    assert not caplog.text

    # A copy without the log is nearly as recent, says what it is, and goes on.
    assert len(whole) - len(records(copy)) < 250 < len(whole) / 4
    assert "without its -wal file" in caplog.text
    go_on(copy, HOURS, ScriptedModel())
    assert records(copy) == records(unbroken)

    # The log of a deleted run does not haunt a new one of the same name.
    path.unlink()
    (tmp_path / "run.db-wal").write_bytes(log)
    assert records(start(path)) == []


def test_a_full_disk_stops_the_run_and_harms_nothing(unbroken, run):
    process = spawn("resume", run, "--until", END, room=run.stat().st_size + 100_000)
    _, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors) == (2, False)
    assert "disk is full" in errors
    go_on(run, HOURS)
    assert records(run) == records(unbroken)
    assert names(run.parent) == ["run.db"]


@pytest.mark.parametrize("command", ["run pennywick --for 1h --out new.db", "fork run.db --at 9:00 --out new.db"])
def test_a_full_disk_leaves_no_half_made_run(run, monkeypatch, command):
    monkeypatch.chdir(run.parent)
    process = spawn(*command.split(), room=10_000)
    _, errors = process.communicate()
    assert (process.returncode, "disk is full" in errors) == (2, True)
    assert names(run.parent) == ["run.db"]


def test_a_live_run_refuses_a_second_writer_but_not_readers(unbroken, run, townsfolk, tmp_path):
    with spawn("resume", run, "--until", END, hold="2027-03-01 11:00:00") as process:
        assert process.stdout.readline() == "held\n"
        (alias := tmp_path / "alias.db").symlink_to(run)
        for name in (run, alias):
            second = townsfolk("resume", name, "--for", "1h")
            assert (second.code, "another process" in second.err) == (2, True)
        for command in (["stats"], ["export", "--to", tmp_path / "out"], ["verify"], ["diff", unbroken]):
            assert townsfolk(command[0], run, *command[1:]).code == 0
        assert townsfolk("fork", run, "--at", "10:30", "--out", tmp_path / "fork.db").code == 0
        process.communicate("\n")
    assert records(run) == records(unbroken)
    assert names(tmp_path) == ["alias.db", "fork.db", "out", "run.db"]
