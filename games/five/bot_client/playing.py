"""Playing one room to its end, through any loss of the connection."""

import json
import logging
import time
from contextlib import suppress
from typing import Any

from games.five.bot_client import offers
from games.five.bot_client.site import LOST, Site, frames
from games.five.bot_client.turns import Action, Player, allowance
from games.five.outside.program import Allowance, Program

RETRY_SECONDS = 1
#: How long an engine is kept for an opponent who has no clock, and may never come back.
PATIENCE_SECONDS = 60

logger = logging.getLogger(__name__)


def is_slow(clock: dict[str, float] | None) -> bool:
    """The site lets such a game wait for a player who is away."""
    return bool(clock and clock.get("per_move", 0) >= 3600)


def is_untimed(state: Any) -> bool:
    """A tournament has deadlines of its own."""
    return not (state["clock"] or state["origin"])


def needs_attention(state: Any) -> bool:
    if state["status"] != "playing" or state["paused"] == "saved":
        return False
    return state["you"] in state["to_act"] or not is_slow(state["clock"])


def _is_kept_waiting(state: Any, until: float) -> bool:
    is_theirs = state and is_untimed(state) and state["you"] not in state["to_act"]
    return bool(is_theirs) and time.monotonic() > until


class Table:
    def __init__(self, site: Site, room: str, program: Program, longest: float) -> None:
        self._site, self._room, self._longest = site, room, longest
        self._player = Player(program, self._choices)
        #: The position that was last answered, and the frame that answered it.
        self._answered: tuple[object, str] = (None, "")

    def _choices(self) -> list[Action]:
        return [choice["action"] for choice in self._site.ask(f"rooms/{self._room}/choices/")]

    def play(self) -> Any:
        """Returns the first state that does not need its attention."""
        while True:
            try:
                return self._play_on_one_socket()
            except LOST as error:
                logger.info("Connecting to room %s again: %s", self._room, error)
                time.sleep(RETRY_SECONDS)
                self._check_room()

    def _check_room(self) -> None:
        """Raises `Refused` if the room is gone, or closed to us."""
        with suppress(*LOST):
            self._site.ask(f"rooms/{self._room}/")

    def _play_on_one_socket(self) -> Any:
        state, sent, give_up_at = None, "", time.monotonic() + PATIENCE_SECONDS
        with self._site.open(f"rooms/{self._room}/") as socket:
            for frame in frames(socket):
                if frame["type"] == "error":
                    self._take_refusal(frame)
                    sent = ""
                elif frame["type"] == "pong" and _is_kept_waiting(state, give_up_at):
                    break
                elif (
                    frame["type"] == "pong" and state and (not sent or frame["seq"] > state["seq"])
                ):
                    socket.send(json.dumps({"type": "sync"}))
                elif frame["type"] == "state":
                    state = frame
                    if not needs_attention(state):
                        break
                    offers.answer_all(socket, state)
                    if (answer := self._answer(state)) and answer != sent:
                        socket.send(sent := answer)
                        give_up_at = time.monotonic() + PATIENCE_SECONDS
        return state

    def _take_refusal(self, error: dict[str, Any]) -> None:
        # Only a move is sent with an id.
        if error["code"] == "illegal" and error.get("id"):
            logger.warning("Room %s refused a move: %s", self._room, error["message"])
            self._answered = (None, "")

    def _answer(self, state: Any) -> str | None:
        """The same frame for the same position, so that sending it again is harmless."""
        if state["paused"] or state["you"] not in state["to_act"]:
            return None
        position = f"{state['match']}:{state['position']}"
        if self._answered[0] != position:
            heard = time.monotonic()

            def allowed() -> Allowance:
                return allowance(state, self._longest, time.monotonic() - heard)

            action = self._player.act(state["view"], allowed)
            frame = {"type": "act", "seq": state["seq"], "action": action, "id": position}
            self._answered = position, json.dumps(frame)
        return self._answered[1]
