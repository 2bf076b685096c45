"""Points for study, and the table of the week."""

from datetime import timedelta

import pytest

from accounts.removal import remove
from games.signals import lesson_finished
from lobby import housekeeping
from lobby.class_lists.models import MadePlayer
from lobby.profiles.levels import points_of
from lobby.progress import weekly
from lobby.progress.earning import PUZZLES_A_DAY, record_puzzle
from lobby.progress.models import Award, Day, Week

pytestmark = pytest.mark.django_db


def solve(user, count, first=0):
    for number in range(first, first + count):
        record_puzzle(user, f"puzzle {number}", first_time=True)
    return user


def shown(calendar, length=10, reader=None):
    rows = weekly.table(calendar.now.date(), length, reader and reader.pk)
    return [(row.place, row.user, row.points) for row in rows]


def test_a_puzzle_or_a_lesson_pays_once_and_puzzles_have_a_daily_limit(make_guest, calendar):
    user = make_guest()
    record_puzzle(user, "seen before", first_time=False)
    assert (points_of(user.pk), Day.objects.count()) == (0, 1)
    for _ in range(2):
        lesson_finished.send(None, user=solve(user, 1), lesson="five")
    assert points_of(user.pk) == 4
    assert points_of(solve(user, PUZZLES_A_DAY + 5).pk) == 3 + PUZZLES_A_DAY
    calendar.move(days=1)
    assert points_of(solve(user, 1, first=100).pk) == 4 + PUZZLES_A_DAY


def test_the_table_shares_places_adds_the_reader_and_begins_again_on_monday(make_guest, calendar):
    ann, bao, chi, dan = (solve(make_guest(), count) for count in (3, 3, 2, 1))
    solve(make_guest(is_active=False), 9)
    assert shown(calendar) == [(1, ann, 3), (1, bao, 3), (3, chi, 2), (4, dan, 1)]
    assert shown(calendar, 2, dan) == [(1, ann, 3), (1, bao, 3), (4, dan, 1)]
    assert shown(calendar, 2, bao) == shown(calendar, 2, make_guest()) == shown(calendar)[:2]
    calendar.move(days=4)
    assert len(shown(calendar)) == 4
    calendar.move(days=1)
    assert shown(calendar) == []


def test_a_pupil_from_a_class_list_is_shown_only_to_themselves(make_guest, calendar):
    pupil = solve(make_guest(), 1)
    MadePlayer.objects.create(user=pupil, maker=make_guest(), name=pupil.username)
    assert (shown(calendar), shown(calendar, reader=pupil)) == ([], [(1, pupil, 1)])


def test_the_leaderboard_shows_guests_and_has_no_empty_table(client, make_guest, calendar):
    assert "This week" not in client.get("/leaderboard/").text
    solve(make_guest(username="<b>Lan"), 2)
    assert "&lt;b&gt;Lan" in client.get("/leaderboard/").text.partition("This week")[2]


def test_progress_is_in_the_download_and_goes_with_the_account(client, make_guest, calendar):
    user = solve(make_guest(), 1)
    client.force_login(user)
    assert client.get("/me/data/").json()["progress"] == {
        "awards": [{"kind": "puzzle", "subject": "puzzle 0", "date": "2027-03-03", "points": 1}],
        "weeks": [{"monday": "2027-03-01", "points": 1}],
        "days": [{"date": "2027-03-03", "time_zone": "", "streak": 1}],
        "ladder_wins": [],
    }
    remove(user)
    assert not any(model.objects.exists() for model in (Award, Week, Day))


def test_a_guest_who_only_solves_puzzles_is_not_forgotten_as_unused(make_guest, calendar):
    long_ago = calendar.now.date() - timedelta(days=40)
    solver, _ = (make_guest(username=name, seen_on=long_ago) for name in ("Brave Owl", "Brave Cat"))
    solve(solver, 1)
    housekeeping.expire_guests()
    assert list(type(solver).objects.all()) == [solver]
