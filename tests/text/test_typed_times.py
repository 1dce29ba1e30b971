"""Hours, moments and lengths as people type them."""

import re
from datetime import date, datetime, time, timedelta
from itertools import product

import pytest

from townsfolk.api import checks
from townsfolk.cli.options import read_end
from townsfolk.errors import BadInput
from townsfolk.text.hours import read_hours
from townsfolk.text.times import MORNING, Ambiguous, read_length, read_moment
from townsfolk.text.weeks import read_days, read_week


@pytest.mark.parametrize(
    ("hours", "spellings"),
    {
        "08:00-20:00": "8:00-20:00|8-20|0800-2000|8.00 \u2013 20.00|8-8pm|8h-20h|8a-8p|08:00-20:00 pm",
        "08:30-17:30": "08:30-5:30|From 8:30 A.M. to 5:30 P.M.|8:30-5:30pm|08:30:00-5:30:00",
        "09:00-17:00": "9-5pm|9am-5|09:00-5|9am-05:00|09:00-05:00 PM",
        "12:00-23:00": "noon-11|12pm-11|12-11pm|12 noon till 11 o'clock",
        "17:00-19:00": "5-7pm|5pm-7",
        "19:00-23:00": "7-11pm",
        "23:00-07:00": "11-7am|11pm-7|23-7|23:00-7:00",
        "18:00-00:00": "18:00-24:00|6pm-midnight|18-24|6pm-12am|1800-2400",
        "01:00-05:00": "01:00-05:00|1-5am",
        "07:00-11:00": "07:00-11:00|7-11am",
        "08:00-12:00, 14:00-18:00": "8-12, 14-18",
        "00:00-00:00": "always|0-24|00:00-24:00",
    }.items(),
)
def test_hours_are_read_as_plainly_meant(hours, spellings):
    assert {typed: str(read_week(typed)) for typed in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), hours
    )


@pytest.mark.parametrize(
    ("typed", "one", "other"),
    [
        ("8am-10", "08:00-10:00", "08:00-22:00"),
        ("7-11", "07:00-11:00", "07:00-23:00"),
        ("9-midnight", "09:00-00:00", "21:00-00:00"),
        ("1-5", "01:00-05:00", "13:00-17:00"),
        ("9-5", "09:00-17:00", "21:00-05:00"),
        ("09:00-05:00", "09:00-17:00", "09:00-05:00"),
        ("10:00-02:00", "10:00-14:00", "10:00-02:00"),
        ("8-10pm", "08:00-22:00", "20:00-22:00"),
        ("18-8", "18:00-08:00", "18:00-20:00"),
        ("6pm-12pm", "18:00-12:00", "18:00-00:00"),
        ("09:00-12:00, 02:00-06:00", "02:00-06:00", "14:00-18:00"),
    ],
)
def test_hours_with_two_readings_are_refused_with_both(typed, one, other):
    with pytest.raises(Ambiguous) as refusal:
        read_week(typed)
    assert one in str(refusal.value) and other in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "night"),
    [
        *((typed, "23:00-07:00") for typed in ("11:00-07:00", "11-7", "11:00-7:00", "11pm-7", "23:00-07:00")),
        ("10:30-06:30", "22:30-06:30"),
        ("12:00-08:00", "00:00-08:00"),
        ("1-9", "01:00-09:00"),
        ("08:00-16:00", "08:00-16:00"),
        ("8am-4", "08:00-16:00"),
    ],
)
def test_sleep_is_at_night_unless_it_says_otherwise(typed, night):
    assert str(read_hours(typed, sleep=True)) == night
    assert str(checks.habits("Ann", "Hut", None, None, typed).sleep) == night


@pytest.mark.parametrize("typed", ["10-11", "9-5", "09:00-05:00", "07:00-23:00", "12pm-7am"])
def test_unclear_sleep_is_refused(typed):
    with pytest.raises(Ambiguous):
        read_hours(typed, sleep=True)


@pytest.mark.parametrize("sleep", [False, True])
def test_every_refusal_offers_spellings_that_are_read_as_it_says(sleep):
    ends = [form.format(hour) for hour in range(1, 13) for form in ("{}", "{:02}:00", "{}pm", "{}am")] + [
        "0",
        "13",
        "22",
    ]
    for start, end in product(ends, ends):
        try:
            read_hours(f"{start}-{end}", sleep=sleep)
        except Ambiguous as refusal:
            offers = re.findall(r"(\S+) \((\S+)\)", str(refusal))
            assert offers[1:] and all(str(read_hours(typed, sleep=sleep)) == hours for typed, hours in offers)


@pytest.mark.parametrize("typed", ["8:00", "25:00-26:00", "18:00-24:30", "8:75-9:00", "8-12-18", "13am-2pm", ""])
def test_what_is_no_span(typed):
    with pytest.raises(ValueError, match="is not"):
        read_hours(typed)


@pytest.mark.parametrize(
    "typed",
    ["2027-03-01", "2027-3-1 7:00", "2027-03-01T07:00:00", "2027/03/01 7am", "1 March 2027", "Mar 1st, 2027 at 7 am"],
)
def test_moments(typed):
    assert read_moment(typed, MORNING) == datetime(2027, 3, 1, 7)


@pytest.mark.parametrize("typed", ["01/03/2027 07:00", "2027-02-30 07:00", "2027-03-01 07:00Z", "2027-03-01"])
def test_what_is_no_moment(typed):
    with pytest.raises(ValueError):
        read_moment(typed)


@pytest.mark.parametrize(
    ("typed", "readings"),
    [("midnight", "00:00 or 2027-03-02 24:00"), ("5:30", "05:30 or 17:30"), ("8", "08:00 or 20:00")],
)
def test_a_moment_with_two_readings_is_refused_with_both(typed, readings):
    with pytest.raises(Ambiguous, match=readings):
        read_moment(f"2027-03-02 {typed}")


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        *((typed, datetime(2027, 3, 3)) for typed in ("2027-03-02 24:00", "2027-03-02T24:00:00", "2 March 2027 2400")),
        ("2027-03-02 12am", datetime(2027, 3, 2)),
        ("2027/3/2 5:30pm", datetime(2027, 3, 2, 17, 30)),
        ("2027-03-02 05:30:15", datetime(2027, 3, 2, 5, 30, 15)),
    ],
)
def test_files_options_and_programs_read_a_moment_alike(typed, moment):
    assert read_moment(typed) == read_end(None, typed, datetime(2027, 3, 1)) == checks.moment(typed) == moment


def test_an_option_takes_a_time_on_the_current_day():
    now = datetime(2027, 3, 1, 7)
    ends = [read_end(None, typed, now) for typed in ("5pm", "1700", "24:00", "midnight")]
    assert ends == [datetime.combine(now, time(17))] * 2 + [datetime(2027, 3, 2)] * 2
    with pytest.raises(BadInput, match="not a clear date"):
        read_end(None, "01/03/2027 17:00", now)


@pytest.mark.parametrize("typed", ["36h", "1.5 Days", "1d12h", "1 day and 12 hours", "1 day, 720 mins"])
def test_lengths(typed):
    assert read_length(typed) == checks.length(typed) == timedelta(hours=36)


@pytest.mark.parametrize("typed", ["14/03/2027", "3/14/2027", "14.03.2027", "14 Mar 2027", "March 14, 2027"])
def test_a_day_off_as_a_spreadsheet_rewrites_it(typed):
    assert read_days(f"Sun, {typed}") == (6, date(2027, 3, 14))


def test_a_day_and_month_that_could_be_swapped_are_refused_with_both():
    with pytest.raises(Ambiguous, match="2027-01-03 or 2027-03-01"):
        read_days("01/03/2027")
