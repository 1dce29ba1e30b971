import asyncio
from datetime import datetime
from random import Random

import pytest
from scripted import ScriptedModel

from townsfolk.models.scheduler import Priority, Scheduler, Ticket


def ticket(priority):
    return Ticket(priority, datetime.min)


@pytest.mark.parametrize("name", ["local:model", "remote"])
def test_every_waiting_call_gets_its_turn_whichever_others_are_cancelled(name):
    async def crowd(chance):
        async def call():
            flying.append(None)
            try:
                assert len(flying) <= 3
                for _ in range(chance.randrange(40)):
                    await asyncio.sleep(0)
            finally:
                flying.pop()
            return True

        (model := ScriptedModel()).name = name
        scheduler, calls, flying = Scheduler.of(model, 3), [], []
        for _ in range(200):
            calls.append(asyncio.create_task(scheduler.run(ticket(chance.choice(list(Priority))), call)))
            await asyncio.sleep(0)
        for task in chance.sample(calls, 80):
            task.cancel()
            await asyncio.sleep(0)
        done, stuck = await asyncio.wait(calls, timeout=30)
        assert not stuck and sum(not task.cancelled() and task.result() for task in done) >= 120

    for seed in range(5):
        asyncio.run(crowd(Random(seed)))


def test_all_who_share_a_model_share_its_limit():
    first = Scheduler.of(model := ScriptedModel(), 3)
    assert Scheduler.of(model) is first is not Scheduler.of(ScriptedModel())


def test_a_hurried_call_goes_ahead_without_being_made_twice():
    async def main():
        async def call(name):
            order.append(name)
            await release.wait()

        scheduler, release = Scheduler.of(ScriptedModel(), 1), asyncio.Event()
        tickets = {name: ticket(Priority.BACKGROUND) for name in "abc"}
        tasks = [asyncio.create_task(scheduler.run(it, lambda name=name: call(name))) for name, it in tickets.items()]
        while not order:
            await asyncio.sleep(0)
        for name in "ac":
            scheduler.hurry(tickets[name], Priority.URGENT)
        release.set()
        await asyncio.gather(*tasks)

    order = []
    asyncio.run(main())
    assert order == ["a", "c", "b"]
