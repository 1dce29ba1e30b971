"""The process that runs the model. A step may hold Python's global lock, so a thread would stall the town.

It reads pickled (ticket, request, streamed) orders, where no request means cancel, and writes (ticket, outcome) pairs.
A streamed request's outcome follows (ticket, text so far) pairs.
It writes None once it has loaded, and again after each step. If it fails, its last message is the reason.
"""

import os
import pickle
import signal
import sys
import threading
from dataclasses import replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from townsfolk.models.interface import OPENVINO, Request
from townsfolk.models.local.batch import Batch
from townsfolk.models.local.engines.interface import InferenceEngine
from townsfolk.models.local.form import fill_in

Orders = SimpleQueue[tuple[int, Request | None, bool]]


def serve(engine_name: str, path: Path) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever the engine prints stays out of the replies
    orders: Orders = SimpleQueue()

    def send(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    def report(ticket: int, news: object) -> None:
        send((ticket, news))

    try:
        threading.Thread(target=_listen, args=(orders,), daemon=True).start()
        batch = Batch(engine := _load(engine_name, path), report)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # llama.cpp's own handler would leave it alive but deaf
        send(None)
        while True:
            while batch.idle or not orders.empty():
                ticket, request, streamed = orders.get()
                if request:
                    request = replace(request, listen=partial(report, ticket) if streamed else None)
                    batch.add(ticket, fill_in(request, engine.chat), request.unhurried)
                else:
                    batch.cancel(ticket)
            if batch.step():
                send(None)
    except Exception as error:
        send(str(error).strip() or repr(error))
    finally:
        os._exit(1)


def _load(engine: str, path: Path) -> InferenceEngine:
    if engine == OPENVINO:
        from townsfolk.models.local.engines.openvino import OpenVino

        return OpenVino(path)
    from townsfolk.models.local.engines.llama_cpp import LlamaCpp

    return LlamaCpp(path)


def _listen(orders: Orders) -> None:
    """Pass orders on until the parent is gone. The large buffer takes in a whole burst between two steps."""
    try:
        with os.fdopen(0, "rb", buffering=1 << 20) as pipe:
            while True:
                orders.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    serve(sys.argv[1], Path(sys.argv[2]))
