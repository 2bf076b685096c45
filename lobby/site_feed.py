"""The announcement and the number of people online: apart for pages, and together as `site`."""

from collections.abc import Mapping
from typing import TypeVar

from accounts.sign_in.identity import Identity
from lobby.models import Announcement
from lobby.profiles import online
from lobby.topics.feeds import Feed
from lobby.topics.paced_feeds import PacedFeed
from lobby.topics.registry import Subscribe, register

Value = TypeVar("Value")
#: By language.
_Texts = dict[str, str]


class _WholeSiteFeed(Feed[None, Value]):
    open_to_pupils = True
    #: The count is not pushed, or a crowd's arrival would tell everyone of everyone.
    repair_seconds = 2
    reads_for_each_newcomer = False

    async def subject_for(self, identity: Identity, request: Subscribe) -> None:
        return None


class AnnouncementFeed(_WholeSiteFeed[_Texts], PacedFeed[None, _Texts]):
    def read(self, subjects: set[None], now: int) -> Mapping[None, _Texts]:
        return {None: Announcement.current()}

    def fields(self, value: _Texts, language: str) -> Mapping[str, object]:
        return {"announcement": value.get(language, "")}


class OnlineFeed(_WholeSiteFeed[int], PacedFeed[None, int]):
    def read(self, subjects: set[None], now: int) -> Mapping[None, int]:
        return {None: online.count()}

    def fields(self, value: int, language: str) -> Mapping[str, object]:
        return {"online": value}


class SiteFeed(_WholeSiteFeed[tuple[int, _Texts]]):
    def read(self, subjects: set[None], now: int) -> Mapping[None, tuple[int, _Texts]]:
        return {None: (online.count(), Announcement.current())}

    def fields(self, value: tuple[int, _Texts], language: str) -> Mapping[str, object]:
        count, texts = value
        return {"online": count, "announcement": texts.get(language, "")}


register(AnnouncementFeed("announcement"))
register(OnlineFeed("online"))
register(SiteFeed("site"))
