"""The topics that list searches: `searches` for programs, and `search_rows` for pages."""

import json
from collections.abc import Hashable, Mapping

from django.utils import translation
from msgspec.structs import asdict

from accounts.sign_in.identity import Identity
from games.runtime import database
from lobby.matchmaking.search_list import SearchList
from lobby.topics.feeds import Feed
from lobby.topics.paced_feeds import RowsFeed
from lobby.topics.registry import Subscribe, register


class _SearchFeed(Feed[str | None, SearchList]):
    """Its subject is a pupil's club, or None for everyone else."""

    open_to_pupils = True
    #: Searches begin and end in many ways. A reading each second costs the same however busy the
    #: site is.
    repair_seconds = 1
    reads_for_each_newcomer = False

    async def subject_for(self, identity: Identity, request: Subscribe) -> str | None:
        return identity.circle.pupil_of

    def read(self, subjects: set[str | None], now: int) -> Mapping[str | None, SearchList]:
        return {pupil_of: SearchList.load(now, pupil_of) for pupil_of in subjects}

    def variant(self, value: SearchList, identity: Identity) -> Hashable:
        return identity.language, value.hidden_from(identity.user_id)


class SearchRowsFeed(_SearchFeed, RowsFeed[str | None, SearchList]):
    def draw(self, value: SearchList, user_id: int | None) -> Mapping[str, object]:
        return {"rows": {"searches": value.rows(user_id)}}


class WholeSearchesFeed(_SearchFeed):
    async def encode(self, value: SearchList, identity: Identity) -> str:
        def render() -> str:
            searches = [asdict(search) for search, _ in value.shown_to(identity.user_id)]
            with translation.override(identity.language):
                html = value.html(identity.user_id)
            frame = {"type": self.name, "searches": searches, "html": html}
            return json.dumps(frame, ensure_ascii=False)

        return await database.read(render)


register(WholeSearchesFeed("searches"))
register(SearchRowsFeed("search_rows"))
