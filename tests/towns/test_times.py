from datetime import datetime

import pytest

from townsfolk.towns.reading.times import MORNING, read_hours, read_moment


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *((typed, "08:00-20:00") for typed in ("8:00-20:00", "8-20", "0800-2000", "8.00 \u2013 20.00", "8-8pm")),
        ("8am-6pm", "08:00-18:00"),
        ("From 8:30 A.M. to 6 P.M.", "08:30-18:00"),
        ("9-5pm", "09:00-17:00"),
        ("5-7pm", "17:00-19:00"),
        ("11-7am", "23:00-07:00"),
        ("9am-5", "09:00-17:00"),
        ("noon-midnight", "12:00-00:00"),
        ("18:00-24:00", "18:00-00:00"),
        ("23:00-6:00", "23:00-06:00"),
        ("11:00-02:00", "11:00-02:00"),
        ("always", "00:00-00:00"),
    ],
)
def test_hours(typed, hours):
    assert str(read_hours(typed)) == hours


@pytest.mark.parametrize("typed", ["9-5", "11:00-7:00", "8:00", "25:00-26:00", "8:75-9:00", "8-12-18", ""])
def test_unclear_hours_are_refused(typed):
    with pytest.raises(ValueError):
        read_hours(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "2027-03-01",
        "2027-3-1 7:00",
        "2027-03-01T07:00:00",
        "2027/03/01 7am",
        "1 March 2027",
        "Mar 1st, 2027 at 7 am",
    ],
)
def test_moments(typed):
    assert read_moment(typed, MORNING) == datetime(2027, 3, 1, 7)


@pytest.mark.parametrize("typed", ["01/03/2027 07:00", "2027-02-30 07:00", "2027-03-01 07:00Z", "2027-03-01"])
def test_unclear_moments_are_refused(typed):
    with pytest.raises(ValueError):
        read_moment(typed)
