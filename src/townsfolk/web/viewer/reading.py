"""Reading one person's records, without loading the town around them."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime

from townsfolk.mind.record import Record
from townsfolk.store.runfile import RunFile

Numbered = tuple[int, Record]


def records_of(
    run: RunFile, kinds: Iterable[type[Record]], name: str | None, until: datetime = datetime.max
) -> Iterator[Numbered]:
    """In order, with their sequence numbers. With no name, everyone's, one person after another."""
    query = """
        SELECT seq, time, person, kind, data FROM records
        WHERE (?1 IS NULL OR person = ?1) AND time <= ?2 AND +kind IN (SELECT value FROM json_each(?3))
        ORDER BY person, seq"""
    wanted = json.dumps([kind.__name__ for kind in kinds])
    for seq, time, person, kind, data in run.db.execute(query, [name, until.isoformat(), wanted]):
        yield seq, Record.kinds[kind].load({"time": time, "person": person, **json.loads(data)})
