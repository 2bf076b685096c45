"""The bots that are online, and the topic `bots`, which says when that list has changed."""

from collections.abc import Mapping

from accounts.models import User
from accounts.sign_in.identity import Identity
from lobby.bots.declaring import Plays
from lobby.models import Online
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe, register
from lobby.versions import version

MOST_LISTED = 200


def online_bots() -> list[User]:
    bots = User.objects.filter(is_bot=True, is_active=True, pk__in=Online.objects.values("user"))
    return list(bots.order_by("search_key")[:MOST_LISTED])


def plays_of(bot: User) -> Plays:
    plays: Plays = bot.preferences.get("plays", {})
    return plays


def version_of(bots: list[User]) -> str:
    return version([(bot.pk, bot.username, plays_of(bot)) for bot in bots])


class BotsFeed(Feed[None, str]):
    #: Bots come and go without telling this feed.
    repair_seconds = 2
    reads_for_each_newcomer = False

    async def subject_for(self, identity: Identity, request: Subscribe) -> None:
        return None

    def read(self, subjects: set[None], now: int) -> Mapping[None, str]:
        return {None: version_of(online_bots())}

    def fields(self, value: str, language: str) -> Mapping[str, object]:
        return {"version": value}


register(BotsFeed("bots"))
