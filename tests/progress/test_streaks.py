"""Days in a row, across midnight and between time zones."""

from datetime import UTC, date, datetime

import pytest

from games.signals import lesson_finished
from lobby.progress.streaks import fill, streak_of

pytestmark = pytest.mark.django_db

HANOI, LOS_ANGELES = "Asia/Ho_Chi_Minh", "America/Los_Angeles"


def march(day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC)


def test_midnight_is_the_players_own(make_guest):
    for zone, length in ((HANOI, 2), ("", 1)):
        user = make_guest().pk
        fill(user, zone, march(1, 16, 59))
        fill(user, zone, march(1, 17, 1))
        assert streak_of(user, zone, march(1, 18)).length == length


def test_a_streak_lasts_through_an_empty_today_and_ends_with_it(make_guest):
    user = make_guest().pk
    for day in (1, 2, 2, 3):
        fill(user, HANOI, march(day, 5))
    waiting = streak_of(user, HANOI, march(4, 16, 59))
    assert (waiting.length, waiting.is_today_filled) == (3, False)
    assert streak_of(user, HANOI, march(4, 17)).length == 0
    fill(user, HANOI, march(5, 5))
    anew = streak_of(user, HANOI, march(5, 6))
    assert anew.length == 1
    assert [day.day for day in anew.week if day in anew.filled] == [1, 2, 3, 5]


def test_a_flight_east_that_skips_a_date_keeps_the_streak(make_guest):
    user = make_guest().pk
    fill(user, LOS_ANGELES, march(2, 7))
    fill(user, HANOI, march(3, 3))
    streak = streak_of(user, HANOI, march(3, 4))
    assert (streak.length, streak.filled) == (2, {date(2027, 3, 1), date(2027, 3, 3)})


def test_a_date_that_comes_again_after_a_flight_west_counts_once(make_guest):
    user = make_guest().pk
    fill(user, HANOI, march(1, 5))
    fill(user, HANOI, march(1, 18))
    for moment, length in ((march(2, 6), 2), (march(2, 20), 2), (march(3, 20), 3)):
        fill(user, LOS_ANGELES, moment)
        assert streak_of(user, LOS_ANGELES, moment).length == length


def test_a_day_that_is_filled_late_joins_the_days_around_it(make_guest):
    user = make_guest().pk
    for day in (1, 3, 4, 2):
        fill(user, "", march(day, 12))
    assert streak_of(user, "", march(4, 13)).length == 4


def test_the_browsers_zone_is_kept_for_work_that_has_no_request(client, make_guest, calendar):
    user, calendar.now = make_guest(), march(1, 20)
    client.force_login(user)
    for told in (HANOI, "Nowhere/Land"):
        client.cookies["caro_zone"] = told
        assert "Start a streak" in client.get("/me/streak/").json()["week"]
    user.refresh_from_db()
    lesson_finished.send(None, user=user, lesson="five")
    assert streak_of(user.pk, HANOI, calendar.now).filled == {date(2027, 3, 2)}
    calendar.move(days=1)
    assert "Today makes 2" in client.get("/me/streak/").json()["week"]
    lesson_finished.send(None, user=user, lesson="five")
    assert "2 days in a row" in client.get("/me/streak/").json()["chip"]
