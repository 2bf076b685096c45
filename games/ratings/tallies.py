"""Players' stored ratings, wins, draws and losses. Call these inside a transaction."""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta

from django.db.models import Count, F
from django.utils import timezone

from accounts.models import User
from games.models import Match, Player, Rating
from games.ratings import pools

#: So many very short matches between the same people are rated, within so long.
SHORT_MATCHES_RATED, SHORT_MATCHES_WINDOW = 3, timedelta(days=30)

_TALLY = {1.0: "wins", 0.5: "draws", 0.0: "losses"}
_FIELDS = ["value", "rated_matches", "last_rated_at", *_TALLY.values()]


def _match(match_id: str) -> Match:
    return Match.objects.select_related("room").defer("state", "progress").get(id=match_id)


def _locked(players: Sequence[Player], match: Match) -> dict[int, Rating]:
    """By seat. Locked in one order, since another match of the same people may be ending."""
    users = sorted(player.user_id for player in players if player.user_id)
    pool = pools.key(match.room.game, match.pool)
    Rating.objects.bulk_create(
        [Rating(user_id=user, game=pool) for user in users], ignore_conflicts=True
    )
    rows = Rating.objects.filter(user__in=users, game=pool).order_by("id").select_for_update()
    by_user = {row.user_id: row for row in rows}
    return {player.seat: by_user[player.user_id] for player in players if player.user_id}


def _tally(players: Sequence[Player], ratings: Mapping[int, Rating], sign: int) -> None:
    for player in players:
        if player.points is not None and (rating := ratings.get(player.seat)):
            column = _TALLY[player.points]
            setattr(rating, column, getattr(rating, column) + sign)
            rating.value += sign * ((player.rating_change or 0) + player.rating_refund)
            rating.rated_matches += sign * (player.rating_change is not None)
            if sign > 0 and player.rating_change is not None:
                rating.last_rated_at = timezone.now()
            rating.save(update_fields=_FIELDS)


def _has_had_enough_short_matches(match: Match, users: Sequence[int]) -> bool:
    seats = Player.objects.filter(
        user__in=users,
        rating_change__isnull=False,
        match__short=True,
        match__room__game=match.room.game,
        match__ended_at__gt=timezone.now() - SHORT_MATCHES_WINDOW,
    )
    shared = seats.values("match").annotate(seats=Count("pk")).filter(seats=len(users))
    return shared.count() >= SHORT_MATCHES_RATED


def _may_be_rated(match: Match, players: Sequence[Player], short: bool) -> bool:
    """Asked with the ratings locked, so that matches which end together take turns."""
    users = [player.user_id for player in players if player.user_id]
    if not match.rated or len(users) < len(players):
        return False
    if User.objects.filter(pk__in=users, rated_closed=True).exists():
        return False
    return not (short and _has_had_enough_short_matches(match, users))


def count(
    match_id: str,
    points: Mapping[int, float],
    rate: Callable[[Mapping[int, int]], Mapping[int, int]],
    *,
    short: bool,
) -> None:
    """All by seat. `rate` turns the ratings, once they are locked, into their changes."""
    match, players = _match(match_id), list(Player.objects.filter(match=match_id, seat__in=points))
    ratings = _locked(players, match)
    # A corrected result is rated as of the match, whatever its players have played since.
    then = {player.seat: player.rating for player in players if player.rating is not None}
    values = {seat: then.get(seat, rating.value) for seat, rating in ratings.items()}
    changes = rate(values) if _may_be_rated(match, players, short) else {}
    if short != match.short:
        Match.objects.filter(id=match_id).update(short=short)
    for player in players:
        player.points = points[player.seat]
        if changes:
            player.rating, player.rating_change = values[player.seat], changes[player.seat]
        player.save(update_fields=["points", "rating", "rating_change"])
    _tally(players, ratings, 1)


def uncount(match_id: str) -> list[Player]:
    """Takes a match, and any refund for it, out of its players' records. Returns them as before."""
    seats = Player.objects.filter(match=match_id)
    ratings = _locked(list(seats), _match(match_id))
    # Read again under the locks, in case a refund came first.
    players = list(seats.all())
    _tally(players, ratings, -1)
    seats.update(points=None, rating_change=None, rating_refund=0)
    return players


def refund(match_id: str, cheat_id: int) -> list[Player]:
    """Gives back what the others lost in a match that the cheat gained by, unless that is done.

    Returns those who got something now.
    """
    seats = Player.objects.filter(match=match_id)
    ratings = _locked(list(seats), _match(match_id))
    if not seats.filter(user=cheat_id, rating_change__gt=0).exists():
        return []
    owed = list(seats.filter(rating_change__lt=0, rating_refund=0, user__rated_closed=False))
    for player in owed:
        player.rating_refund = -(player.rating_change or 0)
        player.save(update_fields=["rating_refund"])
        rating = Rating.objects.filter(pk=ratings[player.seat].pk)
        rating.update(value=F("value") + player.rating_refund)
    return owed
