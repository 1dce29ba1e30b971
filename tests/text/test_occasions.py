"""The words that a model copies out for a day or a time, on Monday, March 1."""

from datetime import time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import at

from townsfolk.text.occasions import day_named, shift_named, time_named

NOW = at("10:00")
DAYS = {
    "2027-02-26": "last Friday",
    "2027-02-28": "yesterday; last night",
    "2027-03-01": "today; tonight; this evening; this afternoon; right now; Monday; later today; the 1st",
    "2027-03-02": "tomorrow; Tomorrow night; Tues; on Tuesday; the 2nd of March; in a day; in one day",
    "2027-03-03": "in two days; in 2 days' time; the day after tomorrow; a couple of days from now; Weds; Wednesday",
    "2027-03-04": "Thurs; Thu.; three days from today; two days from tomorrow; Thursday this week",
    "2027-03-05": "on Fri; Friday; this Friday; next Friday; every Friday; Fridays; on the 5th; the fifth; "
    "March fifth; March 5; 5 March; Mar. 5th; Friday the 5th; 2027-03-05; Friday, March 5, 2027; Friday night; "
    "Friday 5; Friday at 7 pm; 7 pm on March 5",
    "2027-03-06": "Sat; Saturday morning; this coming Saturday; Saturday this weekend",
    "2027-03-07": "Sun; Sunday lunchtime",
    "2027-03-08": "a week from today; a week today; in a week; next Monday; every Monday; Monday next week",
    "2027-03-09": "a week tomorrow; tomorrow week; Tuesday of next week",
    "2027-03-12": "a week on Friday; Friday week; a week from Friday; Friday next week; the twelfth; Friday after next",
    "2027-03-15": "in a fortnight; in two weeks; two weeks from today; March 15",
    "2027-03-19": "two weeks on Friday; a fortnight on Friday",
    "2027-03-21": "the twenty-first; March twenty first; the 21st",
    "2027-03-31": "the thirty-first; 31 March",
    "2027-05-04": "Tuesday 4 May; May the fourth",
    "2027-09-03": "Sept 3; 3 September",
    "2027-12-24": "December 24",
    "2028-01-02": "2 January 2028",
}
TIMES = {
    ("", "19:00"): "7 pm; 7pm; 7 P.M.; 19:00; 19.00; 19h; 19h00; 1900; seven in the evening; 7 at night; 7 tonight",
    ("", "12:00"): "noon; midday; 12 pm; twelve noon; 12 o'clock",
    ("", "00:00"): "midnight; 12 am",
    ("", "01:00"): "1 am; one in the morning; 01:00",
    ("evening", "20:00"): "8; eight; at 8; eight o'clock; 8ish; around 8; from 8",
    ("evening", "18:50"): "ten to seven; 10 to 7; ten minutes to seven; six fifty",
    ("evening", "18:30"): "half six; half past six; six thirty; 6.30; 6:30pm; 18h30",
    ("evening", "17:45"): "a quarter to six; quarter to 6; five forty-five",
    ("evening", "19:25"): "twenty-five past seven; seven twenty-five",
    ("evening", "19:05"): "five past seven; seven oh five",
    ("evening", "07:00"): "7 am; 7 in the morning; 07:00",
    ("morning", "08:00"): "8; eight",
    ("morning", "10:15"): "quarter past ten; a quarter after 10; ten fifteen",
    ("morning", "11:45"): "quarter to twelve; quarter to noon; quarter to 12 pm",
    ("afternoon", "15:00"): "3; three; 3 o'clock; March 5 at 3; 3 on the 5th",
    ("afternoon", "12:30"): "half twelve; 12:30; half past noon",
}


@pytest.mark.parametrize(("words", "day"), [(words, day) for day, each in DAYS.items() for words in each.split("; ")])
def test_a_day(words, day):
    assert str(day_named(words, NOW)) == day


@pytest.mark.parametrize(
    "words",
    [
        *("", "not said", "this weekend", "next week", "soon", "some day", "in a few days", "in a few weeks"),
        *("next month", "in March", "February 30", "the 32nd", "7 pm", "at sunset", "first thing", "in an hour"),
        *("Friday or Saturday", "not now"),
    ],
)
def test_what_settles_no_one_day_is_left_open(words):
    assert day_named(words, NOW) is None


@pytest.mark.parametrize(
    ("words", "now", "day"),
    [
        ("Monday", "2027-03-05", "2027-03-08"),
        ("Tuesday next week", "2027-03-05", "2027-03-09"),
        ("the 3rd", "2027-03-05", "2027-04-03"),
        ("the 31st", "2027-04-05", "2027-05-31"),
        ("January 2", "2027-12-30", "2028-01-02"),
        ("February 29", "2028-02-20", "2028-02-29"),
    ],
)
def test_a_day_counts_from_when_it_was_said(words, now, day):
    assert str(day_named(words, NOW.fromisoformat(now))) == day


@pytest.mark.parametrize(
    ("words", "part", "clock"), [(words, *key) for key, each in TIMES.items() for words in each.split("; ")]
)
def test_a_time(words, part, clock):
    assert time_named(words, part) == time.fromisoformat(clock)


@pytest.mark.parametrize(("words", "near", "hour"), [("11", 23, 23), ("2", 14, 14), ("9", 8, 9), ("9 pm", 8, 21)])
def test_a_bare_hour_is_the_one_nearest_to_a_known_time(words, near, hour):
    assert time_named(words, near=time(near)) == time(hour)


@pytest.mark.parametrize(
    "words", ["", "not said", "evening", "after work", "25:99", "the 5th", "in 2 hours", "in ten minutes", "in 3 days"]
)
def test_what_is_no_time_is_left_open(words):
    assert time_named(words, "evening") is None


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        ("an hour later", 60),
        ("two hours earlier", -120),
        ("half an hour sooner", -30),
        ("in ten minutes", 10),
        ("in forty-five minutes", 45),
        ("in a couple of hours", 120),
        ("in an hour and a half", 90),
        ("a quarter of an hour later", 15),
        ("at six", None),
    ],
)
def test_a_shift(words, minutes):
    assert shift_named(words) == (minutes and timedelta(minutes=minutes))


PIECES = "in a to half past - : . 0 5 24 31st 99999999999 days weeks hours pm noon next Fri May 0000 9999-12-31 \u0665"


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=2), max_size=6).map(" ".join))
def test_any_words_can_be_read_and_give_a_day_that_can_be_reckoned_with(words):
    time_named(words, "evening")
    assert NOW + (shift_named(words) or timedelta())
    assert abs((day_named(words, NOW) or NOW.date()).year - NOW.year) <= 100
