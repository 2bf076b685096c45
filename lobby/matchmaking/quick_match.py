"""One queue for each game, clock and variant, shared by every process through the database."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from django.db import transaction
from django.utils.translation import gettext_lazy as _
from msgspec import Struct
from msgspec.structs import asdict

from accounts.capacity import limits
from accounts.friends import blocks_among, lock_users
from accounts.models import User
from accounts.refusals import Refusal
from games.clock_presets import CLOCKS, queue_clocks
from games.models import Rating
from games.ratings import pools
from games.referee.judging.seating import find_game
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import variants
from games.rules.codec import to_data
from games.rules.registry import all_games
from games.runtime import database
from games.shown import require_shown
from lobby.inbox import room_calls
from lobby.matchmaking import arranging, offers, waits
from lobby.models import Challenge, Seek
from lobby.topics.feeds import users_changed

FIRST_WINDOW = 100
WIDENING_PER_SECOND = 25


class Queue(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    clock: str
    #: Left out, it is the one that is preselected in the searcher's language.
    variant: str | None = None

    @classmethod
    def of(cls, seek: Seek) -> "Queue":
        return cls(seek.game, seek.clock, seek.variant)


def _checked(queue: Queue, language: str, background: bool) -> Queue:
    game = find_game(queue.game)
    require_shown(game)
    if queue.clock not in (clocks := queue_clocks(game)):
        raise Refusal.malformed(f"`clock` is one of {', '.join(clocks)}")
    if background and game.default_seats > 2:
        raise Refusal("illegal", _("This game is not for two players."))
    if not queue.variant:
        return Queue(game.id, queue.clock, variants.usual(game, language))
    if queue.variant not in (known := variants.labels(game)):
        raise Refusal.malformed(f"`variant` may hold: {', '.join(known) or 'nothing'}")
    return queue


def check_may_search(user_id: int, now: int) -> None:
    if User.objects.filter(pk=user_id, is_bot=True).exists():
        raise Refusal("forbidden", _("Quick match is for people. A bot plays by challenge."))
    waits.require_none(user_id, now)


def enter(
    user_id: int, queues: Collection[Queue], language: str, now: int, background: bool = False
) -> None:
    """Wait in just these queues. A place that the user already has keeps its age."""
    queues = [_checked(queue, language, background) for queue in queues]
    if queues:
        limits.spend("searches by user", user_id)
        check_may_search(user_id, now)
    with transaction.atomic():
        lock_users([user_id])
        if queues and room_calls.unanswered(now).filter(user=user_id).exists():
            raise Refusal("stale", _("You have just been matched. Go to that game first."))
        places = {Queue.of(seek): seek for seek in Seek.objects.filter(user=user_id)}
        Seek.objects.filter(pk__in=[places[queue].pk for queue in places.keys() - queues]).delete()
        if places:
            Seek.objects.filter(user=user_id).update(background=background, left_at=None)
        if places.keys() - queues and (concerned := offers.withdraw_for(user_id)):
            transaction.on_commit(lambda: users_changed(concerned))
        ratings = dict(Rating.objects.filter(user=user_id).values_list("game", "value"))
        seeks = [
            Seek(user_id=user_id, language=language, since=now, background=background, **asdict(q))
            for q in dict.fromkeys(queues)
            if q not in places
        ]
        for seek in seeks:
            pool = pools.key_for(all_games()[seek.game], seek.options)
            seek.rating = ratings.get(pool, Rating.START)
        Seek.objects.bulk_create(seeks)


def window(seek: Seek, now: int) -> float:
    return FIRST_WINDOW + WIDENING_PER_SECOND * max(0, now - seek.since) / 1000


def groups_in(seeks: Sequence[Seek], blocks: set[frozenset[int]], now: int) -> Iterator[list[Seek]]:
    """Whoever has waited longest gets the nearest ratings within everyone's window."""
    queues: dict[Queue, list[Seek]] = defaultdict(list)
    for seek in seeks:
        queues[Queue.of(seek)].append(seek)
    matched: set[int] = set()

    def suits(one: Seek, other: Seek) -> bool:
        near = abs(one.rating - other.rating) <= min(window(one, now), window(other, now))
        pair = frozenset((one.user_id, other.user_id))
        return near and len(pair) == 2 and pair not in blocks

    for seek in seeks:
        if seek.user_id in matched:
            continue
        group, size = [seek], max(2, all_games()[seek.game].default_seats)
        others = (o for o in queues[Queue.of(seek)] if o.user_id not in matched)
        for other in sorted(others, key=lambda other: abs(other.rating - seek.rating)):
            if all(suits(member, other) for member in group):
                group.append(other)
            if len(group) == size:
                matched.update(member.user_id for member in group)
                yield group
                break


def find_groups(now: int) -> list[list[Seek]]:
    waiting = Seek.objects.filter(game__in=all_games(), user__online__isnull=False).distinct()
    seeks = list(waiting.order_by("since", "pk"))
    blocks = blocks_among({seek.user_id for seek in seeks}) if len(seeks) > 1 else set()
    groups = list(groups_in([seek for seek in seeks if not seek.background], blocks, now))
    if not any(seek.background for seek in seeks):
        return groups
    # Those who are ready come first, since an offer may keep someone waiting for nothing.
    taken = {seek.user_id for group in groups for seek in group}
    taken.update(*offers.all_offers().values_list("challenger", "friend"))
    return [*groups, *groups_in([s for s in seeks if s.user_id not in taken], blocks, now)]


async def bring_together(group: Sequence[Seek], now: int) -> None:
    if any(seek.background for seek in group):
        asked, other = sorted(group, key=lambda seek: not seek.background)
        await database.write(offers.make, other.user_id, asked, Challenge.Kind.PAIRED, now)
    else:
        await start_match(group)


async def start_match(group: Sequence[Seek]) -> RoomSnapshot | None:
    """None if one of them has stopped searching. With a guest in it, the match is casual."""
    first = group[0]
    options = to_data(first.options)
    places = Seek.objects.filter(pk__in=[seek.pk for seek in group], background=False)
    users = [seek.user_id for seek in group]
    key, clock = f"seek:{first.pk}:{first.since}", to_data(CLOCKS[first.clock])
    try:
        return await arranging.arrange(
            key,
            users,
            first.game,
            options,
            clock,
            True,
            lambda: places.count() == len(group),
            quick=True,
        )
    except Refusal as refusal:
        if refusal.code == "stale":
            return None
        raise
