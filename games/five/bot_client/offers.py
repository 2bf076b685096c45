"""Answering what an opponent offers, so that nobody waits for a program that does not listen."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from websockets.sync.client import ClientConnection

from games.five.bot_client.site import LOST, Site, frames

REMATCH_SECONDS = 120


def answer_all(socket: ClientConnection, state: Any) -> None:
    """The protocol cannot ask an engine about a draw or a takeback, so it plays on."""
    for offer in state["offers"]:
        if state["you"] in offer["awaiting"]:
            answer = "accept_offer" if offer["kind"] == "rematch" else "decline_offer"
            action = {"type": answer, "offer": offer["id"]}
            socket.send(json.dumps({"type": "act", "seq": state["seq"], "action": action}))


def await_rematch(site: Site, room: str, is_free: Callable[[], bool]) -> bool:
    """Stays in a finished room while it has no other game to play. True if a rematch has begun."""
    deadline = time.monotonic() + REMATCH_SECONDS
    with suppress(*LOST), site.open(f"rooms/{room}/") as socket:
        for frame in frames(socket):
            if frame["type"] == "state" and frame["status"] == "playing":
                return True
            if time.monotonic() > deadline or not is_free():
                break
            if frame["type"] == "state":
                answer_all(socket, frame)
    return False
