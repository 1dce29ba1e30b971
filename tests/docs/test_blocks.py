"""Every fenced block of the manual is run, on a scripted model and the word embedder."""

import asyncio
import shutil
import socket
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import pytest
from docs.pages import PAGES, ROOT, Step, steps
from docs.reader import Reader
from scripted import ScriptedModel, WordEmbedder

from townsfolk.models import catalog
from townsfolk.models.budget import BudgetedModel
from townsfolk.web.server import Server

pytestmark = pytest.mark.filterwarnings("error::UserWarning")  # a town of the manual gives no warning


@pytest.fixture
def stand_ins(command, monkeypatch, tmp_path):
    def name_of(spec=None):
        return ":".join(catalog.split_model(spec))

    def open_model(spec=None, base_url=None, budget=None, *_, **__):
        (model := ScriptedModel()).name = name_of(spec)
        return BudgetedModel(model, budget) if budget else model

    def reopen_embedder(name):
        (embedder := WordEmbedder()).name = name
        return embedder

    for stand_in in (name_of, open_model, reopen_embedder):
        monkeypatch.setattr(catalog, stand_in.__name__, stand_in)
    monkeypatch.setattr("townsfolk.api.plugins._local", {})
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr("webbrowser.open", lambda _: True)


@pytest.fixture
def reader(command, stand_ins, monkeypatch):
    """It starts with the examples alone, and can connect to nothing but the servers that it starts."""
    Path("town.yaml").unlink()
    shutil.copytree(ROOT / "examples", "examples")
    reader, ours, serve, connect = Reader(command), set(), Server.serve, socket.socket.connect

    async def serve_one_visit(server, app):
        ours.add(("127.0.0.1", urlsplit(server.url).port))
        serving = asyncio.create_task(serve(server, app))
        try:
            await asyncio.to_thread(reader.visit, server.url)
        finally:
            server.stop()
            await serving

    def connect_to_ours(sock, address):
        assert address in ours, address
        return connect(sock, address)

    monkeypatch.setattr(Server, "serve", serve_one_visit)
    monkeypatch.setattr(socket.socket, "connect", connect_to_ours)
    return reader


@pytest.mark.parametrize("page", [page for page in PAGES if any(steps(page))], ids=lambda page: page.name)
def test_a_page_can_be_followed(page, reader):
    reader.follow(steps(page))


def test_the_page_on_games_lists_every_request(reader):
    paths = {}
    reader.visit = lambda url: paths.update(httpx2.get(f"{url}openapi.json", trust_env=False).json()["paths"])
    reader.follow([Step("sh", "townsfolk serve --data saves", "")])
    requests = [f"`{method.upper()} {path}`" for path in paths for method in paths[path]]
    page = (ROOT / "docs/games.md").read_text("utf-8")
    assert requests and not [request for request in requests if request not in page]


@pytest.mark.parametrize(
    ("language", "text", "fault"),
    [
        ("sh", "townsfolk run nowhere --out a.db --for 1h", "nowhere"),
        ("sh", "townsfolk models prepare --into shelf", "--into"),
        ("sh", "python benchmarks/pack_recording.py a.db --when 12:00", "^2$"),
        ("sh", "pip install '.[nothing]'", "nothing"),
        ("yaml", "events: [{at: 2027-03-01 09:00, whisper: Hello, to: Nobody}]", "Nobody"),
        ("python", "from townsfolk import Nothing", "Nothing"),
        ("", "townsfolk demo", "Mark this block"),
    ],
)
def test_a_wrong_example_fails(language, text, fault, reader):
    with pytest.raises((Exception, SystemExit), match=fault):
        reader.follow([Step(language, text, "")])
