"""Pack a run as the bundled recording: python benchmarks/pack_recording.py RUN [--at TIME]

By default it is cut in the last two hours, just after the line that leaves the most talk under way and the fewest
other thoughts falling due, so that the first live line comes soon.
"""

import argparse
from datetime import datetime
from pathlib import Path

from townsfolk.cli.options import read_time
from townsfolk.clock import HOUR, MINUTE
from townsfolk.store.runfile import RunFile
from townsfolk.web.recording import BUNDLED, pack

LARGEST = 5_000_000


def lively_moment(run: RunFile) -> datetime:
    """A moment at which lines have just been asked for, and went on to be spoken."""
    rows = list(run.rows(run.moment("clock")))
    asked = [(row.time, row.data["due"], row.data["purpose"]) for row in rows if row.kind == "Asked"]
    spoken = [row.time for row in rows if row.kind == "Utterance"]
    if not spoken:
        raise SystemExit("Nobody speaks in this run.")
    since = (datetime.fromisoformat(spoken[-1]) - 2 * HOUR).isoformat()

    def promise(moment: str) -> tuple[int, str]:
        soon = (datetime.fromisoformat(moment) + MINUTE).isoformat()
        others = sum(moment < due <= soon and purpose != "line" for _, due, purpose in asked)
        return sum(moment < time <= soon for time in spoken) - others, moment

    moments = {time for time, due, purpose in asked if purpose == "line" and time >= since and due in spoken}
    return datetime.fromisoformat(max(moments, key=promise))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--at", help="Where to cut, as in '2027-03-02 17:00'.")
    parser.add_argument("--to", type=Path, default=BUNDLED)
    given = parser.parse_args()
    with RunFile(given.run) as run:
        at = read_time(given.at, run.moment("clock")) if given.at else lively_moment(run)
        packed = pack(run, at)
    if len(packed) > LARGEST:
        raise SystemExit(f"That comes to {len(packed):,} bytes, and the limit is {LARGEST:,}. Cut earlier, with --at.")
    given.to.write_bytes(packed)
    print(f"{given.to}: {len(packed):,} bytes, cut at {at}")
