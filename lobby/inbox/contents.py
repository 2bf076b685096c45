"""What awaits a user, whichever page they are on: searches, challenges and a match just made."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from msgspec import Struct, field

from accounts.capacity.prepared import prepared
from accounts.models import Friendship, User
from games import listing
from games.presenting.sentences import clock_name_for
from games.referee.judging.seating import read_clock
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Clock, Text
from games.rules.codec import read_options
from games.rules.contract import AnyGame
from games.rules.registry import all_games
from lobby.inbox import room_calls
from lobby.matchmaking import challenges
from lobby.models import Challenge, Seek


class Search(Struct):
    game: str
    clock: str
    variant: str
    #: On the clock of the frame's `now`, in milliseconds.
    since: int
    background: bool


class Invitation(Struct):
    id: int
    incoming: bool
    declined: bool
    name: str
    terms: Text
    #: When it lapses, on the clock of the frame's `now`.
    until: int
    #: `friend`, or for an offer that a search has brought, `joined` or `paired`.
    kind: str
    #: The other player's id.
    user: int
    game: str
    options: dict[str, Any]
    clock: dict[str, float] | None
    rated: bool
    #: It waits for days, so pages list it under "My games", and do not interrupt with it.
    correspondence: bool
    since: int


class Opponent(Struct):
    name: str
    rating: int | None


class Matched(Struct):
    room: str
    opponents: list[Opponent]
    terms: Text
    #: An event opened it, so every page goes there, though none has asked for a match.
    from_event: bool


class Inbox(Struct, tag="desk"):
    searches: list[Search] = field(default_factory=list)
    challenges: list[Invitation] = field(default_factory=list)
    matched: Matched | None = None
    friend_requests: int = 0
    #: Set as the frame is sent.
    now: int = 0


def _terms(game: AnyGame, options: Any, clock: Clock | None, rated: bool, seat: int | None) -> Text:
    title, usual = game.title(options), game.details(read_options(game, {}))
    for detail in game.details(options):
        if detail not in usual:
            title = Text("{game} · {detail}", game=title, detail=detail)
    return Text(
        "{game} · {clock} · {stakes}",
        game=title,
        clock=clock_name_for(clock, seat),
        stakes=Text("rated") if rated else Text("casual"),
    )


def invitation(challenge: Challenge, incoming: bool) -> Invitation:
    game = all_games()[challenge.game]
    other = challenge.challenger if incoming else challenge.friend
    options = read_options(game, challenge.options)
    return Invitation(
        id=challenge.pk,
        incoming=incoming,
        declined=challenge.declined,
        name=other.username,
        terms=_terms(game, options, read_clock(challenge.clock), challenge.rated, int(incoming)),
        until=challenge.until,
        kind=challenge.kind,
        user=other.pk,
        game=challenge.game,
        options=challenge.options,
        clock=challenge.clock,
        rated=challenge.rated,
        correspondence=challenge.correspondence,
        since=challenge.since,
    )


def terms_of(room: RoomSnapshot, user_id: int) -> Text:
    rated = (room.match or room).rated
    return _terms(room.game, room.options, room.clock, rated, room.seat_of(user_id))


def _matched(room: RoomSnapshot, user_id: int) -> Matched:
    others = [
        Opponent(p.name, p.rating) for pk, p in room.attendance.people.items() if pk != user_id
    ]
    terms = terms_of(room, user_id)
    return Matched(room.id, others, terms, from_event=room.policy.origin is not None)


@prepared
def _may_have_any(*, user_ids: Collection[int], now: int) -> QuerySet[User, Any]:
    """Most inboxes are empty, and this rules them out cheaply."""
    user = OuterRef("pk")
    concerned = User.objects.filter(
        Exists(Seek.objects.filter(user=user))
        | Exists(Challenge.objects.filter(challenger=user))
        | Exists(Challenge.objects.filter(friend=user))
        | Exists(room_calls.unanswered(now).filter(user=user))
        | Exists(Friendship.objects.filter(asked=user, accepted=False)),
        pk__in=user_ids,
    )
    return concerned.values_list("pk")


def inboxes_of(user_ids: Collection[int], now: int) -> dict[int, Inbox]:
    """Leaves out the inboxes that are empty. The number of queries is fixed."""
    if not (user_ids := [pk for (pk,) in _may_have_any(user_ids=user_ids, now=now)]):
        return {}
    inboxes: dict[int, Inbox] = defaultdict(Inbox)
    seeks = Seek.objects.filter(user__in=user_ids).exclude(left_at__lt=now - Seek.KEPT_AWAY)
    for seek in seeks.order_by("pk"):
        search = Search(seek.game, seek.clock, seek.variant, seek.since, seek.background)
        inboxes[seek.user_id].searches.append(search)
    involved = challenges.current(now).filter(Q(challenger__in=user_ids) | Q(friend__in=user_ids))
    for challenge in involved.select_related("challenger", "friend").order_by("pk"):
        own = inboxes[challenge.challenger_id]
        # Someone who is busy hears nothing of the queue's offer until the other has agreed.
        if challenge.kind != Challenge.Kind.PAIRED or not any(s.background for s in own.searches):
            own.challenges.append(invitation(challenge, incoming=False))
        if not challenge.declined:
            inboxes[challenge.friend_id].challenges.append(invitation(challenge, incoming=True))
    calls = room_calls.unanswered(now).filter(user__in=user_ids)
    called = calls.values_list("user", "room", "room__seq", "room__revision")
    rooms = listing.current_snapshots({call[1:] for call in called})
    for user_id, room_id, *_counters in called:
        if room_id in rooms:
            inboxes[user_id].matched = _matched(rooms[room_id], user_id)
    requests = Friendship.objects.filter(asked__in=user_ids, accepted=False, asker__is_active=True)
    for user_id, number in requests.values_list("asked").annotate(Count("pk")):
        inboxes[user_id].friend_requests = number
    return dict(inboxes)
