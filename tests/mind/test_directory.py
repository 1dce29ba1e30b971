from random import Random

from townsfolk.text.directory import Directory
from townsfolk.text.names import mentions, people_in

NAMES = [
    *(f"{first} {last}" for first in ("Ann", "Ann-Marie", "Zoë", "Dr.") for last in ("Ash", "O'Neil", "Ash Lee")),
    *("Bo Birch", "ANN Oak", "No", "The Ship", "the Old Mill", "The The", "Mill 2", "St. Ann's", "\N{HOUSE BUILDING}"),
    *("李明", "李明华", "王明华", "张明华", "田中 花子", "佐藤 花子", "アン・リー", "アンナ", "김민수", "Иван Петров"),
]


def test_a_directory_finds_what_a_search_of_every_name_does():
    chance, found = Random(0), 0
    words = [*NAMES, *(word for name in NAMES for word in name.split()), "明华", "민수", "田中花子", "saw", "the"]
    for _ in range(1000):
        directory = Directory(names := chance.sample(NAMES, chance.randint(0, len(NAMES))))
        said = (chance.choice((word, word, word.lower())) for word in chance.choices(words, k=5))
        text = "".join(word + chance.choice((" ", " ", "", "'s ", ", ", "-")) for word in said)
        assert directory.people_in(text) == people_in(text, names)
        assert directory.mentioned_in(text) == [name for name in names if mentions(text, name)]
        found += len(people_in(text, names))
    assert found > 500


def test_a_text_is_compared_with_few_names_however_many_there_are(monkeypatch):
    compared = []
    monkeypatch.setattr("townsfolk.text.names.mentions", lambda *pair: compared.append(pair) or mentions(*pair))
    directory = Directory(f"Ann Ash{number}" for number in range(2000))
    assert directory.people_in("Bo knows Ann Ash1500") == ["Ann Ash1500"]
    assert len(compared) <= 3
