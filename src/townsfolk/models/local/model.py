"""The embedded language model, as seen from outside its worker process."""

import asyncio
import itertools
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

import psutil

from townsfolk.errors import Paused
from townsfolk.models.interface import Completion, Request
from townsfolk.models.local.cache import Label
from townsfolk.models.local.machine import remedy

IDLE_SECONDS, SILENT_SECONDS = 45, 900  # it is hung after so long with no step: while using no processor, or at all
_ENVIRONMENT = {"OMP_WAIT_POLICY": "PASSIVE"}  # threads that spin make llama.cpp ten times slower on a busy machine


class LocalModel:
    concurrency = 16
    takes_turns = True

    def __init__(self, name: str, path: Path, label: Label) -> None:
        self.name, self.revision, self.engine = name, label.revision, label.engine
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  # it lives as long as the worker
        self._worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "townsfolk.models.local.worker", self.engine, str(path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=_ENVIRONMENT | dict(os.environ) | {"PYTHONPATH": os.pathsep.join(sys.path)},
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
        self._messages, self._hung = 0, False
        threading.Thread(target=self._watch, name="embedded model's watchdog", daemon=True).start()
        try:
            if fault := self._receive():
                cause = self._logged_errors() or fault
                raise Paused(f"{name} cannot load on {self.engine}. {cause} {remedy(cause, path)}".strip())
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
        plain = request and Request(request.prompt, request.temperature, request.seed, unhurried=request.unhurried)
        order = pickle.dumps((ticket, plain, ticket in self._listeners))

        def write() -> None:
            self._orders.write(order)
            self._orders.flush()

        with suppress(RuntimeError):  # the worker has ended, which the listener reports
            self._sender.submit(write)

    def _receive(self) -> Any:
        try:
            message = pickle.load(self._replies)
        except (EOFError, pickle.UnpicklingError):
            return self._death(self._worker.wait())
        self._messages += 1
        return message

    def _death(self, code: int) -> str:
        if self._hung:
            return "Its process stopped answering, and was ended."
        if code == -signal.SIGILL:
            return "It uses instructions that this processor lacks. Try the other --engine."
        if code == -9:
            return "Its process was killed, perhaps for lack of memory."
        return f"Its process ended with code {code}. {' '.join(self._logged().splitlines()[-1:])}".strip()

    def _logged(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def _logged_errors(self) -> str:
        """llama.cpp raises the same words for every failure to load, and logs the cause."""
        return "".join(f"{line}. " for line in re.findall(r"(?m)^[\d.]+ E (.+)", self._logged())[:2]).strip()

    def _watch(self) -> None:
        """End a worker that owes replies and takes no step. Seconds are counted, so a sleeping laptop has none."""
        heard, worked, silent, idle = 0, 0.0, 0, 0
        with suppress(psutil.Error):
            process = psutil.Process(self._worker.pid)
            while idle < IDLE_SECONDS and silent < SILENT_SECONDS:
                time.sleep(1)
                before, heard = heard, self._messages
                silent = silent + 1 if heard == before and (self._pending or not heard) else 0
                rested, worked = worked, sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))
                idle = idle + 1 if silent and heard and worked - rested < 0.03 else 0
            self._hung = True
            self._worker.kill()

    def _listen(self) -> None:
        while not isinstance(message := self._receive(), str):
            if message:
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
        with suppress(OSError), self._log, self._worker:  # closes its pipes and waits for it
            pass
