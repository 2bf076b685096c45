"""Gives a player's seat to the account that they have signed in to."""

from accounts import friends
from accounts.membership import meeting
from accounts.refusals import Refusal
from games.referee import opening
from games.referee.committing import commit_with_retry
from games.referee.judging import seating
from games.referee.judging.snapshot import Change, RoomSnapshot
from games.runtime import database


def _is_welcome(room: RoomSnapshot, guest_id: int, user_id: int) -> bool:
    """As if they were to join. Nor may a blocked guest come back under another name."""
    opening.check_room_count(user_id, room.is_correspondence)
    kept_apart = friends.blocks_among([user_id, *room.attendance.people])
    may_enter = meeting.circle_of(user_id).may_enter(room.policy.club)
    return may_enter and not any(pair & {guest_id, user_id} for pair in kept_apart)


async def hand_over(room_id: str, guest_id: int, user_id: int) -> bool:
    """Whether the user now has the guest's seat. The match and its clocks go on as they were."""

    async def decide(room: RoomSnapshot, now: int) -> Change | None:
        change = seating.hand_over(room, guest_id, user_id, now)
        if change is None:
            return None
        is_welcome = await database.read(_is_welcome, room, guest_id, user_id)
        return change if is_welcome else None

    try:
        room = await commit_with_retry(room_id, decide)
    except Refusal:
        return False
    return room.seat_of(guest_id) is None and room.seat_of(user_id) is not None
