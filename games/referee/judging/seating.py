"""Opening a room, and taking and leaving its seats."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from accounts.refusals import Code, Refusal
from games.ids import new_id
from games.referee.judging import playing
from games.referee.judging.snapshot import ABORTED, Change, Occupant, RoomSnapshot, notice
from games.referee.judging.timing import clocks
from games.rules import Clock, Event, Increment, PerMove, Text
from games.rules.codec import read_options
from games.rules.contract import AnyGame
from games.rules.registry import MAX_SEATS, all_games

#: How long a public room stays open to strangers after its last player's last socket closed.
GHOST_AFTER_MS = 10_000
#: How long someone must be away before others in the room may act in their place.
GONE_AFTER_MS = 30_000
#: In correspondence: how long an invitation, a challenge or the offer of a rematch stays open.
INVITATION_MS = 14 * 24 * 3600 * 1000


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] = {}
    seats: int | None = None
    clock: (
        Annotated[
            dict[str, float] | None,
            Meta(
                description="{initial, increment, second_initial?} or {per_move} in seconds, "
                "or null for none."
            ),
        ]
        | UnsetType
    ) = UNSET
    rated: bool = False
    private: bool = False
    bots: Annotated[list[str], Meta(max_length=MAX_SEATS)] = []
    first: Annotated[int | Literal["random"], Meta(description="The seat that opens.")] = 0
    club: Annotated[
        Annotated[str, Meta(pattern="^[a-z2-7]{13}$")] | None,
        Meta(description="One of your clubs, whose members alone can find, join or watch it."),
    ] = None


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


def empty_room(request: NewRoom, now: int) -> RoomSnapshot:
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
    if clocks.has_odds(clock) and (request.rated or seats != 2):
        raise Refusal("illegal", Text("Time odds are only for a casual game between two."))
    game.check_options(options, seats)
    people = (Occupant(),) * (seats - len(request.bots))
    return RoomSnapshot(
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


def is_ghost(room: RoomSnapshot, now: int) -> bool:
    """A public room that waits for players although everyone in it has gone."""
    people = room.attendance.people.values()
    if room.status != "waiting" or room.private or room.is_correspondence or not people:
        return False
    return all(p.left_at is not None and p.left_at + GHOST_AFTER_MS <= now for p in people)


def is_gone(room: RoomSnapshot, seat: int, now: int) -> bool:
    left_at = room.left_at(seat)
    if left_at is None:
        return False
    if isinstance(room.clock, PerMove) and room.is_correspondence:
        # Nobody is expected to look in more often than they must move.
        return left_at + 1000 * room.clock.per_move <= now
    return left_at + GONE_AFTER_MS <= now


def host_of(room: RoomSnapshot, now: int) -> int:
    """While the host is gone or out of the game, the first person who is not acts for them."""
    if not is_gone(room, room.host, now) and room.host not in room.out:
        return room.host
    return next((s for s in room.voters if not is_gone(room, s, now)), room.host)


def middling_bot(game: AnyGame) -> str:
    return game.bot_levels[len(game.bot_levels) // 2]


def has_free_seat(room: RoomSnapshot) -> bool:
    return any(occupant.is_empty for occupant in room.seats)


def awaited(room: RoomSnapshot, actor: int | None = None) -> list[int]:
    """Those who are away, and whose clock must not start without them. An `actor` is here."""
    if not room.has_live_clock:
        return []
    return [s for s in room.people_seats if s != actor and room.left_at(s) is not None]


def shunned_seat(room: RoomSnapshot) -> int | None:
    """In a waiting room, a seat that a block has come between. Never the host's."""
    if room.status != "waiting":
        return None
    seats = sorted(room.people_seats, key=lambda seat: seat != room.host)
    for place, seat in enumerate(seats):
        person = room.person_at(seat)
        if person and any(room.seats[other].user in person.shuns for other in seats[:place]):
            return seat
    return None


def is_ready(room: RoomSnapshot, actor: int | None = None) -> bool:
    """A match starts by itself when every seat is taken and its players are there."""
    if room.status != "waiting" or has_free_seat(room):
        return False
    return not awaited(room, actor) and shunned_seat(room) is None


def is_unwelcome(room: RoomSnapshot, user: int | None) -> bool:
    return user in room.barred or any(user in p.shuns for p in room.attendance.people.values())


def obstacle_to_joining(room: RoomSnapshot, user: int | None, now: int) -> Text | None:
    if user in room.barred:
        return Text("The host has removed you from this table.")
    if is_unwelcome(room, user):
        return Text("You cannot join this table.")
    if is_ghost(room, now):
        return Text("The host has left. You can join when they are back.")
    return None


def _free_seat(room: RoomSnapshot, wanted: int | None) -> int:
    if wanted is not None and not 0 <= wanted < len(room.seats):
        raise Refusal.malformed(f"`seat` is from 0 to {len(room.seats) - 1}")
    if room.status == "finished" and room.match is None:
        raise Refusal("not_playing", Text("This room is closed."))
    free = [seat for seat, occupant in enumerate(room.seats) if occupant.is_empty]
    if room.status != "waiting" or not free:
        raise Refusal("room_full", Text("Every seat is taken. You can watch."))
    if wanted is not None and wanted not in free:
        raise Refusal("room_full", Text("That seat is taken."))
    return free[0] if wanted is None else wanted


def _changed(room: RoomSnapshot, actor: int, now: int, *events: Event) -> Change:
    if is_ready(room, actor):
        return playing.start(room, room.first, actor, now, *events)
    return Change(playing.advanced(room, now), "seating", actor, events=events)


def sit(room: RoomSnapshot, user: int, wanted: int | None, now: int) -> Change:
    seat = _free_seat(room, wanted)
    if obstacle := obstacle_to_joining(room, user, now):
        code: Code = "forbidden" if is_unwelcome(room, user) else "not_playing"
        raise Refusal(code, obstacle)
    return _changed(room.reseated(seat, Occupant(user)), seat, now, notice("joined", seat=seat))


def seat_everyone(room: RoomSnapshot, players: Sequence[int | str], now: int) -> Change:
    """Starts the match. A number is a user's id, and a string a bot's level."""
    users = [player for player in players if isinstance(player, int)]
    if not users or len(set(users)) < len(users):
        raise Refusal.malformed("`players` must hold at least one user, and none twice")
    seats = tuple(
        Occupant(p) if isinstance(p, int) else Occupant(bot=_level(room.game, p, "players"))
        for p in players
    )
    host = players.index(users[0])
    return playing.start(replace(room, seats=seats, host=host), room.first, host, now)


def change_seat(room: RoomSnapshot, seat: int, wanted: int, now: int) -> Change:
    moved = room.reseated(_free_seat(room, wanted), room.seats[seat]).reseated(seat, Occupant())
    moved = replace(moved, host=wanted if room.host == seat else room.host)
    return _changed(moved, wanted, now, notice("moved", seat=wanted))


def hand_over(room: RoomSnapshot, guest: int, user: int, now: int) -> Change | None:
    """None if there is no such seat to give, or the user cannot have it."""
    seat = room.seat_of(guest)
    if seat is None or room.status == "finished" or room.seat_of(user) is not None:
        return None
    if user in room.barred:
        return None
    after = playing.advanced(room.reseated(seat, replace(room.seats[seat], user=user)), now)
    return Change(after, "seating", events=(notice("joined", seat=seat),))


def add_bot(room: RoomSnapshot, host: int, level: str, wanted: int | None, now: int) -> Change:
    bot, seat = Occupant(bot=_level(room.game, level, "level")), _free_seat(room, wanted)
    return _changed(room.reseated(seat, bot), host, now, notice("joined", seat=seat))


def clear_seat(room: RoomSnapshot, host: int, seat: int, now: int) -> Change:
    user = room.seats[seat].user
    # Someone who acts for an absent host cannot shut them out of their own room.
    if user is not None and seat != room.host:
        room = replace(room, barred=(*room.barred, user))
    return _changed(room.reseated(seat, Occupant()), host, now, notice("freed", seat=seat))


def _count_seated(room: RoomSnapshot) -> int:
    return sum(not occupant.is_empty for occupant in room.seats)


def may_start_early(room: RoomSnapshot, host: int) -> bool:
    enough = _count_seated(room) >= room.game.fewest_players(room.options)
    return enough and not awaited(room, host)


def start_early(room: RoomSnapshot, host: int, now: int) -> Change:
    if _count_seated(room) < (fewest := room.game.fewest_players(room.options)):
        raise Refusal("illegal", Text("This game needs {count} players.", count=fewest))
    if awaited(room, host):
        raise Refusal("illegal", Text("Someone is away. Wait for them, or remove them."))
    return playing.start(room, room.first, host, now)


def leave(room: RoomSnapshot, seat: int, now: int) -> Change:
    if room.people_seats in ([seat], []):
        return playing.end(room, ABORTED, now, seat)
    return _changed(room.reseated(seat, Occupant()), seat, now, notice("freed", seat=seat))


def part_the_blocked(room: RoomSnapshot, now: int) -> Change | None:
    seat = shunned_seat(room)
    return None if seat is None else leave(room, seat, now)
