"""Doing whatever is due in a tournament, and coming back when more will be.

Every step reads what is stored and is harmless to repeat. Each change that makes something due
stores a job in its own transaction, so a crash at any point only delays the next step.
"""

import asyncio
from datetime import timedelta
from weakref import WeakValueDictionary

from django.utils import timezone

from accounts.refusals import Refusal
from games import match_ended
from games.models import Room, Status
from games.rules.registry import all_games
from games.runtime import database
from games.runtime.site_time import clock
from jobs import tasks
from lobby.tournaments import locking, systems
from lobby.tournaments.director import arena, calling, recording, rooms, rounds, stages
from lobby.tournaments.models import Entry, System, Tournament

#: How long past its time a tournament waits for a second player.
WAIT_FOR_PLAYERS = timedelta(hours=1)
ABANDONED_AFTER_MS = 30 * 24 * 3600 * 1000
SCHEDULE_SECONDS = 2

#: Two runs at once would be safe, but would pair a round twice over and keep one.
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def advance(tournament_id: str) -> None:
    async with _turns.setdefault(tournament_id, asyncio.Lock()):
        again = True
        while again:
            now = await clock.now()
            tournament = await database.write(_take_stock, tournament_id)
            await rooms.follow_orders(tournament_id)
            if tournament.status != Status.PLAYING:
                return
            if tournament.system == System.ARENA:
                await arena.pair_free_players(tournament, now)
            elif rounds.is_due(tournament, now):
                await rounds.pair_next(tournament_id)
                continue
            again = await rooms.open_games(tournament)
            await calling.call_players(tournament_id)


def _take_stock(tournament_id: str) -> Tournament:
    """Record results, move to the next stage if it is time, and book the next look."""
    with locking.locked(tournament_id) as tournament:
        now = clock.peek()
        recorded = recording.collect(tournament, now)
        if resumed := _has_pause_that_nobody_can_end(tournament):
            stages.resume(tournament, now)
        if _change_stage(tournament, now) or recorded or resumed:
            locking.save(tournament)
        if tournament.status != Status.FINISHED:
            wake(tournament.pk, _next_look(tournament, now))
        return tournament


def _has_pause_that_nobody_can_end(tournament: Tournament) -> bool:
    if tournament.status != Status.PLAYING or tournament.has_organiser():
        return False
    return (
        bool(tournament.paused_at)
        or tournament.pairings.filter(ended_at=None, paused=True).exists()
    )


def _change_stage(tournament: Tournament, now: int) -> bool:
    if tournament.status == Status.FINISHED:
        return False
    if tournament.status == Status.WAITING and tournament.starts_at:
        return _start_on_time(tournament, timezone.now() - tournament.starts_at, now)
    if _is_abandoned(tournament, now):
        stages.finish(tournament, "abandoned", now)
        return True
    if tournament.system != System.ARENA:
        return rounds.is_between_rounds(tournament) and rounds.end_round(tournament, now)
    if tournament.ends_at and now >= tournament.ends_at and not tournament.paused_at:
        stages.finish(tournament, systems.End.COMPLETE, now)
        return True
    return False


def _is_abandoned(tournament: Tournament, now: int) -> bool:
    if now >= tournament.changed_at + ABANDONED_AFTER_MS:
        return not tournament.pairings.filter(ended_at=None, paused=False).exists()
    return tournament.status == Status.WAITING and not tournament.has_organiser()


def _start_on_time(tournament: Tournament, late: timedelta, now: int) -> bool:
    if late < timedelta():
        return False
    if tournament.system == System.ARENA or _has_two_players(tournament):
        stages.start(tournament, now)
    elif late > WAIT_FOR_PLAYERS:
        stages.finish(tournament, systems.End.TOO_FEW_PLAYERS, now)
    return tournament.status != Status.WAITING


def _has_two_players(tournament: Tournament) -> bool:
    return tournament.entries.filter(status=Entry.Status.ACTIVE, user__isnull=False).count() > 1


def _next_look(tournament: Tournament, now: int) -> int:
    if tournament.ends_at and not tournament.paused_at:
        return min(tournament.ends_at, now + arena.PAIRING_EVERY_MS)
    if tournament.next_round_at is not None and not tournament.paused_at:
        return tournament.next_round_at
    abandoned_at = tournament.changed_at + ABANDONED_AFTER_MS
    return abandoned_at if abandoned_at > now else now + ABANDONED_AFTER_MS


@tasks.task("tournaments.advance")
async def _advance_job(tournament_id: str) -> None:
    try:
        await advance(tournament_id)
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise


def wake(tournament_id: str, at: int = 0) -> None:
    """Have the director look at this site time. Call it in the transaction that makes that due."""
    _advance_job.enqueue(tournament_id=tournament_id, key=tournament_id, not_before=at)


@match_ended.listener(
    "tournaments.record", wants=lambda match: match.room.origin_kind == rooms.ORIGIN, atomic=True
)
def _record_match(match_id: str) -> None:
    room = Room.objects.get(matches=match_id)
    if not Tournament.objects.filter(pk=room.origin_id, game__in=all_games()).exists():
        return
    with locking.locked(room.origin_id) as tournament:
        games = list(recording.games_that_count(tournament.pk).filter(room=room))
        if recording.record(tournament, games, clock.peek()):
            locking.save(tournament)
            ends_round = tournament.system != System.ARENA and rounds.is_between_rounds(tournament)
            if ends_round or games[0].pairing.ended_at is None:
                wake(tournament.pk)


def _due_to_start() -> list[str]:
    due = Tournament.objects.filter(
        status=Status.WAITING, starts_at__lte=timezone.now(), game__in=all_games()
    )
    overdue = timezone.now() - WAIT_FOR_PLAYERS
    return [
        tournament.pk
        for tournament in due
        if tournament.system == System.ARENA
        or _has_two_players(tournament)
        or (tournament.starts_at or overdue) < overdue
    ]


async def start_those_due() -> None:
    """A start is set by the calendar, and a job's time is site time, which outages put back."""
    for tournament_id in await database.read(_due_to_start):
        await database.write(wake, tournament_id)
