"""Taking up someone's search from the list."""

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts.capacity import limits
from accounts.friends import blocks_among
from accounts.refusals import Refusal
from games.clock_presets import CLOCKS
from games.rules.codec import to_data
from games.rules.registry import all_games
from games.runtime import database
from games.runtime.site_time import clock
from lobby.inbox import room_calls
from lobby.matchmaking import arranging, offers, quick_match, search_list
from lobby.matchmaking.challenges import RowId
from lobby.models import Challenge, Seek
from lobby.topics.feeds import users_changed


class Request(Struct, frozen=True, tag="join_search"):
    id: RowId


def _gone() -> Refusal:
    """Also for someone who is blocked, who must not learn of that."""
    return Refusal("stale", _("That player is no longer looking for a game."))


def _find(user_id: int, seek_id: int, now: int) -> Seek:
    limits.spend("challenges by user", user_id)
    quick_match.check_may_search(user_id, now)
    if room_calls.unanswered(now).filter(user=user_id).exists():
        raise Refusal("stale", _("You have just been matched. Go to that game first."))
    seek = search_list.open_seeks(now).filter(pk=seek_id).first()
    if seek is None or blocks_among([user_id, seek.user_id]):
        raise _gone()
    if seek.user_id == user_id:
        raise Refusal("illegal", _("That is your own search."))
    if offers.all_offers().filter(challenger=user_id, kind=Challenge.Kind.JOINED).exists():
        raise Refusal("illegal", _("The others have yet to answer."))
    return seek


async def _start(user_id: int, seek: Seek) -> None:
    options = to_data(seek.options)
    # With the joiner in it, or the second of two would be handed the first one's room.
    key = f"seek:{seek.pk}:{seek.since}:{user_id}"
    pair, claim = [seek.user_id, user_id], Seek.objects.filter(pk=seek.pk, background=False).exists
    try:
        await arranging.arrange(
            key, pair, seek.game, options, to_data(CLOCKS[seek.clock]), True, claim, quick=True
        )
    except Refusal as refusal:
        raise _gone() if refusal.code == "stale" else refusal from None


async def join(user_id: int, seek_id: int, language: str) -> None:
    now = await clock.now()
    seek = await database.run_blocking(_find, user_id, seek_id, now)
    if all_games()[seek.game].default_seats > 2:
        queue = quick_match.Queue.of(seek)
        await database.run_blocking(quick_match.enter, user_id, [queue], language, now)
    elif not seek.background:
        await _start(user_id, seek)
    elif not await database.write(offers.make, user_id, seek, Challenge.Kind.JOINED, now):
        raise _gone()
    users_changed([user_id, seek.user_id])
