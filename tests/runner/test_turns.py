import asyncio
from datetime import datetime

import pytest

from townsfolk.mind.prompt import Blank, Message, Prompt
from townsfolk.mind.records import Asked
from townsfolk.models.budget import Budget, BudgetedModel
from townsfolk.models.interface import Completion
from townsfolk.study.reply_cache import ReplyCache

NOW = datetime(2027, 3, 1)
BLANKS = (Blank("words", 'Ines: "'),)
TALK = Prompt("Be Ines.", "When?", BLANKS, turns=(Message("user", "Hello."), Message("assistant", "Come to tea.")))


class Model:
    name, revision, concurrency = "plain", "1", 1

    def __init__(self):
        self.prompts = []

    async def complete(self, request):
        self.prompts.append(request.prompt)
        return Completion('{"words": "At four."}')


class ChatModel(Model):
    takes_turns = True


def ask(model, folder, *prompts):
    asyncio.run(ReplyCache(folder / "book", BudgetedModel(model, Budget()), 0).fill_in(prompts))
    return model.prompts


def test_a_model_that_takes_no_turns_sees_the_whole_talk_in_the_text(tmp_path):
    (prompt,) = ask(Model(), tmp_path, TALK)
    assert (prompt.text, prompt.turns) == ("User: Hello.\nAssistant: Come to tea.\nUser: When?", ())


def test_a_model_that_takes_turns_gets_them_and_two_talks_that_end_alike_are_both_asked(tmp_path):
    other = Prompt("Be Ines.", "When?", BLANKS)
    assert ask(ChatModel(), tmp_path, TALK, other) == [TALK, other]


def test_turns_and_odds_are_stored_only_where_there_are_any():
    blank = {"name": "words", "lead": 'Ines: "', "options": [], "length": 160}
    stored = {"instructions": "a", "text": "b", "blanks": [blank], "examples": [], "creative": False}
    assert Asked(NOW, "Bo", 1, "line", NOW, {}, Prompt("a", "b", BLANKS, (), False)).dump()["prompt"] == stored
    for prompt in (TALK, Prompt("", "", (Blank("it", "It:", ("yes", "no"), odds=True),))):
        assert Asked.load(Asked(NOW, "Bo", 1, "line", NOW, {}, prompt).dump()).prompt == prompt


@pytest.mark.parametrize(
    ("turns", "text", "chat"),
    [
        ([], "a", ["a"]),
        ([("user", "a"), ("assistant", "b"), ("assistant", "c"), ("user", "d")], "e", ["a", "b\nc", "d\ne"]),
        ([("assistant", "a")], "b", ["...", "a", "b"]),
        ([("user", "a"), ("assistant", " "), ("user", "b"), ("assistant", "c")], "", ["a\nb", "c", "..."]),
    ],
)
def test_a_chat_alternates_from_a_user_to_a_user(turns, text, chat):
    prompt = Prompt("", text, BLANKS, turns=tuple(Message(*turn) for turn in turns))
    assert prompt.chat() == [Message(("user", "assistant")[i % 2], words) for i, words in enumerate(chat)]
