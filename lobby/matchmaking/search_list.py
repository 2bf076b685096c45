"""The people who are searching, as rows that others can join."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from msgspec import Struct

from accounts import friends
from accounts.capacity.prepared import prepared
from accounts.membership.meeting import Circle
from games.clock_presets import CLOCKS
from games.presenting.sentences import clock_name, short_clock_name
from games.presenting.translator import Translator
from games.rules import Text
from games.rules.registry import all_games
from lobby.matchmaking import offers
from lobby.models import Online, Seek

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


@prepared
def _longest_waiting(pupil_of: str | None, games: tuple[str, ...], *, now: int) -> QuerySet[Seek]:
    """`games` is those that `open_seeks` allows."""
    shown = open_seeks(now).filter(Circle(pupil_of=pupil_of).meets("user"))
    return shown.select_related("user").order_by("since", "pk")[:MAX_SHOWN]


def clock_label(key: str) -> Text:
    return (short_clock_name if "+" in key else clock_name)(CLOCKS[key])


def _search(seek: Seek) -> Search:
    user = seek.user
    rating = seek.rating if user.may_play_rated else None
    queue = (seek.game, seek.clock, seek.variant)
    return Search(seek.pk, user.pk, user.username, user.avatar, rating, *queue, seek.background)


@lru_cache(maxsize=4 * MAX_SHOWN)
def _row(search: Search, title: str, language: str | None) -> str:
    context = {"search": search, "title": title, "clock": clock_label(search.clock)}
    return render_to_string("lobby/home/searching.html", context).strip()


@dataclass(frozen=True)
class SearchList:
    #: Each with the game's options. The longest wait first.
    searches: list[tuple[Search, Any]]
    #: By user, the searchers whom they do not see: themselves, and those that a block hides.
    hidden: dict[int | None, frozenset[int]]

    @classmethod
    def load(cls, now: int, pupil_of: str | None = None) -> "SearchList":
        seeks = _longest_waiting(pupil_of, tuple(all_games()), now=now)
        hidden: dict[int | None, frozenset[int]] = {}
        for searcher, shunned in friends.shunned_by_each({seek.user_id for seek in seeks}).items():
            for user_id in shunned | {searcher}:
                hidden[user_id] = hidden.get(user_id, frozenset()) | {searcher}
        return cls([(_search(seek), seek.options) for seek in seeks], hidden)

    def hidden_from(self, user_id: int | None) -> frozenset[int]:
        return self.hidden.get(user_id, frozenset())

    def shown_to(self, user_id: int | None) -> list[tuple[Search, Any]]:
        hidden = self.hidden_from(user_id)
        return [pair for pair in self.searches if pair[0].user not in hidden]

    def rows(self, user_id: int | None) -> list[str]:
        """In the active language. A page shows one row for each person and game."""
        rows: dict[tuple[int, str], str] = {}
        for search, options in self.shown_to(user_id):
            title = Translator().say(all_games()[search.game].title(options))
            rows.setdefault((search.user, search.game), _row(search, title, get_language()))
        return list(rows.values())

    def html(self, user_id: int | None) -> str:
        return mark_safe("".join(self.rows(user_id)))
