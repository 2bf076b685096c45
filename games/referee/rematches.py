"""The next match in a room, among those who agree to it."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games.referee import playing, refusals, seating
from games.referee.table import Change, Occupant, Table, notice


def not_waited_for(table: Table, seats: Collection[int], now: int) -> list[int]:
    """Those of `seats` who have gone, if a table of more than two can do without them."""
    banned = [seat for seat in seats if (person := table.person_at(seat)) and person.banned]
    gone = [seat for seat in seats if seat in banned or seating.is_gone(table, seat, now)]
    enough = len(table.players) - len(gone) >= table.game.fewest_players(table.options)
    return gone if len(table.players) > 2 and (enough or table.game.bot_levels) else []


def obstacle(table: Table, seat: int, now: int) -> Refusal | None:
    """Why the seat cannot have a rematch."""
    if table.match is None or table.is_playing:
        return Refusal("illegal", _("A rematch comes after the game."))
    if any(table.seats[player].is_empty for player in table.players):
        return refusals.player_gone()
    gone = not_waited_for(table, [other for other in table.people_seats if other != seat], now)
    staying = [other for other in table.people_seats if other not in gone]
    for person in filter(None, map(table.person_at, staying)):
        if person.banned:
            return refusals.player_gone()
        if any(table.seats[other].user in person.shuns for other in staying):
            return Refusal("forbidden", _("There can be no rematch at this table."))
    return None


def start(table: Table, absent: Collection[int], seat: int, now: int) -> Change:
    """The seats of the `absent` stay vacant, or go to bots if the game needs them filled."""
    enough = len(table.players) - len(absent) >= table.game.fewest_players(table.options)
    for gone in absent:
        successor = Occupant() if enough else Occupant(bot=seating.middling_bot(table.game))
        table = table.reseated(gone, successor)
    freed = [notice("freed", seat=gone) for gone in absent if enough]
    return playing.start(table, (table.play.first + 1) % len(table.seats), seat, now, *freed)
