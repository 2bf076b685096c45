"""Taking results from the rooms. Each function is called with the tournament locked."""

from collections.abc import Iterable

from django.db.models import F, QuerySet

from games.models import Status
from games.referee.outcomes import outcome_of
from lobby.tournaments import systems, tables
from lobby.tournaments.director import stages
from lobby.tournaments.models import Entry, Pairing, PairingGame, Tournament


def games_that_count(tournament_id: str) -> QuerySet[PairingGame]:
    return (
        PairingGame.objects.filter(
            pairing__tournament=tournament_id,
            pairing__awarded=False,
            pairing__overtime=False,
            attempt=F("pairing__attempt"),
        )
        .select_related("pairing", "room__match")
        .defer("room__match__state")
    )


def collect(tournament: Tournament, now: int) -> bool:
    """Record the games that have ended, without waiting for their jobs. Whether there were any."""
    latest = games_that_count(tournament.pk).filter(
        pairing__ended_at=None, number=F("pairing__opened") - 1, room__status=Status.FINISHED
    )
    return record(tournament, latest, now)


def record(tournament: Tournament, games: Iterable[PairingGame], now: int) -> bool:
    changed = [game for game in games if _record_game(tournament, game, now)]
    if changed and tournament.status == Status.FINISHED:
        stages.store_places(tournament)
    return bool(changed)


def _record_game(tournament: Tournament, game: PairingGame, now: int) -> bool:
    pairing, match = game.pairing, game.room.match
    outcome = outcome_of(match) if match else None
    if outcome is None:
        return False
    order = -1 if game.number % 2 else 1
    first, second = outcome.points[::order]
    result = systems.Result(first, second, forfeit=outcome.kind in ("forfeit", "double_forfeit"))
    results = list(tables.results_of(pairing))
    if game.number < len(results):
        if results[game.number] == result:
            return False
        results[game.number] = result
    elif (
        tournament.ends_at
        and not tournament.paused_at
        and game.room.changed_at > tournament.ends_at
    ):
        return False
    else:
        results.append(result)
        seated = [pairing.first_id, pairing.second_id][::order]
        if absent := [seated[seat] for seat in outcome.no_shows]:
            active = Entry.objects.filter(pk__in=absent, status=Entry.Status.ACTIVE)
            active.update(status=Entry.Status.ABSENT)
    store_results(tournament, pairing, results, now)
    return True


def store_results(
    tournament: Tournament, pairing: Pairing, results: Iterable[systems.Result], now: int
) -> None:
    pairing.results = tables.stored(results)
    if not systems.needs_another_game(tables.rules_of(tournament), tables.alone(pairing)):
        pairing.ended_at = pairing.ended_at or now
    elif pairing.ended_at:
        # Staff voided a game that had decided a knockout pairing, and the bracket has gone on.
        return
    pairing.save(update_fields=["results", "ended_at"])
