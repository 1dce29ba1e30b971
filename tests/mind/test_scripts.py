"""Words, names and sentences in any script."""
# ruff: noqa: RUF001

import unicodedata

import numpy as np
import pytest
from scripted import at

from townsfolk.mind.agent import Agent, Shared
from townsfolk.mind.memory.embeddings import Embeddings
from townsfolk.mind.memory.seed import plant
from townsfolk.text.directory import Directory
from townsfolk.text.names import first_name, mentions, people_in
from townsfolk.text.sentences import finished, phrase, sentences


class Blind:
    """Finds all texts alike, so that only their words tell them apart."""

    name = "blind"

    def embed(self, texts):
        return np.ones((len(texts), 1), np.float32)


def mind_in(language, name="Ann"):
    return Agent(name, 30, "", Shared(Embeddings(Blind()), language=language))


@pytest.mark.parametrize(
    ("language", "query", "wanted", "other"),
    [
        ("Chinese", "考试是什么时候", "小明说他的考试在星期五", "小明说他在厨房做饭"),
        ("Chinese", "猫", "我的猫在睡觉", "我的狗在睡觉"),
        ("Japanese", "試験はいつ", "太郎の試験は金曜日です", "太郎は台所で料理します"),
        ("Japanese", "ｺｰﾋｰ", "朝はコーヒーを飲む", "朝はココアを飲む"),
        ("Japanese", "ｗｉｆｉ", "店のWiFiが遅い", "店の電話が遅い"),
        ("Korean", "시험은 언제", "금요일에 시험이 있다", "금요일에 요리를 한다"),
        ("Thai", "สอบเมื่อไหร่", "สมชายจะสอบวันศุกร์", "สมชายทำอาหารในครัว"),
        ("Hindi", "दिन", "आज अच्छा दिन है", "आज अच्छा दान है"),
        ("Arabic", "مدرسة", "ذهب إلى المَدْرَسَة", "ذهب إلى السوق"),
        ("Russian", "ЭКЗАМЕН", "Иван боится экзамена", "Иван боится собаки"),
        ("Brazilian Portuguese", "gato", "Ana tem dois gatos", "Ana tem dois livros"),
        ("German", "STRASSE", "Die Straße ist leer", "Die Küche ist leer"),
        ("Greek", "ΟΔΟΣ", "η οδός είναι άδεια", "η πόλη είναι άδεια"),
        ("English", "cafe", unicodedata.normalize("NFD", "Ann is at the café"), "Ann is at the mill"),
        ("English", "考试", "Ming wrote 明天考试 on the door", "Ming wrote 明天做饭 on the door"),
    ],
)
def test_recall_matches_words(language, query, wanted, other):
    mind = mind_in(language)
    memory = mind.remember(at("09:00"), "observation", wanted, 3)
    mind.remember(at("10:00"), "observation", other, 5)
    assert mind.recall(query, at("11:00"), 1) == (memory.id,)


@pytest.mark.parametrize(
    ("text", "name", "found"),
    [
        ("我们去茶馆喝茶", "茶馆", True),
        ("明日Kettle Cafeで会おう", "Kettle Cafe", True),
        ("ｶﾌｪに行く", "カフェ", True),
        ("アンケートに答える", "アン", False),
        ("田中花子さんが来た", "田中 花子", True),
        ("도서관에서 만나요", "도서관", True),
        ("ไปตลาดกัน", "ตลาด", True),
        ("राम घर पर है", "राम", True),
        ("रामू घर पर है", "राम", False),
        (unicodedata.normalize("NFD", "at CAFÉ ZOË"), "Café Zoë", True),
    ],
)
def test_a_name_is_mentioned(text, name, found):
    assert mentions(text, name) == found


TOWN = [
    "李明",
    "李明华",
    "王 伟",
    "田中 花子",
    "田中 太郎",
    "김민수",
    "สมชาย ใจดี",
    "सीता शर्मा",
    "Иван Петров",
    "Tom Lee",
]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("李明是我的朋友", ["李明"]),
        ("李明华是我的朋友", ["李明华"]),
        ("明华和王伟在王国", ["李明华", "王 伟"]),
        ("王国很大", []),
        ("田中さんが来た", []),  # which one?
        ("花子はTomが好き", ["Tom Lee", "田中 花子"]),
        ("田中太郎が来た", ["田中 太郎"]),
        ("민수는 학생이다", ["김민수"]),
        ("ฉันชอบสมชายมาก", ["สมชาย ใจดี"]),
        ("सीता घर पर है", ["सीता शर्मा"]),
        ("सीमा घर पर है", []),
        ("Иван дома", ["Иван Петров"]),
    ],
)
def test_people_are_found(text, named):
    assert people_in(text, TOWN) == named


@pytest.mark.parametrize(
    "parts",
    [
        "你好。|吃了吗？！|走吧。",
        "「はい。」と言った。|次です",
        "वह घर गया। |वह सो गया।",
        "هل أنت بخير؟ |نعم",
        "Это А. Петров, т. е. врач. |Он дома.",
    ],
)
def test_sentences_end_at_their_own_stops(parts):
    assert sentences(parts.replace("|", "")) == [part.strip() for part in parts.split("|")]


def test_a_seed_is_split_at_its_own_stops():
    mind = mind_in("Chinese", "李明")
    plant(mind, "李明开茶馆；李明认识王伟。　李明喜欢下棋！", Directory(TOWN), at("07:00"))
    assert [seed.text for seed in mind.stream.seeds()] == ["李明开茶馆", "李明认识王伟", "李明喜欢下棋"]
    assert list(mind.acquaintances) == ["王 伟"]


def test_a_foreign_word_is_not_taken_for_an_english_pronoun():
    plant(mind := mind_in("Spanish"), "He vivido aquí", Directory([]), at("07:00"))
    assert next(mind.stream.seeds()).text == "He vivido aquí"


def test_phrases_and_names_need_no_spaces():
    assert phrase("在厨房做饭。然后休息。") == "在厨房做饭"
    assert [finished(words) for words in ("Good morn", "早上好\ufffd", "Good")] == ["Good", "早上好", ""]
    assert [first_name(name) for name in ("王 伟", "田中 花子")] == ["王 伟", "田中"]
