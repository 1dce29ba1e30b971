"""A run on the scripted model, served in a thread. By hand: python tests/serving.py [RUN] [--live] [--port N]"""

import argparse
import asyncio
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.request import ProxyHandler, build_opener

from scripted import ScriptedModel, WordEmbedder, go_on, start

from townsfolk.store.runfile import RunFile
from townsfolk.web.server import Server
from townsfolk.web.viewer.app import make_app
from townsfolk.web.viewer.engine_thread import EngineThread
from townsfolk.web.viewer.viewed_run import ViewedRun


class SlowModel(ScriptedModel):
    """Takes long enough that a live run can be watched."""

    async def complete(self, request):
        await asyncio.sleep(0.2)
        return await super().complete(request)


def viewed_run(path, model=None, live=False):
    async def open_model(path):
        return model or SlowModel()

    with RunFile(path) as file:
        until = file.moment("clock") + timedelta(days=2) if live else None
    return ViewedRun(path, EngineThread(open_model, WordEmbedder()), until)


@contextmanager
def served(viewed, **where):
    server = Server(**{"port": 0} | where)
    thread = Thread(target=server.run, args=[make_app(viewed, server.tokens)])
    thread.start()
    try:
        link = f"{server.url}api/status.json"
        try:
            build_opener(ProxyHandler({})).open(link, timeout=30).close()  # it is up
        except OSError as refusal:
            assert server.tokens, refusal
        yield server
    finally:
        server.stop()
        thread.join()


def morning(folder, town="pennywick", hours=5):
    go_on(path := start(folder / "town.db", town, reflection_threshold=40), hours)
    return path


@contextmanager
def serving(folder, live=False, town="pennywick", hours=5, model=None, path=None):
    """Yields the page's URL. It shows the run at `path`, or else a new one made in `folder`."""
    with served(viewed_run(path or morning(folder, town, hours), model, live)) as server:
        yield server.url


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="?", type=Path)
    parser.add_argument("--live", action="store_true")
    parser.add_argument("--port", type=int)
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        viewed, server = viewed_run(given.run or morning(Path(folder)), live=given.live), Server(port=given.port)
        print(server.url, flush=True)
        server.run(make_app(viewed))
