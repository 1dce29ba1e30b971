"""What a run cost. It reads the file alone, and loads no numeric or model library."""

from typing import Any

from townsfolk.clock import HOUR
from townsfolk.store.liveliness import liveliness
from townsfolk.store.runfile import RunFile

_BY_PURPOSE = """
    SELECT json_extract(data, '$.purpose'), count(*), sum(input_tokens), sum(cached_tokens), sum(output_tokens),
        CASE WHEN count(cost) = count(*) THEN total(cost) END
    FROM records JOIN attempts ON thought = json_extract(data, '$.id') WHERE kind = 'Asked'
    GROUP BY 1 ORDER BY 2 DESC, 1
"""
_OUTCOMES = "SELECT json_extract(data, '$.outcome'), count(*) FROM records WHERE kind = 'Settled' GROUP BY 1"
_COUNTS = ("calls", "input_tokens", "cached_tokens", "output_tokens")


def work(run: RunFile) -> dict[str, Any]:
    """The model's work, in all and by purpose. A cost is None if any call in it had no known price."""
    purposes = {name: dict(zip((*_COUNTS, "cost"), row, strict=True)) for name, *row in run.db.execute(_BY_PURPOSE)}
    costs = [purpose["cost"] for purpose in purposes.values()]
    outcomes = dict(run.db.execute(_OUTCOMES))
    return {
        **{name: sum(purpose[name] for purpose in purposes.values()) for name in _COUNTS},
        "cost": None if None in costs else sum(costs, 0.0),
        "repaired": outcomes.get("repaired", 0),
        "fallbacks": outcomes.get("fallback", 0),
        "stale": outcomes.get("stale", 0),
        "purposes": purposes,
    }


def stats(run: RunFile) -> dict[str, Any]:
    town, start, clock = run.fact("town"), run.moment("start"), run.moment("clock")
    seconds, memory = run.db.execute("SELECT total(wall_seconds), max(peak_memory) FROM sittings").fetchone()
    models = run.db.execute("SELECT model, revision, version FROM sittings GROUP BY 1, 2, 3 ORDER BY min(id)")
    return {
        "town": town["name"],
        "people": len(town["people"]),
        "start": start.isoformat(),
        "clock": max(clock, start).isoformat(),
        "game_hours": max((clock - start) / HOUR, 0),
        **work(run),
        "wall_seconds": round(seconds, 1),
        "peak_memory_bytes": memory,
        "life": liveliness(run),
        "models": [dict(zip(("model", "revision", "version"), row, strict=True)) for row in models],
        "embedder": run.fact("embedder"),
        "seed": run.fact("seed"),
        "settings": run.fact("settings"),
    }
