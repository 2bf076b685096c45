"""An organiser's say over a pairing's result."""

from collections.abc import Sequence

from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.models import User
from accounts.refusals import Refusal
from games.models import Status
from games.runtime.site_time import clock
from lobby.tournaments import systems, tables
from lobby.tournaments.commands.changing import as_organiser, check_unfinished, pairing_in
from lobby.tournaments.director import stages
from lobby.tournaments.models import Entry, Pairing, Ruling, System, Tournament

MAX_REPLAYS = 20


def _game_points(tournament: Tournament, pairing: Pairing) -> list[float] | None:
    if pairing.ended_at is None:
        return None
    return list(systems.game_points(tables.rules_of(tournament), tables.alone(pairing)))


def award(
    tournament_id: str, user: User, pairing_id: int, points: Sequence[float], forfeit: bool = False
) -> None:
    """Decide a pairing that is being played, or correct one that is over. Ratings follow."""
    with as_organiser(tournament_id, user) as tournament:
        pairing, rules = pairing_in(tournament, pairing_id), tables.rules_of(tournament)
        if tournament.system == System.ARENA and sum(points) == 2 * tournament.games:
            # As the arena lists them, with 2 for a win.
            points = [each / 2 for each in points]
        played = tables.results_of(pairing)
        try:
            results = systems.awarded_results(rules, points, forfeit, played)
        except ValueError as error:
            raise Refusal.malformed(error) from None
        if pairing.ended_at and results == played and not pairing.overtime:
            return
        if tournament.system == System.KNOCKOUT and pairing.round < tournament.round:
            _check_same_winner(tournament, pairing, results)
        impose(tournament, pairing, results, user)


def _check_same_winner(
    tournament: Tournament, pairing: Pairing, results: tuple[systems.Result, ...]
) -> None:
    table = tables.load(tournament)
    old = table.crosstable.pairings[[row.id for row in table.pairings].index(pairing.pk)]
    if len({systems.winner(table.crosstable, p) for p in (old, replace(old, results=results))}) > 1:
        raise Refusal("illegal", _("The next round has been paired, so the winner cannot change."))


def impose(
    tournament: Tournament, pairing: Pairing, results: Sequence[systems.Result], user: User
) -> None:
    before = _game_points(tournament, pairing)
    pairing.results, pairing.ended_at = tables.stored(results), pairing.ended_at or clock.peek()
    pairing.awarded, pairing.paused, pairing.overtime = True, False, False
    pairing.orders += 1
    pairing.save()
    after = _game_points(tournament, pairing)
    tournament.rulings.create(
        by=user, kind=Ruling.Kind.RESULT, pairing=pairing, before=before, after=after
    )
    if tournament.status == Status.FINISHED:
        stages.store_places(tournament)


def replay(tournament_id: str, user: User, pairing_id: int, attempt: int | None = None) -> None:
    """Annul a pairing's games, and play it again. With `attempt`, only if it is still at that."""
    with as_organiser(tournament_id, user) as tournament:
        pairing = pairing_in(tournament, pairing_id)
        if attempt not in (None, pairing.attempt):
            return
        _check_can_replay(tournament, pairing)
        before = _game_points(tournament, pairing)
        pairing.results, pairing.ended_at, pairing.opened = [], None, 0
        pairing.awarded, pairing.overtime, pairing.paused = False, False, bool(tournament.paused_at)
        pairing.attempt, pairing.orders = pairing.attempt + 1, pairing.orders + 1
        pairing.save()
        players = tournament.entries.filter(pk__in=[pairing.first_id, pairing.second_id])
        players.filter(status=Entry.Status.ABSENT).update(status=Entry.Status.ACTIVE)
        tournament.rulings.create(by=user, kind=Ruling.Kind.REPLAY, pairing=pairing, before=before)
        tournament.next_round_at = tournament.short_since = None
        if tournament.status == Status.FINISHED:
            stages.reopen(tournament)


def _check_can_replay(tournament: Tournament, pairing: Pairing) -> None:
    if tournament.system == System.ARENA:
        check_unfinished(tournament)
    players = [pairing.first_id, pairing.second_id]
    later = tournament.pairings.filter(Q(first__in=players) | Q(second__in=players))
    if pairing.round < tournament.round or later.filter(pk__gt=pairing.pk).exists():
        raise Refusal("illegal", _("Its players have been paired again, so it cannot be replayed."))
    if pairing.attempt >= MAX_REPLAYS:
        message = _("A pairing can be replayed {most} times.")
        raise Refusal("rate_limited", message, most=MAX_REPLAYS)
