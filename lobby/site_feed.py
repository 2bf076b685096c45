"""The topic `site`: the announcement, and the number of people online."""

from collections.abc import Mapping

from accounts.sign_in.identity import Identity
from lobby.models import Announcement
from lobby.profiles import online
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe, register

_News = tuple[int, dict[str, str]]


class SiteFeed(Feed[None, _News]):
    open_to_pupils = True
    #: The count is not pushed, or a crowd's arrival would tell everyone of everyone.
    repair_seconds = 2
    reads_for_each_newcomer = False

    async def subject_for(self, identity: Identity, request: Subscribe) -> None:
        return None

    def read(self, subjects: set[None], now: int) -> Mapping[None, _News]:
        return {None: (online.count(), Announcement.current())}

    def fields(self, value: _News, language: str) -> Mapping[str, object]:
        count, texts = value
        return {"online": count, "announcement": texts.get(language, "")}


register(SiteFeed("site"))
