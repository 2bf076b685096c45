"""Opening a room, and taking and leaving its seats."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
from django.utils.translation import gettext_lazy as _
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.models.rooms import new_id
from games.referee import playing
from games.referee.table import ABORTED, Change, Occupant, Table, notice
from games.rules import Clock, Increment, PerMove
from games.rules.codec import read_options
from games.rules.contract import AnyGame
from games.rules.registry import MAX_SEATS, all_games

#: How long a public room stays open to strangers after its last player's last socket closed.
GHOST_AFTER = 10_000


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] = {}
    seats: int | None = None
    clock: (
        Annotated[
            dict[str, float] | None,
            Meta(description="{initial, increment} or {per_move} in seconds, or null for none."),
        ]
        | UnsetType
    ) = UNSET
    rated: bool = False
    private: bool = False
    bots: Annotated[list[str], Meta(max_length=MAX_SEATS)] = []
    first: Annotated[int | Literal["random"], Meta(description="The seat that opens.")] = 0


def read_clock(data: dict[str, float] | None) -> Clock | None:
    if data is None:
        return None
    return (
        msgspec.convert(data, PerMove) if "per_move" in data else msgspec.convert(data, Increment)
    )


def find_game(game_id: str) -> AnyGame:
    if game_id not in all_games():
        raise Refusal.malformed(f"`game` is one of {', '.join(all_games())}")
    return all_games()[game_id]


def lay_table(request: NewRoom, now: int) -> Table:
    """An empty room, but for its bots, which take the last seats."""
    game = find_game(request.game)
    seats = game.min_seats if request.seats is None else request.seats
    if not game.min_seats <= seats <= game.max_seats:
        raise Refusal.malformed(f"`seats` is from {game.min_seats} to {game.max_seats}")
    if len(request.bots) >= seats:
        raise Refusal.malformed("`bots` must leave a seat for you")
    if not set(request.bots) <= set(game.bot_levels):
        raise Refusal.malformed(f"`bots` may hold: {', '.join(game.bot_levels) or 'nothing'}")
    first = secrets.randbelow(seats) if request.first == "random" else request.first
    if not 0 <= first < seats:
        raise Refusal.malformed(f"`first` is a seat from 0 to {seats - 1}, or random")
    try:
        options = read_options(game, request.options)
        clock = game.default_clock if request.clock is UNSET else read_clock(request.clock)
    except msgspec.ValidationError as error:
        raise Refusal.malformed(error) from None
    game.check_options(options, seats)
    people = (Occupant(),) * (seats - len(request.bots))
    return Table(
        id=new_id(),
        game_id=game.id,
        options=options,
        clock=clock,
        private=request.private,
        rated=request.rated and not request.bots,
        first=first,
        seats=(*people, *(Occupant(bot=level) for level in request.bots)),
        changed_at=now,
    )


def is_ghost(table: Table, now: int) -> bool:
    """A public room that waits for players although everyone in it has gone."""
    people = table.company.people.values()
    if table.status != "waiting" or table.private or any(person.connected for person in people):
        return False
    departures = [person.left_at for person in people if person.left_at is not None]
    return bool(departures) and max(departures) + GHOST_AFTER <= now


def _reseated(table: Table, seat: int, occupant: Occupant) -> Table:
    return replace(table, seats=(*table.seats[:seat], occupant, *table.seats[seat + 1 :]))


def sit(table: Table, user: int, wanted: int | None, now: int) -> Change:
    if wanted is not None and not 0 <= wanted < len(table.seats):
        raise Refusal.malformed(f"`seat` is from 0 to {len(table.seats) - 1}")
    if table.status == "finished" and table.match is None:
        raise Refusal("not_playing", _("This room is closed."))
    free = [seat for seat, occupant in enumerate(table.seats) if occupant.is_empty]
    if table.status != "waiting":
        raise Refusal("room_full", _("Every seat is taken. You can watch."))
    if wanted is not None and wanted not in free:
        raise Refusal("room_full", _("That seat is taken."))
    if is_ghost(table, now):
        raise Refusal("not_playing", _("The host has left. You can join when they are back."))
    seat = free[0] if wanted is None else wanted
    table, joined = _reseated(table, seat, Occupant(user)), notice("joined", seat=seat)
    if len(free) == 1:
        return playing.start(table, table.first, seat, now, joined)
    return Change(playing.advanced(table, now), Move.Kind.SEATING, seat, events=(joined,))


def seat_everyone(table: Table, users: Sequence[int], now: int) -> Change:
    seated = replace(table, seats=tuple(Occupant(user) for user in users))
    return playing.start(seated, table.first, 0, now)


def leave(table: Table, seat: int, now: int) -> Change:
    if table.people_seats == [seat]:
        return playing.end(table, ABORTED, now, seat)
    return Change(
        playing.advanced(_reseated(table, seat, Occupant()), now), Move.Kind.SEATING, seat
    )
