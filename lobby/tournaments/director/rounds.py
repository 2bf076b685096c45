"""The step between two rounds: the wait, the pairing, or the finish."""

from collections.abc import Iterable, Mapping

from django.db.models import Max
from msgspec.structs import replace

from games.models import Status
from games.runtime import database
from games.runtime.site_time import clock
from games.runtime.worker_pool import pool
from lobby.tournaments import locking, systems, tables
from lobby.tournaments.director import stages
from lobby.tournaments.models import Entry, Pairing, System, Tournament

#: When a round was asked for early, so that the last players see how their game ended.
SHORTEST_WAIT_MS = 5000
#: How long a round that cannot be paired waits for players who did not show up.
WAIT_FOR_ABSENT_MS = 300_000
#: For rounds that start by hand, once every organiser has been banned or deleted.
_WAIT_WITH_NO_ORGANISER_MS = 60_000
_PAIRING_TIMEOUT_SECONDS = 300

Round = tuple[systems.Pairing, ...] | systems.End


def is_between_rounds(tournament: Tournament) -> bool:
    running = tournament.pairings.filter(ended_at=None)
    return tournament.status == Status.PLAYING and not running.exists()


def end_round(tournament: Tournament, now: int) -> bool:
    """Between rounds: finish after the last, or set the time of the next. Whether it did either."""
    if tournament.next_round_at is not None:
        return False
    if tournament.round >= systems.total_rounds(tables.load(tournament).crosstable):
        stages.finish(tournament, systems.End.COMPLETE, now)
    elif tournament.paused_at:
        return False
    elif tournament.round_wanted > tournament.round:
        tournament.next_round_at = now + _shortest_wait_ms(tournament)
    elif tournament.pause is not None:
        tournament.next_round_at = now + 1000 * tournament.pause
    elif not tournament.has_organiser():
        tournament.next_round_at = now + _WAIT_WITH_NO_ORGANISER_MS
    else:
        return False
    return True


def _shortest_wait_ms(tournament: Tournament) -> int:
    if tournament.pause is None:
        return SHORTEST_WAIT_MS
    return min(SHORTEST_WAIT_MS, 1000 * tournament.pause)


def is_due(tournament: Tournament, now: int) -> bool:
    at = tournament.next_round_at
    return at is not None and at <= now and not tournament.paused_at


async def pair_next(tournament_id: str) -> None:
    """A Swiss is paired in a worker process, which may take seconds, so with nothing locked."""
    while table := await database.write(_table_if_due, tournament_id):
        paired = await _pair(table.crosstable)
        if paired is systems.End.NO_LEGAL_PAIRING and (bots := _bots_in(table)):
            paired = await _pair(_without(table.crosstable, bots))
        if await database.write(_store_round, tournament_id, table, paired):
            return


async def _pair(crosstable: systems.Crosstable) -> Round:
    if crosstable.system != System.SWISS:
        return await database.read(systems.pair_round, crosstable)
    return await pool.run(
        systems.pair_round,
        crosstable,
        priority=pool.Priority.PROMPT,
        timeout_seconds=_PAIRING_TIMEOUT_SECONDS,
    )


def _bots_in(table: tables.Table) -> set[int]:
    return {number for number, entry in table.entries.items() if entry.bot}


def _without(crosstable: systems.Crosstable, numbers: set[int]) -> systems.Crosstable:
    entrants = (
        replace(e, available=False) if e.number in numbers else e for e in crosstable.entrants
    )
    return replace(crosstable, entrants=tuple(entrants))


def _table_if_due(tournament_id: str) -> tables.Table | None:
    with locking.locked(tournament_id) as tournament:
        if not (is_due(tournament, clock.peek()) and is_between_rounds(tournament)):
            return None
        if tournament.system != System.SWISS:
            return tables.load(tournament)
        people = tournament.entries.filter(status=Entry.Status.ACTIVE, user__isnull=False).count()
        needs_bot = people % 2 and people > 1 and stages.house_bot(tournament)
        table = tables.load(tournament)
        if needs_bot:
            return table
        return table._replace(crosstable=_without(table.crosstable, _bots_in(table)))


def _store_round(tournament_id: str, paired_from: tables.Table, paired: Round) -> bool:
    """False if the round must be paired again, from what the table has since become."""
    with locking.locked(tournament_id) as tournament:
        now, table = clock.peek(), tables.load(tournament)
        before, after = paired_from.crosstable, table.crosstable
        if after.pairings != before.pairings or not is_due(tournament, now):
            return False
        # Someone who enters a Swiss meanwhile waits a round, or a crowd could put it off for good.
        tolerant = tournament.system == System.SWISS and not isinstance(paired, systems.End)
        bots = _bots_in(table)
        if not tolerant and _without(after, bots) != _without(before, bots):
            return False
        if isinstance(paired, systems.End):
            _wait_or_finish(tournament, paired, now)
        else:
            tournament.round += 1
            tournament.next_round_at = tournament.short_since = None
            tournament.featured = None
            store_pairings(tournament, table.entries, paired, now)
        locking.save(tournament)
        return True


def _wait_or_finish(tournament: Tournament, end: systems.End, now: int) -> None:
    """If the classroom's network failed, everyone was a no-show. That must not end the event."""
    tournament.short_since = tournament.short_since or now
    until = tournament.short_since + WAIT_FOR_ABSENT_MS
    absent = tournament.entries.filter(status=Entry.Status.ABSENT, user__isnull=False)
    if end is not systems.End.COMPLETE and now < until and absent.exists():
        tournament.next_round_at = until
    else:
        stages.finish(tournament, end, now)


def store_pairings(
    tournament: Tournament, entries: Mapping[int, Entry], made: Iterable[systems.Pairing], now: int
) -> None:
    rules = tables.rules_of(tournament)
    taken = tournament.pairings.filter(round=tournament.round).aggregate(last=Max("board"))
    Pairing.objects.bulk_create(
        Pairing(
            tournament=tournament,
            round=tournament.round,
            board=board,
            first=entries[pairing.first],
            second=entries[pairing.second] if pairing.second else None,
            third_place=pairing.third_place,
            results=tables.stored(pairing.results),
            ended_at=None if systems.needs_another_game(rules, pairing) else now,
        )
        for board, pairing in enumerate(made, start=(taken["last"] or 0) + 1)
    )
