"""Minds and a town from Python: python examples/notebook.py [MODEL]

In a notebook, paste each part into a cell. `await` works there as it is.
"""

import asyncio
import sys
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from townsfolk import Mind, Simulation

MORNING = datetime(2027, 3, 1, 9)


async def main(folder: Path, model: str | None = None) -> None:
    # A mind remembers and recalls with no language model.
    ines = Mind("Ines Duarte", about="Ines owns Kettle Cafe; she likes old maps", traits="friendly", model=model)
    ines.remember("Tomas said his exam is on Friday", at=MORNING, importance=5)
    print("Recalled:", ines.recall("When is the exam?", k=1)[0].text)

    # With one, it weighs what it sees, reflects, and passes news on.
    await ines.observe("The old bridge fell into the river", at=MORNING + timedelta(hours=1), importance=8)
    for insight in await ines.reflect():
        print("Insight:", insight.text)
    tomas = Mind("Tomas Duarte", about="Tomas is Ines's brother; he studies law", traits="chatty", model=model)
    for line in await ines.converse(tomas, place="Kettle Cafe"):
        print(f"{line.speaker}: {line.text}")

    # A mind is one file.
    tomas.save(folder / "tomas.minds")
    tomas = Mind.load(folder / "tomas.minds", model=model)
    print("Interview:", (await tomas.interview("Have you heard about the bridge?")).text)

    # A town is watched as it runs, and then queried.
    with Simulation.create("pennywick", folder / "town.db", model=model) as town:
        async for step in town.watch(timedelta(minutes=20)):
            for action in step.actions:
                print(f"{step.time:%H:%M} {action.person} is {action.text}")
        print("Memories in town:", len(town.table("memories")))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), *sys.argv[1:]))
