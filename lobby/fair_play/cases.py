"""Opening a case, and gathering its evidence in the background."""

from django.db import transaction

from games import match_ended
from games.models import Match, Player
from games.ratings import leaderboards, pools
from games.runtime import database
from jobs import tasks
from lobby.fair_play import evidence, measuring
from lobby.fair_play.models import Case

#: So many places on each leaderboard are looked into without a report.
TOP_PLACES = 10
LANE = tasks.Lane("fair play", at_once=1, first_pause_ms=10_000)


@tasks.task("fair_play.gather", lane=LANE)
async def gather(user_id: int) -> None:
    """Each game is stored as it is done, so a repeat goes on from there."""
    for unmeasured in (evidence.own_seats_to_measure, evidence.peers_seats_to_measure):
        for seat_id in await database.read(unmeasured, user_id):
            await measuring.measure(seat_id)
    excess = await database.read(evidence.highest_excess, user_id)
    await database.write(Case.objects.filter(user=user_id).update, excess=excess)


@transaction.atomic
def open_case(user_id: int, reason: Case.Reason) -> None:
    Case.objects.update_or_create(user_id=user_id, defaults={"reason": reason, "handled": False})
    gather.enqueue(user_id=user_id, key=user_id)


def _is_evidence(match: Match) -> bool:
    return match.rated and not match.short and match.room.game == measuring.GAME


@match_ended.listener("fair_play.match_ended", wants=_is_evidence, atomic=True)
def follow_match(match_id: str) -> None:
    """Keeps open cases up to date, and those of the top-rated."""
    match = Match.objects.select_related("room").defer("state", "progress").get(id=match_id)
    leaders = leaderboards.ranked(pools.key(match.room.game, match.pool))
    top = set(leaders.values_list("user", flat=True)[:TOP_PLACES])
    players = Player.objects.filter(match=match, user__isnull=False)
    for user_id in players.values_list("user", flat=True):
        if user_id in top:
            Case.objects.get_or_create(user_id=user_id, defaults={"reason": Case.Reason.TOP_RATED})
        if user_id in top or Case.objects.filter(user=user_id, handled=False).exists():
            gather.enqueue(user_id=user_id, key=user_id)
