import asyncio
from datetime import datetime, timedelta

import pytest
from scripted import start

from townsfolk.errors import Paused
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.records import Asked
from townsfolk.models.interface import Completion
from townsfolk.runner.runner import Runner
from townsfolk.store.ledger import RunLedger
from townsfolk.store.runfile import RunFile

NOW = datetime(2027, 3, 1)
GOOD = '{"it": "yes"}'


class Model:
    """Gives these replies in turn, and then good ones."""

    name, revision, concurrency = "listed", "1", 1

    def __init__(self, *replies):
        self.replies, self.asked = list(replies), []

    async def complete(self, request):
        self.asked.append(request.prompt.text)
        return Completion(self.replies.pop(0) if self.replies else GOOD)


@pytest.fixture
def think(tmp_path):
    async def outcomes(model, minutes):
        runner = Runner(model, RunLedger(file, model), 0.7, 0)
        asked = [
            Asked(NOW, "Bo", id, "test", NOW + timedelta(minutes=due), {}, Prompt("", str(due), (Blank("it", "It:"),)))
            for id, due in enumerate(minutes)
        ]
        try:
            return [answer.outcome for answer in await runner.results(asked)]
        finally:
            await runner.close()

    with RunFile(start(tmp_path / "a.run")) as file:
        yield lambda model, *minutes: asyncio.run(outcomes(model, minutes))


def test_the_earliest_due_goes_first(think):
    think(model := Model(), 3, 1, 2)
    assert model.asked == ["1", "2", "3"]


def test_outcomes_are_counted_and_saved_replies_are_not_asked_for_again(think):
    outcomes = ["ok", "repaired", "repaired", "fallback"]
    assert think(Model(GOOD, f"```{GOOD}```", "", GOOD, "", "", ""), 1, 2, 3, 4) == outcomes
    assert think(again := Model(), 1, 2, 3, 4) == outcomes
    assert not again.asked


def test_after_a_pause_the_failed_thoughts_are_asked_afresh(think):
    with pytest.raises(Paused, match="2 of its last 3"):
        think(Model(GOOD, *[""] * 6), 1, 2, 3)
    assert think(again := Model(), 1, 2, 3) == ["ok"] * 3
    assert again.asked == ["2", "3"]


def test_one_prompt_that_is_always_refused_pauses_a_run_only_once(think):
    with pytest.raises(Paused):
        think(Model("", "", ""), 1)
    assert think(Model("", "", ""), 1) == ["fallback"]


def test_it_keeps_as_many_in_flight_as_the_model_now_takes(think):
    class Changeable(Model):
        flying, seen = 0, ()

        async def complete(self, request):
            self.flying += 1
            self.seen += (self.flying,)
            await asyncio.sleep(0)
            self.flying -= 1
            self.concurrency = 5 if len(self.seen) < 20 else 2
            return Completion(GOOD)

    assert think(model := Changeable(), *range(40)) == ["ok"] * 40
    assert (model.seen[:2], max(model.seen), max(model.seen[25:])) == ((1, 1), 5, 2)
