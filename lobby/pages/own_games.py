"""The home page's panel of the reader's unfinished games."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from games import listing
from games.referee.opening import MAX_UNFINISHED_ROOMS
from lobby.matchmaking.room_list import card, versions_of_own

#: Less than this is counted down in the bar of reminders.
LONG_WAIT_SECONDS = 3600


def _with_turn(shown: dict[str, Any]) -> dict[str, Any]:
    state = shown["state"]
    is_turn = shown["game"].takes_turns and state["you"] in state["to_act"]
    left = state["clocks"][state["you"]]["left"] if is_turn and state["clocks"] else 0
    due = timezone.now() + timedelta(seconds=left) if left > LONG_WAIT_SECONDS else None
    return shown | {"is_turn": is_turn, "due": due}


def own_games(user_id: int | None) -> dict[str, Any]:
    """Those in which it is the reader's turn come first."""
    if user_id is None:
        return {"version": "", "cards": []}
    version = versions_of_own([user_id])[user_id]
    rooms = listing.first_snapshots(listing.unfinished_rooms_of(user_id), MAX_UNFINISHED_ROOMS)
    cards = sorted((_with_turn(card(room, user_id)) for room in rooms), key=lambda c: -c["is_turn"])
    return {"version": version, "cards": cards, "turns": sum(each["is_turn"] for each in cards)}
