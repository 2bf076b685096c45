"""Records and Elo ratings. These run inside the transaction that ends or voids a match."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games.models import Match, Player, Rating, Seat
from games.referee import company
from games.referee.playing import points
from games.referee.table import VOID_REASONS
from games.rules import Result
from games.rules.codec import to_data

K = 32
_TALLY = {1.0: "wins", 0.5: "draws", 0.0: "losses"}
_FIELDS = ["value", "rated_matches", *_TALLY.values()]


def elo_changes(
    ratings: Mapping[int, int], result: Result, helped: Collection[int] = ()
) -> dict[int, int]:
    """By seat. Each pair trades a whole number, so the changes sum to zero.

    Those for whom a bot stood in rank below everyone else.
    """
    ranks = {seat: -1 if seat in helped else points(result, seat) for seat in ratings}
    changes = dict.fromkeys(ratings, 0)
    for one, other in combinations(ratings, 2):
        # Two winners, or two losers, did not beat each other.
        if ranks[one] == ranks[other] != 0.5:
            continue
        score = 0.5 if ranks[one] == ranks[other] else float(ranks[one] > ranks[other])
        expected = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400))
        traded = round(K * (score - expected))
        changes[one] += traded
        changes[other] -= traded
    return changes


def _locked(players: Sequence[Player], game_id: str) -> dict[int, Rating]:
    """By seat. Locked in one order, since another match of the same people may be ending."""
    users = sorted(player.user_id for player in players if player.user_id)
    Rating.objects.bulk_create(
        [Rating(user_id=user, game=game_id) for user in users], ignore_conflicts=True
    )
    rows = Rating.objects.filter(user__in=users, game=game_id).order_by("id").select_for_update()
    by_user = {row.user_id: row for row in rows}
    return {player.seat: by_user[player.user_id] for player in players if player.user_id}


def _tally(players: Sequence[Player], ratings: Mapping[int, Rating], sign: int) -> None:
    for player in players:
        if player.points is not None and (rating := ratings.get(player.seat)):
            column = _TALLY[player.points]
            setattr(rating, column, getattr(rating, column) + sign)
            rating.value += sign * (player.rating_change or 0)
            rating.rated_matches += sign * (player.rating_change is not None)
            rating.save(update_fields=_FIELDS)


def count(
    match_id: str, game_id: str, result: Result, helped: Collection[int], *, rated: bool
) -> None:
    players = list(Player.objects.filter(match=match_id))
    ratings = _locked(players, game_id)
    values = {seat: rating.value for seat, rating in ratings.items()}
    changes = elo_changes(values, result, helped) if rated and len(values) == len(players) else {}
    for player in players:
        player.points = points(result, player.seat)
        if changes:
            player.rating, player.rating_change = values[player.seat], changes[player.seat]
        player.save(update_fields=["points", "rating", "rating_change"])
    _tally(players, ratings, 1)


@transaction.atomic
def void(room_id: str, match_id: str) -> None:
    company.revise([room_id])
    match = Match.objects.select_related("room").get(id=match_id)
    if match.winners is None or match.reason in VOID_REASONS:
        raise Refusal("illegal", _("This match has no result to void."))
    players = list(match.players.all())
    _tally(players, _locked(players, match.room.game), -1)
    result = Result(match.winners, match.reason)
    for player in players:
        seat = Seat.objects.filter(room=room_id, number=player.seat)
        seat.update(score=F("score") - points(result, player.seat))
    changes = {player.seat: player.rating_change for player in players}
    match.voided_result = to_data(result) | {"rating_changes": changes}
    match.winners, match.reason = [], "voided"
    match.save(update_fields=["voided_result", "winners", "reason"])
    match.players.update(points=None, rating_change=None)
