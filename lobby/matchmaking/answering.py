"""Answering a challenge, from any kind of socket."""

from games.runtime import database
from games.runtime.site_time import clock
from lobby.matchmaking import challenges
from lobby.topics.feeds import users_changed


async def answer(user_id: int, challenge_id: int, *, accept: bool) -> None:
    challenge = await database.read(challenges.find, user_id, challenge_id, await clock.now())
    if accept:
        await challenges.accept(user_id, challenge)
    else:
        await database.write(challenges.drop, user_id, challenge)
    users_changed([challenge.challenger_id, challenge.friend_id])
