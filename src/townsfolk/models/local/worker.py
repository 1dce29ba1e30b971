"""The process that runs the model. A step holds Python's global lock, so a thread would stall the town.

It reads pickled (ticket, request, streamed) orders, where no request means cancel, and writes (ticket, outcome) pairs.
A streamed request's outcome follows (ticket, text so far) pairs.
Its first message is None once it has loaded, or else the reason why it could not.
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

from townsfolk.models.interface import Request
from townsfolk.models.local.chat import ChatFormat, ChatTemplate
from townsfolk.models.local.form import fill_in
from townsfolk.models.local.shelf import Label
from townsfolk.models.local.tokenizer import JsonTokenizer

Orders = SimpleQueue[tuple[int, Request | None, bool]]


def serve(folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever the engine prints stays out of the replies
    orders: Orders = SimpleQueue()

    def send(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    def report(ticket: int, news: object) -> None:
        send((ticket, news))

    try:
        from townsfolk.models.local.batch import Batch
        from townsfolk.models.local.pipeline import Pipeline

        label, tokenizer = Label.read(folder), JsonTokenizer(folder)
        pipeline = Pipeline(folder, label)
        chat = ChatFormat(tokenizer, ChatTemplate(label.chat_template))
        batch = Batch(pipeline, report)
        threading.Thread(target=_listen, args=(orders,), daemon=True).start()
        send(None)
        while True:
            while batch.idle or not orders.empty():
                ticket, request, streamed = orders.get()
                if request:
                    request = replace(request, listen=partial(report, ticket) if streamed else None)
                    batch.add(ticket, fill_in(request, chat), request.unhurried)
                else:
                    batch.cancel(ticket)
            batch.step()
    except Exception as error:
        send(str(error).strip() or repr(error))
    finally:
        os._exit(1)


def _listen(orders: Orders) -> None:
    """Pass orders on until the parent is gone. The large buffer takes in a whole burst between two steps."""
    try:
        with os.fdopen(0, "rb", buffering=1 << 20) as pipe:
            while True:
                orders.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
