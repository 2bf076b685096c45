"""Looks through each finished game for missed wins, when the site has nothing better to do."""

import asyncio
from datetime import timedelta

import msgspec
from django.db import transaction
from django.utils import timezone

from accounts.friends import lock_users
from accounts.refusals import Refusal
from games import match_ended
from games.five.puzzles import workers
from games.five.puzzles.models import MissedWin, Try
from games.five.puzzles.problems.puzzle import Puzzle
from games.five.study import running_games, subjects
from games.five.study.subjects import Subject
from games.models import Match, Room, Status
from games.referee.judging.snapshot import VOID_REASONS
from games.rules.caro import Caro
from games.rules.caro.model import Colour
from games.runtime import database
from games.runtime.site_time import clock
from games.runtime.worker_pool import pool
from jobs import tasks

LANE = tasks.Lane("missed wins", at_once=1, first_pause_ms=10_000)
#: Games that end while this many wait are not searched.
MOST_WAITING = 500
#: Nor are those that have waited this long.
LONGEST_WAIT = timedelta(hours=12)
#: The players' rematch or review comes first.
DELAY_MS = 15_000
#: This many games with a move in the last minute are a crowd.
CROWD, LATELY_MS = 20, 60_000
CROWD_POLL_SECONDS, CROWD_POLLS = 5, 96
IDLE_POLL_SECONDS, IDLE_POLLS = 0.25, 120
#: For each person. The oldest give way.
MOST_KEPT = 100

_SIDES: tuple[Colour, Colour] = ("black", "white")


def _counts(match_id: str) -> bool:
    finished = Match.objects.filter(id=match_id, ended_at__isnull=False)
    return finished.exclude(reason__in=VOID_REASONS).exists()


@match_ended.listener("puzzles.game_ended", wants=lambda m: m.room.game == Caro.id, atomic=True)
def game_ended(match_id: str) -> None:
    if not _counts(match_id):
        search.cancel(match_id)
        _forget(list(MissedWin.objects.filter(match=match_id).values_list("id", flat=True)))
    elif search.jobs().count() < MOST_WAITING:
        search.enqueue(match_id=match_id, key=match_id, not_before=clock.peek() + DELAY_MS)


def _forget(missed_ids: list[str]) -> None:
    for missed in MissedWin.objects.filter(id__in=missed_ids):
        Try.objects.filter(user=missed.user_id, puzzle=missed.id).delete()
        missed.delete()


def _game(match_id: str) -> Subject | None:
    subject = subjects.lookup(match_id, None) if _counts(match_id) else None
    ended_at = subject and subject.ended_at
    if not (subject and ended_at and timezone.now() - ended_at < LONGEST_WAIT):
        return None
    try:
        running_games.check_review(subject)
    except Refusal:
        # The mere count of missed wins would tell a player that their position is won.
        raise tasks.RetryLater("It copies a game that is being played.") from None
    return subject


def _is_crowded(now: int) -> bool:
    lively = Room.objects.filter(status=Status.PLAYING, changed_at__gt=now - LATELY_MS)
    return lively.filter(correspondence=False)[:CROWD].count() == CROWD


async def _wait_for_the_crowd_to_leave() -> None:
    """In place, since retrying every waiting job would keep the writer thread busy."""
    for _ in range(CROWD_POLLS):
        if not await database.read(_is_crowded, clock.peek()):
            return
        await asyncio.sleep(CROWD_POLL_SECONDS)
    raise tasks.RetryLater("Many games are being played.")


async def _wait_for_idle_workers() -> None:
    for _ in range(IDLE_POLLS):
        if pool.is_idle():
            return
        await asyncio.sleep(IDLE_POLL_SECONDS)
    raise workers.Busy


@tasks.task("puzzles.find_missed_wins", lane=LANE)
async def search(match_id: str) -> None:
    await _wait_for_the_crowd_to_leave()
    if (game := await database.read(_game, match_id)) is None:
        return
    record = game.record
    for side, user_id in zip(_SIDES, game.users, strict=True):
        if user_id is None:
            continue
        try:
            found = await workers.missed_wins(
                record.rule, record.size, record.moves, side, game.laid_out, _wait_for_idle_workers
            )
        except workers.Busy as busy:
            raise tasks.RetryLater("The engine is starting up or busy.") from busy
        if found:
            await database.write(store, game, user_id, found)


@transaction.atomic
def store(game: Subject, user_id: int, found: list[Puzzle]) -> None:
    """Unless the result was voided or taken back during the search, or the player has gone."""
    # A full lock would deadlock with whoever holds the user and stores a row about this match.
    locked = Match.objects.select_for_update(no_key=True)
    match = locked.filter(id=game.source.pk, ended_at=game.ended_at)
    if not (match.values("id").first() and _counts(game.source.pk) and lock_users([user_id])):
        return
    for puzzle in found:
        new = {"match_id": game.source.pk, "due_at": timezone.now()}
        MissedWin.objects.get_or_create(
            user_id=user_id,
            position=puzzle.id,
            defaults=new | {"problem": msgspec.to_builtins(puzzle)},
        )
    newest_first = MissedWin.objects.filter(user=user_id).order_by("-created_at")
    _forget(list(newest_first.values_list("id", flat=True)[MOST_KEPT:]))
