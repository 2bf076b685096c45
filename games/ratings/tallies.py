"""Players' stored ratings, wins, draws and losses. Call these inside a transaction."""

from collections.abc import Callable, Mapping, Sequence

from games.models import Player, Rating

_TALLY = {1.0: "wins", 0.5: "draws", 0.0: "losses"}
_FIELDS = ["value", "rated_matches", *_TALLY.values()]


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
    match_id: str,
    game_id: str,
    points: Mapping[int, float],
    rate: Callable[[Mapping[int, int]], Mapping[int, int]],
) -> None:
    """All by seat. `rate` turns the ratings, once they are locked, into their changes if any."""
    players = list(Player.objects.filter(match=match_id, seat__in=points))
    ratings = _locked(players, game_id)
    # A corrected result is rated as of the match, whatever its players have played since.
    then = {player.seat: player.rating for player in players if player.rating is not None}
    values = {seat: then.get(seat, rating.value) for seat, rating in ratings.items()}
    changes = rate(values) if len(values) == len(players) else {}
    for player in players:
        player.points = points[player.seat]
        if changes:
            player.rating, player.rating_change = values[player.seat], changes[player.seat]
        player.save(update_fields=["points", "rating", "rating_change"])
    _tally(players, ratings, 1)


def uncount(match_id: str, game_id: str) -> list[Player]:
    """Takes a match out of its players' records, and returns them as they were."""
    players = list(Player.objects.filter(match=match_id))
    _tally(players, _locked(players, game_id), -1)
    Player.objects.filter(match=match_id).update(points=None, rating_change=None)
    return players
