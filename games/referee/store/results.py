"""Takes a match's result into its players' records, or out again."""

from functools import partial

import msgspec
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games import match_ended
from games.models import Match, Seat
from games.ratings import tallies
from games.referee.judging import stakes, standings
from games.referee.judging.progress import Progress
from games.referee.judging.snapshot import VOID_REASONS, RoomSnapshot
from games.referee.store import revisions
from games.rules import Result
from games.rules.codec import to_data


def count(room: RoomSnapshot, result: Result) -> None:
    """Runs in the transaction that ends the match."""
    match, places = room.current_match, room.progress.places
    points = {seat: standings.points(result, seat, places) for seat in standings.took_part(room)}
    rate = partial(stakes.rating_changes, room)
    tallies.count(match.id, points, rate, short=stakes.is_very_short(room))


@transaction.atomic
def void(room_id: str, match_id: str) -> None:
    revisions.revise([room_id])
    match = Match.objects.get(id=match_id)
    if match.winners is None or match.reason in VOID_REASONS:
        raise Refusal("illegal", _("This match has no result to void."))
    players = tallies.uncount(match_id)
    result = Result(match.winners, match.reason)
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
    match_ended.notify(match_id)
