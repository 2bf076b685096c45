"""The rooms that this client can reach, by number: public, 15x15, and with the free opening."""

import asyncio
from itertools import count

from games import listing
from games.models import Room, Status
from games.presenting.sentences import clock_name
from games.presenting.translator import Translator
from games.referee.judging.seating import NewRoom
from games.referee.judging.snapshot import RoomSnapshot
from games.rules.caro import Caro
from games.rules.caro.wording import RULE_NAMES
from games.runtime import database
from lobby.gateways.public_tables import public_tables
from lobby.gateways.ratel import ratel_pb2 as pb
from lobby.gateways.ratel import wire
from lobby.models import RoomNumber

_listing = asyncio.Lock()
_moments = count(1)
#: By language, the last list and the moment at which it was begun.
_latest: dict[str, tuple[int, list[pb.RoomSummary]]] = {}


def new_room(*bots: str) -> NewRoom:
    """The game that the client expects: freestyle, with no clock, and its creator as Black."""
    return NewRoom(Caro.id, clock=None, bots=list(bots))


def numbers_of(room_ids: list[str]) -> dict[str, int]:
    known = RoomNumber.objects.filter(room__in=room_ids).values_list("room", "pk")
    numbers = dict(known)
    if missing := [room_id for room_id in reversed(room_ids) if room_id not in numbers]:
        rows = [RoomNumber(room_id=room_id) for room_id in missing]
        RoomNumber.objects.bulk_create(rows, ignore_conflicts=True)
        return dict(known.all())
    return numbers


def find(number: int) -> str:
    """Empty if there is no such room."""
    return RoomNumber.objects.filter(pk=number).values_list("room", flat=True).first() or ""


def _owner_and_terms(room: RoomSnapshot, translator: Translator) -> str:
    """The client has nowhere else to show another rule or a faster clock."""
    terms = [RULE_NAMES[room.options.rule]] if room.options.rule != "freestyle" else []
    if room.clock not in (None, Caro.default_clock):
        terms.append(clock_name(room.clock))
    owner = wire.name_at(room, room.host)
    return f"{owner} ({', '.join(map(translator.say, terms))})" if terms else owner


def _summaries(language: str) -> list[pb.RoomSummary]:
    board = {"options__size": wire.SIZE, "options__opening": "free"}
    # The client cannot come back another day, so it would only use up such an invitation.
    rooms = public_tables(None, game=Caro.id, correspondence=False, **board)
    numbers, translator = numbers_of([room.id for room in rooms]), Translator(language)
    return [
        pb.RoomSummary(
            room_id=numbers[room.id],
            room_owner=_owner_and_terms(room, translator),
            room_client_count=sum(not held.is_empty for held in room.seats),
            room_type="PVE" if any(held.bot for held in room.seats) else "PVP",
        )
        for room in sorted(rooms, key=lambda room: numbers[room.id])
    ]


def _closed_to(user_id: int) -> set[int]:
    waiting = Room.objects.filter(status=Status.WAITING)
    numbers = RoomNumber.objects.filter(room__in=waiting)
    closed = numbers.exclude(room__in=listing.open_to(user_id, waiting))
    return set(closed.values_list("pk", flat=True))


async def summaries(language: str, user_id: int | None) -> list[pb.RoomSummary]:
    """One list is made at a time, to leave chat a thread. All who ask meanwhile share the next."""
    asked_at = next(_moments)
    async with _listing:
        if language not in _latest or _latest[language][0] < asked_at:
            _latest[language] = next(_moments), await database.run_blocking(_summaries, language)
        listed = _latest[language][1]
    closed = await database.read(_closed_to, user_id) if user_id else set()
    return [room for room in listed if room.room_id not in closed]
