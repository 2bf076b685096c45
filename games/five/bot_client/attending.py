"""Staying online: answering challenges, and playing each room that needs it."""

import logging
import queue
import threading
import time
from argparse import Namespace
from contextlib import suppress
from typing import Any

from games.five.bot_client.playing import RETRY_SECONDS, Table, is_slow, needs_attention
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
        self._playing: dict[str, threading.Thread] = {}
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

    def _answer(self, challenge: Any) -> None:
        cause = objection(challenge, self._flags)
        if cause is None and len(self._playing) >= self._flags.games:
            cause = "--games"
        outcome = f"is declined because of {cause}" if cause else "is accepted"
        # The name is anybody's text, so its control characters must not reach the terminal.
        logger.info("A challenge from %r %s.", challenge["name"], outcome)
        with suppress(Refused):
            self._site.ask(f"challenges/{challenge['id']}/answer/", {"accept": cause is None})
        self._take_seats()

    def _take_seats(self) -> None:
        self._playing = {room: t for room, t in self._playing.items() if t.is_alive()}
        for state in self._site.ask("me/rooms/"):
            room = state["room"]
            is_due = (
                state["game"] == "caro" and room not in self._playing and needs_attention(state)
            )
            # A live game cannot wait its turn.
            if is_due and (not is_slow(state["clock"]) or len(self._playing) < self._flags.games):
                self._playing[room] = threading.Thread(target=self._play, args=(room,), daemon=True)
                self._playing[room].start()

    def _play(self, room: str) -> None:
        try:
            program = self._idle.get_nowait()
        except queue.Empty:
            self.programs.append(program := Program(self._flags.command))
        logger.info("Playing at %s/rooms/%s/", self._site.url, room)
        try:
            Table(self._site, room, program, self._flags.move_time).play()
        except Refused as refusal:
            logger.warning("Room %s is left: %s", room, refusal)
        finally:
            self._idle.put(program)
