from scripted import at, lone_mind

from townsfolk.mind.dialogue.topics import HEAVIEST, SATED, approaches, weight
from townsfolk.mind.memory.seed import plant
from townsfolk.mind.memory.stream import Judged
from townsfolk.mind.records import Appointment, Eager, Met
from townsfolk.text.directory import Directory


def test_what_happened_last_night_is_news_and_not_a_habit():
    mind, now = lone_mind(), at("07:00")
    mind.shared.ratings = dict.fromkeys(
        ["Ines saw a fire on Sunday, February 28 in the evening", "Ines lights a fire in the evening"], 6
    )
    plant(mind, "Ines saw a fire last night; Ines lights a fire in the evening", Directory(()), now)
    news, habit = (weight(mind, seed, now) for seed in mind.stream.seeds())
    assert news > 4 > 1 == habit


def test_the_heaviest_news_makes_an_approach_likelier_and_never_certain():
    mind, now = lone_mind(), at("07:00")
    assert [approaches(mind, "Bo", now, draw) for draw in (0.12, 0.13)] == [True, False]

    news = mind.remember(now, "whisper", "There is a dance at the Ship", 10)
    mind.write(Judged(now, mind.name, news.id, "open"))
    mind.write(Eager(now, mind.name, news.id))
    mind.write(Appointment(now, mind.name, "dancing", "the Ship", at("20:00"), at("22:00"), True, news.id))
    assert weight(mind, news, now) == HEAVIEST
    assert [approaches(mind, "Bo", now, draw) for draw in (0.55, 0.56)] == [True, False]


def test_the_appetite_for_talk_wanes_with_company_and_is_back_the_next_day():
    mind = lone_mind()
    for number in range(SATED):
        assert approaches(mind, "Bo", at("18:00"), 0.02)
        mind.write(Met(at(f"{number + 8:02}:00"), mind.name, f"P{number}", "talk"))
    assert not approaches(mind, "Bo", at("18:00"), 0)
    assert approaches(mind, "Bo", at("08:00", day=2), 0.11)


def test_a_secret_is_kept_under_any_depth_of_insights():
    mind, now = lone_mind(), at("07:00")
    cited = [mind.remember(now, "seed", text).id for text in ("Ines is in debt", "Ines bakes")]
    for seed in cited:
        mind.write(Judged(now, mind.name, seed, "open"))
    for _ in range(2000):
        cited.append(mind.remember(now, "reflection", "Ines thinks that all is well", 5, cited[-2:]).id)
    assert mind.would_say(mind.stream[cited[-1]])
    mind.write(Judged(now, mind.name, cited[0], "private"))
    assert not mind.would_say(mind.stream[cited[-1]])
