"""The next match in a room, among those who agree to it."""

from collections.abc import Collection

from accounts.refusals import Refusal
from games.referee.judging import playing, refusals, seating
from games.referee.judging.snapshot import Change, Occupant, RoomSnapshot, notice
from games.rules import Text


def not_waited_for(room: RoomSnapshot, seats: Collection[int], now: int) -> list[int]:
    """Those of `seats` who have gone, if a room of more than two can do without them."""
    banned = [seat for seat in seats if (person := room.person_at(seat)) and person.banned]
    gone = [seat for seat in seats if seat in banned or seating.is_gone(room, seat, now)]
    enough = len(room.players) - len(gone) >= room.game.fewest_players(room.options)
    return gone if len(room.players) > 2 and (enough or room.game.bot_levels) else []


def obstacle(room: RoomSnapshot, seat: int, now: int) -> Refusal | None:
    """Why the seat cannot have a rematch."""
    if room.match is None or room.is_playing:
        return Refusal("illegal", Text("A rematch comes after the game."))
    if any(room.seats[player].is_empty for player in room.players):
        return refusals.player_gone()
    gone = not_waited_for(room, [other for other in room.people_seats if other != seat], now)
    staying = [other for other in room.people_seats if other not in gone]
    for person in filter(None, map(room.person_at, staying)):
        if person.banned:
            return refusals.player_gone()
        if any(room.seats[other].user in person.shuns for other in staying):
            return Refusal("forbidden", Text("There can be no rematch at this table."))
    return None


def start(room: RoomSnapshot, absent: Collection[int], seat: int, now: int) -> Change:
    """The seats of the `absent` stay vacant, or go to bots if the game needs them filled."""
    enough = len(room.players) - len(absent) >= room.game.fewest_players(room.options)
    for gone in absent:
        successor = Occupant() if enough else Occupant(bot=seating.middling_bot(room.game))
        room = room.reseated(gone, successor)
    freed = [notice("freed", seat=gone) for gone in absent if enough]
    return playing.start(room, (room.current_match.first + 1) % len(room.seats), seat, now, *freed)
