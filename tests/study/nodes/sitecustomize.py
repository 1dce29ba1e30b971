"""Every Python process of the test cluster starts with this. It stops, and notes, any reach beyond loopback.

On a node it does the same for the study's folder, which stands for a disk that is not shared.
"""

import os
import sys
from pathlib import Path

LOOPBACK = (None, "", "localhost", "127.0.0.1", "::1")


def guard(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        barred = isinstance(arguments[1], tuple) and arguments[1][0] not in LOOPBACK
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        barred = arguments[0] not in LOOPBACK
    else:
        barred = event in ("open", "sqlite3.connect") and os.environ.get("NOT_SHARED", "\0") in str(arguments[0])
    if barred:
        with Path(os.environ["TRESPASSES"]).open("a") as log:
            print(sys.argv[:1], event, arguments, file=log)
        raise OSError("The test cluster keeps to itself.")


sys.addaudithook(guard)
