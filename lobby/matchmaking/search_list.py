"""The people who are searching, as rows that others can join, and the topic `searches`."""

import json
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.utils import translation
from msgspec import Struct
from msgspec.structs import asdict

from accounts import friends
from accounts.membership.meeting import Circle
from accounts.sign_in.identity import Identity
from games.clock_presets import CLOCKS
from games.presenting.sentences import clock_name, short_clock_name
from games.presenting.translator import Translator
from games.rules import Text
from games.rules.registry import all_games
from games.runtime import database
from lobby.matchmaking import offers
from lobby.models import Online, Seek
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe, register

MAX_SHOWN = 30
#: A row stays this long while its owner is between two pages.
PAGE_LOAD_MS = 5000


class Search(Struct, frozen=True):
    id: int
    user: int
    name: str
    avatar: str
    #: Null for someone who cannot play rated games.
    rating: int | None
    game: str
    clock: str
    variant: str
    background: bool


def open_seeks(now: int) -> QuerySet[Seek]:
    """Of people who are here, and who have no offer to answer or to wait for."""
    here = Exists(Online.objects.filter(user=OuterRef("user"))) | Q(left_at__gt=now - PAGE_LOAD_MS)
    engaged = offers.all_offers().filter(
        Q(friend=OuterRef("user")) | Q(challenger=OuterRef("user"))
    )
    return Seek.objects.filter(here, ~Exists(engaged), game__in=all_games())


def clock_label(key: str) -> Text:
    return (short_clock_name if "+" in key else clock_name)(CLOCKS[key])


def _search(seek: Seek) -> Search:
    user = seek.user
    rating = seek.rating if user.may_play_rated else None
    queue = (seek.game, seek.clock, seek.variant)
    return Search(seek.pk, user.pk, user.username, user.avatar, rating, *queue, seek.background)


@dataclass(frozen=True)
class SearchList:
    #: Each with the game's options. The longest wait first.
    searches: list[tuple[Search, Any]]
    #: By searcher, those whom a block keeps away.
    shunned: dict[int, set[int]]

    @classmethod
    def load(cls, now: int, pupil_of: str | None = None) -> "SearchList":
        shown = open_seeks(now).filter(Circle(pupil_of=pupil_of).meets("user"))
        seeks = shown.select_related("user").order_by("since", "pk")[:MAX_SHOWN]
        users = {seek.user_id for seek in seeks}
        shunned = friends.shunned_by_each(users) if users else {}
        return cls([(_search(seek), seek.options) for seek in seeks], shunned)

    def hidden_from(self, user_id: int | None) -> frozenset[int]:
        return frozenset(
            user for user, shunned in self.shunned.items() if user_id == user or user_id in shunned
        )

    def frame(self, hidden: frozenset[int]) -> dict[str, Any]:
        """In the active language. A page shows one row for each person and game."""
        shown = [pair for pair in self.searches if pair[0].user not in hidden]
        rows: dict[tuple[int, str], dict[str, Any]] = {}
        for search, options in shown:
            game = all_games()[search.game]
            title = Translator().say(game.title(options))
            row = {"search": search, "title": title, "clock": clock_label(search.clock)}
            rows.setdefault((search.user, search.game), row)
        return {
            "type": "searches",
            "searches": [asdict(search) for search, _ in shown],
            "html": render_to_string("lobby/home/searching.html", {"rows": rows.values()}),
        }


class SearchFeed(Feed[str | None, SearchList]):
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

    async def encode(self, value: SearchList, identity: Identity) -> str:
        def render() -> str:
            with translation.override(identity.language):
                frame = value.frame(value.hidden_from(identity.user_id))
                return json.dumps(frame, ensure_ascii=False)

        return await database.read(render)


register(SearchFeed("searches"))
