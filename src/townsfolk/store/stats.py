"""What a run cost. It reads the file alone, and loads no numeric or model library."""

from typing import Any

from townsfolk.clock import HOUR
from townsfolk.store.liveliness import liveliness
from townsfolk.store.runfile import RunFile

_BY_PURPOSE = """
    SELECT json_extract(data, '$.purpose'), count(*), sum(input_tokens), sum(cached_tokens), sum(output_tokens)
    FROM records JOIN attempts ON thought = json_extract(data, '$.id') WHERE kind = 'Asked'
    GROUP BY 1 ORDER BY 2 DESC, 1
"""
_OUTCOMES = "SELECT json_extract(data, '$.outcome'), count(*) FROM records WHERE kind = 'Settled' GROUP BY 1"
_WORK = ("calls", "input_tokens", "cached_tokens", "output_tokens")


def stats(run: RunFile) -> dict[str, Any]:
    town, start, clock = run.fact("town"), run.moment("start"), run.moment("clock")
    purposes = {purpose: dict(zip(_WORK, work, strict=True)) for purpose, *work in run.db.execute(_BY_PURPOSE)}
    outcomes = dict(run.db.execute(_OUTCOMES))
    cost, unpriced = run.db.execute("SELECT total(cost), total(cost IS NULL) FROM attempts").fetchone()
    seconds, memory = run.db.execute("SELECT total(wall_seconds), max(peak_memory) FROM sittings").fetchone()
    models = run.db.execute("SELECT model, revision, version FROM sittings GROUP BY 1, 2, 3 ORDER BY min(id)")
    return {
        "town": town["name"],
        "people": len(town["people"]),
        "start": start.isoformat(),
        "clock": max(clock, start).isoformat(),
        "game_hours": max((clock - start) / HOUR, 0),
        **{name: sum(work[name] for work in purposes.values()) for name in _WORK},
        "repaired": outcomes.get("repaired", 0),
        "fallbacks": outcomes.get("fallback", 0),
        "stale": outcomes.get("stale", 0),
        "wall_seconds": round(seconds, 1),
        "peak_memory_bytes": memory,
        "cost": None if unpriced else cost,
        "purposes": purposes,
        "life": liveliness(run),
        "models": [dict(zip(("model", "revision", "version"), row, strict=True)) for row in models],
        "embedder": run.fact("embedder"),
        "seed": run.fact("seed"),
        "settings": run.fact("settings"),
    }
