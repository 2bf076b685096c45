"""The topics `small_boards` and `all_small_boards`: a tournament's top games, as pictures."""

import json
from typing import Any

from games.runtime.site_time import clock
from games.templatetags.game_parts import game_part
from lobby.topics.registry import register
from lobby.tournaments.presenting.boards import Board, BoardsFeed
from lobby.tournaments.presenting.shapes import PairingState, TournamentState


def _picture(board: Board) -> dict[str, Any]:
    state = board.spectators_state()
    return {
        "pairing": board.pairing.id,
        "html": game_part(board.room.game, "preview", state=state),
        "names": [seat["name"] for seat in state["seats"]],
        "clocks": state["clocks"],
        "at": clock.peek(),
    }


class SmallBoardsFeed(BoardsFeed):
    repair_seconds = 1

    def __init__(self, name: str, most: int) -> None:
        super().__init__(name)
        self._most = most

    def choose(self, state: TournamentState, now: int) -> list[PairingState]:
        return [each for each in state.pairings if each.points is None and each.room][: self._most]

    def render(self, boards: list[Board]) -> str:
        pictures = [_picture(board) for board in boards]
        return json.dumps({"type": self.name, "boards": pictures}, ensure_ascii=False)


register(SmallBoardsFeed("small_boards", 6))
register(SmallBoardsFeed("all_small_boards", 24))
