import asyncio
from random import Random

from scripted import ScriptedModel

from townsfolk.mind.prompt import Prompt
from townsfolk.models.giving_way import GivingWay
from townsfolk.models.interface import Request


def test_every_waiting_call_gets_its_turn_whichever_others_are_cancelled():
    async def crowd(chance):
        shared, calls = GivingWay(ScriptedModel(delays=chance), 3), []
        for seed in range(200):
            request = Request(Prompt("", "", ()), seed=seed, temperature=0, unhurried=chance.random() < 0.5)
            calls.append(asyncio.create_task(shared.complete(request)))
            await asyncio.sleep(0)
        for call in chance.sample(calls, 80):
            call.cancel()
            await asyncio.sleep(0)
        done, stuck = await asyncio.wait(calls, timeout=30)
        assert not stuck and sum(not call.cancelled() and bool(call.result()) for call in done) >= 120

    for seed in range(5):
        asyncio.run(crowd(Random(seed)))


def test_it_follows_the_concurrency_of_its_model_unless_given_one():
    following, fixed = GivingWay(model := ScriptedModel()), GivingWay(model, 3)
    model.concurrency = 77
    assert (following.concurrency, fixed.concurrency) == (77, 3)
