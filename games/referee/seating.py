"""Opening a room, and taking and leaving its seats."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
from django.utils.translation import gettext_lazy as _
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from accounts.refusals import Code, Refusal
from games.models import Move
from games.models.rooms import new_id
from games.referee import playing
from games.referee.faults import in_readers_language
from games.referee.table import ABORTED, Change, Occupant, Table, notice
from games.rules import Clock, Event, Increment, PerMove, Text
from games.rules.codec import read_options
from games.rules.contract import AnyGame
from games.rules.registry import MAX_SEATS, all_games

#: How long a public room stays open to strangers after its last player's last socket closed.
GHOST_AFTER = 10_000
#: How long someone must be away before others at the table may act in their place.
PATIENCE = 30_000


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


def _level(game: AnyGame, asked: str, field: str) -> str:
    """The name under which a room stores a level."""
    level = game.bot_aliases.get(asked, asked)
    if level not in game.bot_levels:
        names = ", ".join([*game.bot_levels, *game.bot_aliases])
        raise Refusal.malformed(f"`{field}` may hold: {names or 'nothing'}")
    return level


def lay_table(request: NewRoom, now: int) -> Table:
    """An empty room, but for its bots, which take the last seats."""
    game = find_game(request.game)
    seats = game.default_seats if request.seats is None else request.seats
    if not game.min_seats <= seats <= game.max_seats:
        raise Refusal.malformed(f"`seats` is from {game.min_seats} to {game.max_seats}")
    if len(request.bots) >= seats:
        raise Refusal.malformed("`bots` must leave a seat for you")
    bots = [Occupant(bot=_level(game, asked, "bots")) for asked in request.bots]
    first = secrets.randbelow(seats) if request.first == "random" else request.first
    if not 0 <= first < seats:
        raise Refusal.malformed(f"`first` is a seat from 0 to {seats - 1}, or random")
    try:
        options = read_options(game, request.options)
        clock = game.default_clock if request.clock is UNSET else read_clock(request.clock)
    except msgspec.ValidationError as error:
        raise Refusal.malformed(error) from None
    if clock and not game.allows_clocks:
        raise Refusal.malformed("`clock` must be null for this game")
    game.check_options(options, seats)
    people = (Occupant(),) * (seats - len(request.bots))
    return Table(
        id=new_id(),
        game_id=game.id,
        options=options,
        clock=clock,
        private=request.private,
        rated=request.rated and not request.bots and game.may_be_rated(options),
        first=first,
        seats=(*people, *bots),
        changed_at=now,
    )


def is_ghost(table: Table, now: int) -> bool:
    """A public room that waits for players although everyone in it has gone."""
    people = table.company.people.values()
    if table.status != "waiting" or table.private or not people:
        return False
    return all(p.left_at is not None and p.left_at + GHOST_AFTER <= now for p in people)


def is_gone(table: Table, seat: int, now: int) -> bool:
    left_at = table.left_at(seat)
    return left_at is not None and left_at + PATIENCE <= now


def host_of(table: Table, now: int) -> int:
    """While the host is gone or out of the game, the first person who is not acts for them."""
    if not is_gone(table, table.host, now) and table.host not in table.out:
        return table.host
    return next((s for s in table.voters if not is_gone(table, s, now)), table.host)


def middling_bot(game: AnyGame) -> str:
    return game.bot_levels[len(game.bot_levels) // 2]


def has_free_seat(table: Table) -> bool:
    return any(occupant.is_empty for occupant in table.seats)


def awaited(table: Table, actor: int | None = None) -> list[int]:
    """Those who are away, and whose clock must not start without them. An `actor` is here."""
    if not table.has_live_clock:
        return []
    return [s for s in table.people_seats if s != actor and table.left_at(s) is not None]


def shunned_seat(table: Table) -> int | None:
    """In a waiting room, a seat that a block has come between. Never the host's."""
    if table.status != "waiting":
        return None
    seats = sorted(table.people_seats, key=lambda seat: seat != table.host)
    for place, seat in enumerate(seats):
        person = table.person_at(seat)
        if person and any(table.seats[other].user in person.shuns for other in seats[:place]):
            return seat
    return None


def is_ready(table: Table, actor: int | None = None) -> bool:
    """A match starts by itself when every seat is taken and its players are there."""
    if table.status != "waiting" or has_free_seat(table):
        return False
    return not awaited(table, actor) and shunned_seat(table) is None


def is_unwelcome(table: Table, user: int | None) -> bool:
    return user in table.barred or any(user in p.shuns for p in table.company.people.values())


def obstacle_to_joining(table: Table, user: int | None, now: int) -> Text | None:
    if user in table.barred:
        return Text("The host has removed you from this table.")
    if is_unwelcome(table, user):
        return Text("You cannot join this table.")
    if is_ghost(table, now):
        return Text("The host has left. You can join when they are back.")
    return None


def _free_seat(table: Table, wanted: int | None) -> int:
    if wanted is not None and not 0 <= wanted < len(table.seats):
        raise Refusal.malformed(f"`seat` is from 0 to {len(table.seats) - 1}")
    if table.status == "finished" and table.match is None:
        raise Refusal("not_playing", _("This room is closed."))
    free = [seat for seat, occupant in enumerate(table.seats) if occupant.is_empty]
    if table.status != "waiting" or not free:
        raise Refusal("room_full", _("Every seat is taken. You can watch."))
    if wanted is not None and wanted not in free:
        raise Refusal("room_full", _("That seat is taken."))
    return free[0] if wanted is None else wanted


def _changed(table: Table, actor: int, now: int, *events: Event) -> Change:
    if is_ready(table, actor):
        return playing.start(table, table.first, actor, now, *events)
    return Change(playing.advanced(table, now), Move.Kind.SEATING, actor, events=events)


def sit(table: Table, user: int, wanted: int | None, now: int) -> Change:
    seat = _free_seat(table, wanted)
    if obstacle := obstacle_to_joining(table, user, now):
        code: Code = "forbidden" if is_unwelcome(table, user) else "not_playing"
        raise Refusal(code, in_readers_language(obstacle))
    return _changed(table.reseated(seat, Occupant(user)), seat, now, notice("joined", seat=seat))


def seat_everyone(table: Table, users: Sequence[int], now: int) -> Change:
    return _changed(replace(table, seats=tuple(Occupant(user) for user in users)), 0, now)


def change_seat(table: Table, seat: int, wanted: int, now: int) -> Change:
    moved = table.reseated(_free_seat(table, wanted), table.seats[seat]).reseated(seat, Occupant())
    moved = replace(moved, host=wanted if table.host == seat else table.host)
    return _changed(moved, wanted, now, notice("moved", seat=wanted))


def add_bot(table: Table, host: int, level: str, wanted: int | None, now: int) -> Change:
    bot, seat = Occupant(bot=_level(table.game, level, "level")), _free_seat(table, wanted)
    return _changed(table.reseated(seat, bot), host, now, notice("joined", seat=seat))


def clear_seat(table: Table, host: int, seat: int, now: int) -> Change:
    user = table.seats[seat].user
    # Someone who acts for an absent host cannot shut them out of their own room.
    if user is not None and seat != table.host:
        table = replace(table, barred=(*table.barred, user))
    return _changed(table.reseated(seat, Occupant()), host, now, notice("freed", seat=seat))


def _count_seated(table: Table) -> int:
    return sum(not occupant.is_empty for occupant in table.seats)


def may_start_early(table: Table, host: int) -> bool:
    enough = _count_seated(table) >= table.game.fewest_players(table.options)
    return enough and not awaited(table, host)


def start_early(table: Table, host: int, now: int) -> Change:
    if _count_seated(table) < (fewest := table.game.fewest_players(table.options)):
        raise Refusal("illegal", _("This game needs {count} players."), count=fewest)
    if awaited(table, host):
        raise Refusal("illegal", _("Someone is away. Wait for them, or remove them."))
    return playing.start(table, table.first, host, now)


def leave(table: Table, seat: int, now: int) -> Change:
    if table.people_seats == [seat]:
        return playing.end(table, ABORTED, now, seat)
    return _changed(table.reseated(seat, Occupant()), seat, now, notice("freed", seat=seat))


def part_the_blocked(table: Table, now: int) -> Change | None:
    seat = shunned_seat(table)
    return None if seat is None else leave(table, seat, now)
