"""The embedded language model, as seen from outside its worker process."""

import asyncio
import itertools
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, cast

from townsfolk.errors import Paused
from townsfolk.models.interface import Completion, Request
from townsfolk.models.local.shelf import Label


class LocalModel:
    concurrency = 16
    takes_turns = True

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.revision = name, Label.read(folder).revision
        self._worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "townsfolk.models.local.worker", str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
        self._orders, self._replies = (
            cast(IO[bytes], self._worker.stdin),
            cast(IO[bytes], self._worker.stdout),
        )
        self._sender = ThreadPoolExecutor(1)  # the pipe may be full for the length of a step
        self._tickets = itertools.count()
        self._pending: dict[int, Future[Completion]] = {}
        self._listeners: dict[int, Callable[[str], object]] = {}
        self._ended: str | None = None  # why no more requests are taken
        try:
            if fault := self._receive():
                raise Paused(f"{name} cannot load. If it is damaged, delete {folder} and try again. {fault}")
        except BaseException:
            self._release()
            raise
        self._listener = threading.Thread(target=self._listen, name="embedded model", daemon=True)
        self._listener.start()

    async def complete(self, request: Request) -> Completion:
        ticket = next(self._tickets)
        future = self._pending[ticket] = Future()  # before the check, so that an ending cannot miss it
        if request.listen:
            loop, listen = asyncio.get_running_loop(), request.listen
            self._listeners[ticket] = lambda text: loop.call_soon_threadsafe(listen, text)
        try:
            if self._ended:
                raise Paused(self._ended)
            self._send(ticket, request)
            return await asyncio.wrap_future(future)
        except asyncio.CancelledError:
            self._send(ticket, None)
            raise
        finally:
            del self._pending[ticket]
            self._listeners.pop(ticket, None)

    async def close(self) -> None:
        self._ended = self._ended or "The embedded model was closed."
        self._worker.kill()  # it holds nothing that needs saving
        await asyncio.to_thread(self._listener.join)

    def _send(self, ticket: int, request: Request | None) -> None:
        order = ticket, request and replace(request, listen=None), ticket in self._listeners

        def write() -> None:
            self._orders.write(pickle.dumps(order))
            self._orders.flush()

        with suppress(RuntimeError):  # the worker has ended, which the listener reports
            self._sender.submit(write)

    def _receive(self) -> Any:
        try:
            return pickle.load(self._replies)
        except (EOFError, pickle.UnpicklingError):
            return f"Its process ended with code {self._worker.wait()}, perhaps for lack of memory."

    def _listen(self) -> None:
        while not isinstance(message := self._receive(), str):
            self._settle(*message)
        self._ended = self._ended or f"The embedded model failed. {message} Resume to load it afresh."
        for ticket in list(self._pending):
            self._settle(ticket, Paused(self._ended))
        self._release()

    def _settle(self, ticket: int, outcome: Completion | Paused | str) -> None:
        with suppress(KeyError, InvalidStateError, RuntimeError):  # cancelled meanwhile, or its loop has closed
            if isinstance(outcome, str):
                self._listeners[ticket](outcome)
            elif isinstance(outcome, Paused):
                self._pending[ticket].set_exception(outcome)
            else:
                self._pending[ticket].set_result(outcome)

    def _release(self) -> None:
        self._worker.kill()
        self._sender.shutdown()
        with suppress(OSError), self._worker:  # closes its pipes and waits for it
            pass
