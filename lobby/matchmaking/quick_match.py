"""One queue for each game and clock, shared by every process through the database."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from django.db import transaction
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts.capacity import limits
from accounts.friends import blocks_among, lock_users
from accounts.refusals import Refusal
from games.clock_presets import queue_clocks
from games.models import Rating
from games.referee.judging.seating import find_game
from games.referee.judging.snapshot import RoomSnapshot
from games.rules.codec import to_data
from games.rules.registry import all_games
from lobby.inbox import room_calls
from lobby.matchmaking import arranging
from lobby.models import Seek

FIRST_WINDOW = 100
WIDENING_PER_SECOND = 25


class Queue(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    clock: str


def enter(user_id: int, queues: Collection[Queue], language: str, now: int) -> None:
    """Wait in just these queues. A place that the user already has keeps its age."""
    for queue in queues:
        if queue.clock not in (clocks := queue_clocks(find_game(queue.game))):
            raise Refusal.malformed(f"`clock` is one of {', '.join(clocks)}")
    if queues:
        limits.spend("searches by user", user_id)
    with transaction.atomic():
        lock_users([user_id])
        if queues and room_calls.unanswered(now).filter(user=user_id).exists():
            raise Refusal("stale", _("You have just been matched. Go to that game first."))
        places = {Queue(seek.game, seek.clock): seek for seek in Seek.objects.filter(user=user_id)}
        Seek.objects.filter(pk__in=[places[queue].pk for queue in places.keys() - queues]).delete()
        ratings = dict(Rating.objects.filter(user=user_id).values_list("game", "value"))
        Seek.objects.bulk_create(
            Seek(
                user_id=user_id,
                game=queue.game,
                clock=queue.clock,
                rating=ratings.get(queue.game, Rating.START),
                language=language,
                since=now,
            )
            for queue in set(queues) - places.keys()
        )


def window(seek: Seek, now: int) -> float:
    return FIRST_WINDOW + WIDENING_PER_SECOND * max(0, now - seek.since) / 1000


def groups_in(seeks: Sequence[Seek], blocks: set[frozenset[int]], now: int) -> Iterator[list[Seek]]:
    """Whoever has waited longest gets the nearest ratings within everyone's window."""
    queues: dict[Queue, list[Seek]] = defaultdict(list)
    for seek in seeks:
        queues[Queue(seek.game, seek.clock)].append(seek)
    matched: set[int] = set()

    def suits(one: Seek, other: Seek) -> bool:
        near = abs(one.rating - other.rating) <= min(window(one, now), window(other, now))
        pair = frozenset((one.user_id, other.user_id))
        return near and len(pair) == 2 and pair not in blocks

    for seek in seeks:
        if seek.user_id in matched:
            continue
        group, size = [seek], max(2, all_games()[seek.game].default_seats)
        others = (o for o in queues[Queue(seek.game, seek.clock)] if o.user_id not in matched)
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
    return list(groups_in(seeks, blocks, now))


async def start_match(group: Sequence[Seek]) -> RoomSnapshot | None:
    """None if one of them has stopped searching. With a guest in it, the match is casual."""
    first = group[0]
    options = to_data(all_games()[first.game].preselected_options(first.language))
    places = Seek.objects.filter(pk__in=[seek.pk for seek in group])
    users = [seek.user_id for seek in group]
    key = f"seek:{first.pk}:{first.since}"
    try:
        return await arranging.arrange(
            key, users, first.game, options, first.clock, True, lambda: places.count() == len(group)
        )
    except Refusal as refusal:
        if refusal.code == "stale":
            return None
        raise
