"""Answering a challenge, over HTTP or from any kind of socket."""

from accounts.refusals import Refusal
from games.referee.judging.snapshot import RoomSnapshot
from games.runtime import database
from games.runtime.site_time import clock
from lobby.matchmaking import challenges, offers
from lobby.models import Challenge
from lobby.topics.feeds import users_changed


async def _accept_offer(user_id: int, offer: Challenge) -> RoomSnapshot | None:
    if await database.write(offers.turn_round, offer, await clock.now()):
        return None
    try:
        return await challenges.accept(user_id, offer)
    except Refusal:
        # Or it would lapse, and end the search of someone who did answer.
        await database.write(Challenge.objects.filter(pk=offer.pk).delete)
        raise


async def answer(user_id: int, challenge_id: int, *, accept: bool) -> RoomSnapshot | None:
    """The room, if this starts a match."""
    challenge = await database.read(challenges.find, user_id, challenge_id, await clock.now())
    pair = [challenge.challenger_id, challenge.friend_id]
    try:
        if not accept:
            await database.write(challenges.drop, user_id, challenge)
            return None
        if challenge.kind != Challenge.Kind.FRIEND and challenge.friend_id == user_id:
            return await _accept_offer(user_id, challenge)
        return await challenges.accept(user_id, challenge)
    finally:
        users_changed(pair)
