"""Staying online: answering challenges, and playing each room that needs it."""

import logging
import queue
import threading
import time
from argparse import Namespace
from contextlib import suppress
from typing import Any

from games.five.bot_client import offers
from games.five.bot_client.playing import RETRY_SECONDS, Table, is_slow, is_untimed, needs_attention
from games.five.bot_client.site import LOST, Refused, Site, frames
from games.five.outside.program import Program

logger = logging.getLogger(__name__)


def objection(challenge: Any, flags: Namespace) -> str | None:
    """Why the flags do not allow a challenge, if they do not."""
    if challenge["game"] != "caro":
        return "the game"
    for option in ("rule", "size", "opening"):
        if challenge["options"][option] not in getattr(flags, option):
            return f"--{option}"
    clock = challenge["clock"] or {}
    if is_slow(clock) and not flags.correspondence:
        return "--correspondence"
    # As if the game took 30 moves a side.
    pace = clock.get("per_move") or clock.get("initial", 0) / 30 + clock.get("increment", 0)
    return "--fastest" if clock and pace < flags.fastest else None


class Attendant:
    def __init__(self, site: Site, flags: Namespace, first: Program) -> None:
        self._site, self._flags = site, flags
        self._visits: dict[str, threading.Thread] = {}
        #: The rooms among those that hold an engine. The others wait for a rematch.
        self._playing: set[str] = set()
        #: An engine is kept from game to game, since starting one may be slow.
        self._idle = queue.LifoQueue[Program]()
        self._idle.put(first)
        self.programs = [first]

    def attend(self) -> None:
        """Until the site refuses the account."""
        while True:
            try:
                self._site.ask("me/")
                self._attend_on_one_socket()
            except LOST as error:
                logger.info("Connecting again: %s", error)
                time.sleep(RETRY_SECONDS)

    def _attend_on_one_socket(self) -> None:
        with self._site.open("lobby/") as lobby:
            for frame in frames(lobby):
                # A `pong` comes every few seconds, and so finds a room that no frame told of.
                if frame["type"] in ("ready", "desk", "pong"):
                    self._take_seats()
                for challenge in frame["challenges"] if frame["type"] == "desk" else ():
                    if challenge["incoming"]:
                        self._answer(challenge)

    def _is_free(self) -> bool:
        return len(self._playing) < self._flags.games

    def _answer(self, challenge: Any) -> None:
        cause = objection(challenge, self._flags)
        if cause is None and not self._is_free():
            cause = "--games"
        outcome = f"is declined because of {cause}" if cause else "is accepted"
        # The name is anybody's text, so its control characters must not reach the terminal.
        logger.info("A challenge from %r %s.", challenge["name"], outcome)
        with suppress(Refused):
            path = f"challenges/{challenge['id']}/answer/"
            self._take_seats(self._site.ask(path, {"accept": cause is None})["room"])

    def _is_due(self, state: Any, new_room: str | None) -> bool:
        if state["game"] != "caro" or state["room"] in self._visits or not needs_attention(state):
            return False
        if is_untimed(state) and state["room"] != new_room:
            return state["you"] in state["to_act"] and self._is_free()
        # A live game cannot wait its turn.
        return not is_slow(state["clock"]) or self._is_free()

    def _take_seats(self, new_room: str | None = None) -> None:
        self._visits = {room: t for room, t in self._visits.items() if t.is_alive()}
        for state in self._site.ask("me/rooms/"):
            if self._is_due(state, new_room):
                self._playing.add(room := state["room"])
                self._visits[room] = threading.Thread(target=self._visit, args=(room,), daemon=True)
                self._visits[room].start()

    def _visit(self, room: str) -> None:
        try:
            while "rematch" in (state := self._play(room))["can"] and not is_slow(state["clock"]):
                if not offers.await_rematch(self._site, room, self._is_free):
                    return
                self._playing.add(room)
        except Refused as refusal:
            logger.warning("Room %s is left: %s", room, refusal)

    def _play(self, room: str) -> Any:
        try:
            program = self._idle.get_nowait()
        except queue.Empty:
            self.programs.append(program := Program(self._flags.command))
        logger.info("Playing at %s/rooms/%s/", self._site.url, room)
        try:
            return Table(self._site, room, program, self._flags.move_time).play()
        finally:
            self._idle.put(program)
            self._playing.discard(room)
