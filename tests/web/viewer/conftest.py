import shutil
import time
from contextlib import ExitStack

import httpx2
import pytest
from scripted import ScriptedModel
from serving import morning, served, viewed_run


class Page(httpx2.Client):
    """What the page does, without a browser."""

    def read(self, name, **query):
        return self.get(f"api/{name}", params=query).raise_for_status().json()

    def do(self, name, **body):
        answer = self.post(f"api/{name}", json=body)
        assert answer.is_success, answer.text
        return answer.json()

    def until(self, name, holds):
        for _ in range(1000):
            if holds(answer := self.read(f"{name}.json")):
                return answer
            time.sleep(0.02)
        raise AssertionError(f"it never came to that: {self.read('status.json')}")


@pytest.fixture(scope="session")
def recorded(tmp_path_factory):
    return morning(tmp_path_factory.mktemp("recorded"))


@pytest.fixture
def run(recorded, tmp_path):
    return shutil.copy(recorded, tmp_path / "town.db")


@pytest.fixture
def visit(run):
    """Serves a finished morning, and gives a client for it."""
    with ExitStack() as stack:

        def open_page(model=None, path=run, **where):
            server = stack.enter_context(served(viewed_run(path, model or ScriptedModel()), **where))
            page = stack.enter_context(Page(base_url=server.url, trust_env=False, timeout=30))
            page.server, page.quit = server, stack.close
            return page

        yield open_page


@pytest.fixture
def page(visit):
    return visit()
