"""Records and Elo ratings. These run inside the transaction that ends or voids a match."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

import msgspec
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games.models import Match, Player, Rating, Seat
from games.referee.judging import standings
from games.referee.judging.progress import Progress
from games.referee.judging.snapshot import VOID_REASONS, RoomSnapshot
from games.referee.store import revisions
from games.rules import Result
from games.rules.codec import to_data

K = 32
_TALLY = {1.0: "wins", 0.5: "draws", 0.0: "losses"}
_FIELDS = ["value", "rated_matches", *_TALLY.values()]


def elo_changes(
    ratings: Mapping[int, int],
    result: Result,
    last: Collection[int] = (),
    places: Sequence[int] = (),
    teams: Sequence[int] = (),
) -> dict[int, int]:
    """By seat. Each pair of rivals trades a whole number, so the changes sum to zero.

    Those in `last` rank below everyone else. With no `places`, all who did not win are level.
    """
    ranks = {
        seat: (1, 0)
        if seat in last
        else (0, places[seat] if places else seat not in result.winners)
        for seat in ratings
    }
    changes = dict.fromkeys(ratings, 0)
    for one, other in combinations(ratings, 2):
        drew = one not in last and standings.points(result, one, places) == 0.5
        # Partners, two winners, and two losers who are level did not beat each other.
        if (teams and teams[one] == teams[other]) or (ranks[one] == ranks[other] and not drew):
            continue
        score = 0.5 if ranks[one] == ranks[other] else float(ranks[one] < ranks[other])
        expected = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400))
        traded = round(K * (score - expected))
        changes[one] += traded
        changes[other] -= traded
    return changes


def _teams(room: RoomSnapshot) -> list[int]:
    return [room.game.team(room.options, seat) for seat in range(len(room.seats))]


def changes_at(room: RoomSnapshot, ratings: Mapping[int, int]) -> dict[int, int]:
    """What a finished match does to the ratings of these seats."""
    result, progress = room.current_match.result, room.progress
    assert result is not None
    last = {*progress.helped, *progress.forfeited}
    return elo_changes(ratings, result, last, progress.places, _teams(room))


def cost_of_leaving(room: RoomSnapshot, seat: int) -> int | None:
    """The rating that the seat loses once a bot moves for it, or None if that changes nothing."""
    if not (room.is_running and room.current_match.rated and room.outlives_a_player):
        return None
    if seat not in room.voters or seat in room.progress.helped:
        return None
    ratings = {
        player: person.rating
        for player in standings.took_part(room)
        if (person := room.person_at(player)) and person.rating is not None
    }
    if seat not in ratings or not room.progress.first_ply[seat]:
        return None
    return -elo_changes(ratings, Result((), ""), [seat], teams=_teams(room))[seat]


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


def count(room: RoomSnapshot, result: Result) -> None:
    match, progress = room.current_match, room.progress
    players = list(Player.objects.filter(match=match.id, seat__in=standings.took_part(room)))
    ratings = _locked(players, room.game_id)
    values = {seat: rating.value for seat, rating in ratings.items()}
    changes = changes_at(room, values) if match.rated and len(values) == len(players) else {}
    for player in players:
        player.points = standings.points(result, player.seat, progress.places)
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


@transaction.atomic
def void(room_id: str, match_id: str) -> None:
    revisions.revise([room_id])
    match = Match.objects.select_related("room").get(id=match_id)
    if match.winners is None or match.reason in VOID_REASONS:
        raise Refusal("illegal", _("This match has no result to void."))
    players, result = uncount(match_id, match.room.game), Result(match.winners, match.reason)
    places = msgspec.json.decode(match.progress, type=Progress).places
    for player in players:
        # A seat that has changed hands since has lost its score already.
        seat = Seat.objects.filter(room=room_id, number=player.seat, user=player.user_id)
        earned = standings.points(result, player.seat, places)
        seat.filter(score__gte=earned).update(score=F("score") - earned)
    changes = {player.seat: player.rating_change for player in players}
    match.voided_result = to_data(result) | {"rating_changes": changes}
    match.winners, match.reason = [], "voided"
    match.save(update_fields=["voided_result", "winners", "reason"])
