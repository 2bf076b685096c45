"""What a match does to its players' ratings."""

from collections.abc import Mapping

from games.ratings.elo import elo_changes
from games.referee.judging import standings
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Result


def _teams(room: RoomSnapshot) -> list[int]:
    return [room.game.team(room.options, seat) for seat in range(len(room.seats))]


def rating_changes(room: RoomSnapshot, ratings: Mapping[int, int]) -> dict[int, int]:
    """What a finished match does to the ratings of these seats."""
    result, progress = room.current_match.result, room.progress
    assert result is not None
    last = {*progress.helped, *progress.forfeited}
    return elo_changes(ratings, result, last, progress.places, _teams(room))


def is_very_short(room: RoomSnapshot) -> bool:
    return room.progress.ply < room.game.short_match_steps


def cost_of_leaving(room: RoomSnapshot, seat: int) -> int | None:
    """The rating that the seat loses once a bot moves for it, or None if that changes nothing."""
    if not (room.is_running and room.current_match.rated and room.outlives_a_player):
        return None
    if seat not in room.voters or seat in room.progress.helped:
        return None
    ratings = {
        player: person.rating
        for player in standings.took_part(room)
        if (person := room.person_at(player)) and person.rating is not None
    }
    if seat not in ratings or not room.progress.first_ply[seat]:
        return None
    return -elo_changes(ratings, Result((), ""), [seat], teams=_teams(room))[seat]
