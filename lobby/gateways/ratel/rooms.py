"""The rooms that this client can reach, by number: public, 15x15, and with no Swap2."""

from django.db.models import QuerySet

from games import listing
from games.models import Room, Status
from games.presenting.reader import Reader
from games.presenting.sentences import clock_name
from games.referee.seating import NewRoom
from games.referee.table import Table
from games.rules.caro import Caro
from games.rules.caro.wording import RULE_NAMES
from lobby.gateways.ratel import ratel_pb2 as pb
from lobby.gateways.ratel import wire
from lobby.models import RoomNumber

#: Of those that wait, and again of those being played.
MAX_LISTED = 50


def new_room(*bots: str) -> NewRoom:
    """The game that the client expects: freestyle, with no clock, and its creator as Black."""
    return NewRoom(Caro.id, clock=None, bots=list(bots))


def _showable(rooms: QuerySet[Room]) -> QuerySet[Room]:
    return rooms.filter(
        private=False, game=Caro.id, options__size=wire.SIZE, options__opening="free"
    )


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


def _owner_and_terms(table: Table, reader: Reader) -> str:
    """The client has nowhere else to show another rule or a faster clock."""
    terms = [RULE_NAMES[table.options.rule]] if table.options.rule != "freestyle" else []
    if table.clock not in (None, Caro.default_clock):
        terms.append(clock_name(table.clock))
    owner = wire.name_at(table, table.host)
    return f"{owner} ({', '.join(map(reader.say, terms))})" if terms else owner


def summaries(language: str) -> list[pb.RoomSummary]:
    waiting = listing.public_rooms().filter(status=Status.WAITING)
    tables = [
        table
        for rooms in (waiting, listing.public_matches())
        for table in listing.first_tables(_showable(rooms), MAX_LISTED)
    ]
    numbers, reader = numbers_of([table.id for table in tables]), Reader(language)
    return [
        pb.RoomSummary(
            room_id=numbers[table.id],
            room_owner=_owner_and_terms(table, reader),
            room_client_count=sum(not held.is_empty for held in table.seats),
            room_type="PVE" if any(held.bot for held in table.seats) else "PVP",
        )
        for table in sorted(tables, key=lambda table: numbers[table.id])
    ]
