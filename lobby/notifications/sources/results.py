"""Tells the players when an arbiter or staff change the result of a finished match."""

from django.urls import reverse

from games import match_ended
from games.models import Match, Move
from games.presenting.story import stored_events
from games.referee.judging.snapshot import notice
from games.rules import Text
from games.rules.registry import all_games
from lobby.notifications import notifying
from lobby.notifications.kinds import Kind
from lobby.notifications.models import Notification

_IMPOSED = ("voided", "awarded", "annulled", "both_lost")


def _corrections(match: Match) -> int:
    rulings = Move.objects.filter(match=match, kind=Move.Kind.RULING)
    events = rulings.values_list("events", flat=True)
    return sum(notice("corrected") in stored_events(each) for each in events)


@match_ended.listener(
    "notifications.results", wants=lambda match: match.reason in _IMPOSED, atomic=True
)
def tell_of_correction(match_id: str) -> None:
    match = Match.objects.select_related("room").defer("state", "progress").get(id=match_id)
    game, is_void = all_games().get(match.room.game), match.reason == "voided"
    # A ruling that ends a running match corrects nothing.
    if game is None or not (count := _corrections(match) + is_void):
        return
    text = Text("The result of your game of {game} has been corrected.", game=game.name)
    if is_void:
        text = Text("Staff have voided the result of your game of {game}.", game=game.name)
    users = [user for user in match.players.values_list("user", flat=True) if user]
    prefix = f"result:{match_id}:"
    earlier = Notification.objects.filter(user__in=users, key__startswith=prefix)
    notifying.remove(earlier.exclude(key=f"{prefix}{count}"))
    url = reverse("replay", args=[match_id])
    notifying.notify(users, Kind.RESULT, key=f"{prefix}{count}", text=text, url=url)
