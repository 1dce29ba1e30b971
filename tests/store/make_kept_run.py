"""Makes the kept run of the current format, stopped in the middle of a conversation.

    PYTHONPATH=tests python -m store.make_kept_run

Once a format is released, its file is never made again: every later version must open it as it is.
"""

import lzma
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from scripted import go_on, records, start, whisper

from townsfolk.store.fork import fork
from townsfolk.store.runfile import RunFile
from townsfolk.store.schema import RUN


def make(folder: Path) -> bytes:
    whole = start(folder / "whole.db")
    go_on(whole, 0.5)
    whisper(whole, "Greta", "The footbridge must be mended")
    go_on(whole, 12)
    with RunFile(whole) as file:
        rows, moment = records(whole), file.moment("start") + timedelta(hours=0.5)
        talking = (row for row in rows if row.kind == "Utterance" and row.time > moment.isoformat())
        fork(file, moment.fromisoformat(next(talking).time) + timedelta(seconds=20), folder / "kept.db")
    return (folder / "kept.db").read_bytes()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        Path(__file__).with_name(f"format-{len(RUN.migrations)}.db.xz").write_bytes(lzma.compress(make(Path(folder))))
