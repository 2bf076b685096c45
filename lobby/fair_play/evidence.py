"""Which games stand for a player and for others of their rating, and how the two compare."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.models import Player
from games.ratings import pools
from games.rules.registry import all_games
from lobby.fair_play import figures
from lobby.fair_play.figures import Comparison, Figures, Sample
from lobby.fair_play.measuring import GAME
from lobby.fair_play.models import Measurement
from lobby.models import Report

LATEST_GAMES, REPORTED_GAMES = 20, 10
#: Others' games are chosen from so many of a pool's latest.
_CANDIDATES = 2000
#: With a full set of others' games this near in rating, no more are measured.
_NEAR_ENOUGH = 100


class PoolEvidence(NamedTuple):
    pool: pools.Pool
    games: list[Measurement]
    #: The mean of their ratings in those games.
    rating: int
    peers: list[Sample]
    comparison: Comparison

    @property
    def peer_ratings(self) -> list[int]:
        return sorted(peer.rating for peer in self.peers)


def _counted_seats() -> QuerySet[Player]:
    return Player.objects.filter(
        match__room__game=GAME,
        match__format_version=all_games()[GAME].format_version,
        match__short=False,
        points__isnull=False,
    ).order_by("-pk")


def own_seats(user_id: int) -> QuerySet[Player]:
    """In their latest rated games, and in those against people that a report names."""
    seats = _counted_seats().filter(user=user_id)
    rated = seats.filter(rating__isnull=False).values_list("pk", flat=True)[:LATEST_GAMES]
    named = seats.filter(pk__in=Report.objects.filter(accused=user_id).values("seat"))
    reported = named.exclude(match__players__bot__gt="").values_list("pk", flat=True)
    return seats.filter(pk__in=[*rated, *reported[:REPORTED_GAMES]])


def own_seats_to_measure(user_id: int) -> list[int]:
    return list(own_seats(user_id).filter(measurement=None).values_list("pk", flat=True))


def figures_of(game: Measurement) -> Figures:
    return Figures(*(getattr(game, name) for name in Figures._fields))


def _others(user_id: int) -> Q:
    return Q(user__rated_closed=False, user__is_active=True, user__is_bot=False) & ~Q(user=user_id)


def _peers(user_id: int, pool: str, rating: int) -> list[Sample]:
    rated = Measurement.objects.filter(_others(user_id), pool=pool, seat__rating__isnull=False)
    latest = rated.order_by("-seat")[:_CANDIDATES]
    samples = [Sample(game.user_id, game.rating, figures_of(game)) for game in latest]
    return figures.nearest(samples, rating)


def of_player(user_id: int) -> list[PoolEvidence]:
    by_pool = defaultdict(list)
    measured = Measurement.objects.filter(seat__in=own_seats(user_id)).order_by("-seat")
    for game in measured.select_related("seat__match"):
        by_pool[game.pool].append(game)
    found = []
    for pool in pools.of_game(all_games()[GAME]):
        if games := by_pool[pool.key]:
            rating = round(sum(game.rating for game in games) / len(games))
            peers = _peers(user_id, pool.key, rating)
            comparison = figures.compare(map(figures_of, games), (peer.figures for peer in peers))
            found.append(PoolEvidence(pool, games, rating, peers, comparison))
    return found


class _Candidate(NamedTuple):
    user: int
    rating: int
    seat: int
    measurement: int | None


def peers_seats_to_measure(user_id: int) -> list[int]:
    wanted = []
    for found in of_player(user_id):
        near = [peer for peer in found.peers if abs(peer.rating - found.rating) <= _NEAR_ENOUGH]
        if len(near) < figures.PEER_GAMES:
            name = found.pool.key.partition(":")[2]
            seats = _counted_seats().filter(
                _others(user_id), match__room__pool=name, rating__isnull=False
            )
            rows = seats.values_list("user", "rating", "pk", "measurement")[:_CANDIDATES]
            chosen = figures.nearest(list(map(_Candidate._make, rows)), found.rating)
            wanted += [candidate.seat for candidate in chosen if candidate.measurement is None]
    return wanted


def highest_excess(user_id: int) -> float | None:
    excesses = (found.comparison.excess for found in of_player(user_id))
    return max((excess for excess in excesses if excess is not None), default=None)
