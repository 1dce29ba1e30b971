"""The command line on the scripted model, in a process that something will happen to.

signal, with `at`:       gets the signal once it has committed that game time
signal, with `after`:    gets it after so many seconds of processor time from its first commit, wherever it is
signal, with `creating`: gets it while it makes the run file
hold:                    says "held" once it has committed that game time, and waits for a line of input
room:                    can write no file longer than this
calls:                   a file that gets a byte for each call paid for
"""

import os
import signal
import sys
import threading
import time
from ast import literal_eval
from pathlib import Path
from random import Random

from scripted import ScriptedModel
from store.runs import stand_in

from townsfolk.cli import main
from townsfolk.store import schema
from townsfolk.store.runfile import RunFile

fate = literal_eval(sys.argv.pop(1))
commit, migrate = RunFile.commit, schema.RUN.migrate


class Billed(ScriptedModel):
    async def complete(self, request):
        with Path(fate.get("calls", os.devnull)).open("a") as bill:
            bill.write(".")
        return await super().complete(request)


def strike(*_):
    if number := fate.pop("signal", None):
        os.kill(os.getpid(), number)


def strike_later(seconds):
    """From a thread, so that it may land inside SQLite."""
    deadline = time.process_time() + seconds
    while time.process_time() < deadline:
        time.sleep(0.001)
    strike()


def watched_commit(run, clock, *rest):
    commit(run, clock, *rest)
    if "after" in fate:
        threading.Thread(target=strike_later, args=[fate.pop("after")], daemon=True).start()
    if str(clock) >= fate.get("at", "never"):
        strike()
    if str(clock) >= fate.get("hold", "never"):
        del fate["hold"]
        print("held", flush=True)
        input()


sys.setswitchinterval(1e-4)
stand_in(model=lambda: Billed(delays=Random()))
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
RunFile.commit = watched_commit
if "creating" in fate:
    schema.RUN.migrate = lambda *arguments: strike(migrate(*arguments))
if "room" in fate:
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (fate["room"], fate["room"]))
main()
