"""Pairing whoever is free in an arena."""

from django.db.models import Q

from games.models import Status
from games.runtime import database
from games.runtime.site_time import clock
from lobby.profiles import online
from lobby.tournaments import locking, systems, tables
from lobby.tournaments.director import rounds, stages
from lobby.tournaments.models import Entry, Tournament

PAIRING_EVERY_MS = 1500
#: After a game, so that its players see how it ended.
REST_MS = 3000
#: How long someone waits for a new opponent before they get their last one, or the house bot.
PATIENCE_MS = 20_000


def _is_open(tournament: Tournament, now: int) -> bool:
    in_time = now < (tournament.ends_at or 0)
    return tournament.status == Status.PLAYING and in_time and not tournament.paused_at


async def pair_free_players(tournament: Tournament, now: int) -> None:
    if _is_open(tournament, now):
        table, made, lonely = await database.read(_choose, tournament, now)
        if made or lonely:
            await database.write(_store, tournament.pk, table, made, lonely)


def _choose(
    tournament: Tournament, now: int
) -> tuple[tables.Table, tuple[systems.Pairing, ...], int | None]:
    """The new pairings, and who is left over for the house bot."""
    table = tables.load(tournament)
    began = (tournament.ends_at or 0) - 60_000 * (tournament.minutes or 0)
    free_since: dict[int | None, int | None] = {}
    for row in table.pairings:
        free_since[row.first_id] = free_since[row.second_id] = row.ended_at
    people = {
        n: entry for n, entry in table.entries.items() if entry.user_id and entry.is_available
    }
    here = online.among([entry.user_id for entry in people.values() if entry.user_id])
    waited = {
        number: now - since
        for number, entry in people.items()
        if (since := free_since.get(entry.pk, began - REST_MS)) is not None
        and now - since >= REST_MS
        and (entry.is_program or entry.user_id in here)
    }
    # Whoever is resting will be free in a moment, and may be a new opponent.
    resting = any(since and now - since < REST_MS for since in free_since.values())
    patient = max(waited.values(), default=0) < PATIENCE_MS
    if patient and resting and len(waited) == 2:
        return table, (), None
    made = systems.pair_arena(table.crosstable, waited, patient)
    left = waited.keys() - {number for pairing in made for number in pairing.players}
    lonely = next((number for number in left if waited[number] >= PATIENCE_MS), None)
    return table, made, lonely if tournament.house_bot else None


def _store(
    tournament_id: str, table: tables.Table, made: tuple[systems.Pairing, ...], lonely: int | None
) -> None:
    with locking.locked(tournament_id) as tournament:
        now, entries = clock.peek(), dict(table.entries)
        # Another process may have paired the same people meanwhile.
        if not _is_open(tournament, now) or tournament.pairings.count() != len(table.pairings):
            return
        if lonely and (bot := stages.house_bot(tournament)) and bot.number:
            games = tournament.pairings.filter(Q(first=bot) | Q(second=bot))
            if bot.is_available and not games.filter(ended_at=None).exists():
                entries[bot.number] = bot
                pair = (bot.number, lonely) if games.count() % 2 else (lonely, bot.number)
                made = (*made, systems.Pairing(1, *pair))
        gone = set(
            tournament.entries.exclude(status=Entry.Status.ACTIVE).values_list("number", flat=True)
        )
        if still := [pairing for pairing in made if gone.isdisjoint(pairing.players)]:
            rounds.store_pairings(tournament, entries, still, now)
            locking.save(tournament)
