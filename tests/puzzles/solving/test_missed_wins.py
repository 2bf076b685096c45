from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event

import pytest
from asgiref.sync import async_to_sync
from django.db import connection, transaction
from django.utils import timezone

from accounts import removal
from accounts.friends import lock_users
from accounts.models import User
from games import match_ended
from games.five.puzzles import ratings, tries, workers
from games.five.puzzles.mistakes import schedule, searching
from games.five.puzzles.models import MissedWin, Try
from games.five.records.model import Record
from games.five.study.subjects import Subject
from games.models import Match, Room, Status
from jobs.tasks import RetryLater
from lobby.progress.models import Win
from tests.support.clients import RESIGN
from tests.support.games.played import act, played
from tests.support.jobs import run_due_jobs
from tests.support.puzzles import GAME_WITH_A_MISSED_WIN, alike, pick

ROOM = {"game": "caro", "options": {}, "changed_at": 0, "private": True, "rated": False, "first": 0}


def finished_game(name="game"):
    room = Room.objects.create(id=name, **ROOM)
    now = timezone.now()
    match = Match.objects.create(
        id=name, room=room, first=0, format_version=1, winners=[1], started_at=now, ended_at=now
    )
    return Subject(match, Record(15, "freestyle", (), "white"))


@pytest.fixture
def game(db):
    return finished_game()


@pytest.fixture
def missed(solver, game):
    searching.store(game, solver.user.pk, [pick()])
    return MissedWin.objects.get().puzzle


def test_it_is_private_and_unrated(solver, new_solver, missed):
    assert solver.client.get("/puzzles/missed/").url == f"/puzzles/{missed.id}/"
    assert "From your games" in solver.client.get(f"/puzzles/{missed.id}/").text
    other = new_solver()
    other.get(f"{missed.id}/", 404)
    other.post(f"{missed.id}/give_up/", 404)
    solver.post(f"{missed.id}/dare/", 403)
    assert solver.solve(missed)["status"] == "solved"
    assert ratings.of_solver(solver.user.pk) is None
    assert "done for today" in solver.client.get("/puzzles/missed/").text
    (kept,) = solver.client.get("/me/data/").json()["puzzles"]["missed_wins"]
    assert tuple(kept["problem__moves"]) == missed.moves


def test_it_comes_back_at_growing_intervals_until_it_is_learnt(solver, missed):
    now, waits = timezone.now(), []
    for outcome in ("solved", "failed", "hinted", "solved", "solved", "solved", "solved"):
        assert schedule.due(solver.user.pk, now).count() == 1
        tries.record(solver.user, missed, outcome, now)
        # A second go on the same day changes nothing.
        tries.record(solver.user, missed, "solved", now)
        if due_at := MissedWin.objects.get().due_at:
            waits.append((due_at.date() - now.date()).days)
            now = due_at
    assert waits == [3, 1, 1, 3, 7, 21]
    assert not schedule.due(solver.user.pk, now + timedelta(days=999))


@pytest.mark.parametrize("change", [{"reason": "voided"}, {"ended_at": None, "winners": None}])
def test_it_goes_when_the_result_does(solver, game, missed, change):
    solver.fail(missed)
    Match.objects.update(**change)
    match_ended.notify(game.source.pk)
    run_due_jobs()
    # As a search would that was under way.
    searching.store(game, solver.user.pk, [pick(depth=3)])
    assert not MissedWin.objects.exists() and not Try.objects.exists()


def test_each_position_is_kept_once_and_only_the_newest(solver, game, missed, monkeypatch):
    monkeypatch.setattr(searching, "MOST_KEPT", 2)
    searching.store(game, solver.user.pk, [pick()])
    assert MissedWin.objects.get().id == missed.id
    searching.store(game, solver.user.pk, newer := alike(depth=3)[:2])
    assert {m.position for m in MissedWin.objects.all()} == {puzzle.id for puzzle in newer}
    user_id = solver.user.pk
    removal.remove(solver.user)
    searching.store(game, user_id, newer)
    assert not MissedWin.objects.exists()


def test_the_backlog_is_bounded(db, monkeypatch):
    monkeypatch.setattr(searching, "MOST_WAITING", 2)
    for name in "abc":
        searching.game_ended.handler(finished_game(name).source.pk)
    assert sorted(job.key for job in searching.search.jobs()) == ["a", "b"]


def test_the_search_waits_for_a_crowd_to_leave(db, monkeypatch):
    async def read(work, *arguments):
        return crowded

    for number in range(searching.CROWD):
        assert not searching._is_crowded(now=0)
        Room.objects.create(id=number, **ROOM, status=Status.PLAYING)
    assert not searching._is_crowded(now=searching.LATELY_MS)
    crowded = searching._is_crowded(now=0)
    monkeypatch.setattr(searching.database, "read", read)
    monkeypatch.setattr(searching, "CROWD_POLL_SECONDS", 0)
    with pytest.raises(RetryLater, match="Many games"):
        async_to_sync(searching.search.handler)("game")


def test_the_search_takes_no_worker_while_one_is_busy(monkeypatch):
    monkeypatch.setattr(searching.pool, "is_idle", lambda: False)
    monkeypatch.setattr(searching, "IDLE_POLL_SECONDS", 0)
    monkeypatch.setattr(workers, "_run", None)
    game = pick()
    with pytest.raises(workers.Busy):
        async_to_sync(workers.missed_wins)(
            game.rule, game.size, game.moves, "black", 0, searching._wait_for_idle_workers
        )


@pytest.mark.django_db(transaction=True)
def test_a_copy_of_a_running_rated_game_is_not_searched_until_that_is_over():
    people = [User.objects.create(username=name) for name in ("Ann", "Bao")]
    running = played(people, " ".join(GAME_WITH_A_MISSED_WIN.split()[:8]), rated=True)
    copy = played(people, GAME_WITH_A_MISSED_WIN).current_match.id
    with pytest.raises(RetryLater, match="being played"):
        async_to_sync(searching.search.handler)(copy)
    act(running, 0, RESIGN)
    assert searching._game(copy).source.pk == copy


@pytest.mark.django_db(transaction=True)
def test_it_is_stored_while_the_same_games_tick_is(monkeypatch):
    user, game, holds_the_match = User.objects.create(username="Ann"), finished_game(), Event()
    monkeypatch.setattr(
        searching, "lock_users", lambda users: holds_the_match.set() or lock_users(users)
    )

    def store():
        try:
            searching.store(game, user.pk, [pick()])
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        with transaction.atomic():
            lock_users([user.pk])
            storing = thread.submit(store)
            # On SQLite it cannot begin until this transaction ends.
            holds_the_match.wait(5 if connection.vendor == "postgresql" else 0)
            Win.objects.create(user=user, game="caro", level="1", match=game.source)
        storing.result()
    assert MissedWin.objects.count() == Win.objects.count() == 1
