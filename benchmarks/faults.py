"""Plays rated games while the site's parts fail, then checks that nothing was lost.

python -m benchmarks.faults [ROUNDS] [SEED]
"""

import resource
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from websockets.exceptions import WebSocketException

from tests.support.clients import RESIGN, Match, Person, Socket, offer, place
from tests.support.servers.outages import full_postgres_disk, hung, leave_seconds, site_down
from tests.support.servers.services import Postgres, Redis, Service
from tests.support.servers.site import Site
from tests.support.stalling import is_dropped_when_stalled
from tests.support.waiting import eventually

CLOCK = {"initial": 120, "increment": 2}
POINTS = [f"{x}{y}" for x in "defghij" for y in range(4, 11)]
SILENCE_SECONDS = 2
Fault = Callable[[Site, Random], None]


class Player(threading.Thread):
    """Behaves as the page does: one action at a time, resent under its id after a reconnect."""

    def __init__(self, person: Person, room: str, random: Random) -> None:
        super().__init__(daemon=True)
        self.person, self.room, self.random = person, room, random
        self.playing, self.running = True, True
        self.state: dict[str, Any] = {"seq": 0}
        self.pending: dict[str, Any] | None = None
        #: Every position that any frame showed, by match.
        self.shown: dict[str, list[str]] = {}
        self.contradictions = 0

    def run(self) -> None:
        while self.running:
            server = self.random.choice(self.person.server.site.servers)
            with suppress(OSError, WebSocketException):
                self.converse(Socket(server, f"/ws/rooms/{self.room}/", self.person.headers))
            time.sleep(0.2)

    def converse(self, socket: Socket) -> None:
        resend = True
        while self.running:
            try:
                frame = socket.receive(SILENCE_SECONDS)
            except TimeoutError:
                socket.send({"type": "ping"})
                continue
            socket.heard.clear()
            if frame["type"] == "pong" and frame["seq"] > self.state["seq"]:
                socket.send({"type": "sync"})
            elif frame["type"] == "error":
                self.pending = None
                time.sleep(0.2)
                socket.send({"type": "sync"})
            elif frame["type"] == "state":
                self.adopt(frame)
                if self.pending and resend:
                    socket.send(self.pending)
                resend = False
                self.act(socket)

    def adopt(self, state: dict[str, Any]) -> None:
        old, new = self.shown.get(state["match"], []), state["view"]["moves"]
        self.contradictions += old[: len(new)] != new[: len(old)]
        self.shown[state["match"]] = max(old, new, key=len)
        self.state = max(self.state, state, key=lambda one: one["seq"])
        if self.pending and self.state["seq"] > self.pending["seq"]:
            self.pending = None

    def act(self, socket: Socket) -> None:
        state = self.state
        if self.pending or not self.playing:
            return
        if state["you"] in state["to_act"]:
            free = [at for at in POINTS if at not in state["view"]["moves"]]
            action = place(self.random.choice(free)) if free else {"type": "resign"}
        elif state["result"] and all(state["you"] in o["awaiting"] for o in state["offers"]):
            action = offer("rematch")
        else:
            return
        time.sleep(self.random.uniform(0, 0.05))
        self.pending = {"type": "act", "seq": state["seq"], "action": action, "id": uuid4().hex}
        socket.send(self.pending)


def kill_a_process(site: Site, random: Random) -> None:
    server = random.choice(site.servers)
    server.kill()
    server.start()


def restart(service: Service) -> Fault:
    def fault(site: Site, random: Random) -> None:
        service.stop()
        time.sleep(random.uniform(2, 4))
        service.start()

    return fault


def fill_the_disk(site: Site, random: Random) -> None:
    """A file size limit of nothing makes SQLite's every write fail, as a full disk would."""
    pid = site.server.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    time.sleep(1)
    # Longer than any player's clock, so an outage that was not credited would show.
    site.advance(down=10 * CLOCK["initial"])
    time.sleep(random.uniform(1, 2))
    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)


def hang(service: Service) -> Fault:
    def fault(site: Site, random: Random) -> None:
        with hung(service):
            time.sleep(random.uniform(3, 5))

    return fault


def set_the_clock_back(site: Site, random: Random) -> None:
    site.advance(down=-600)
    time.sleep(random.uniform(1, 2))
    site.advance(down=600)


def _close_match(site: Site) -> Match:
    match = Match(site, [site.member(), site.member()], rated=True, clock={"per_move": 15})
    match.play("h8 i9")
    return match


def _move_and_end(match: Match) -> None:
    """If the time has run out both are refused, and the audit finds the forfeit."""
    socket = match.people[0].connect(match.room)
    socket.ask({"type": "act", "seq": socket.state["seq"], "action": place("j10")})
    socket.ask({"type": "act", "seq": socket.state["seq"], "action": RESIGN})


def restart_with_a_second_left(site: Site, random: Random) -> None:
    match = _close_match(site)
    with site_down(site):
        leave_seconds(site, match.room, 1)
    # As long as a page may wait before it tries again.
    time.sleep(random.uniform(2, 4))
    _move_and_end(match)


def fill_postgres_disk(site: Site, random: Random) -> None:
    match = _close_match(site)
    leave_seconds(site, match.room, 4)
    with full_postgres_disk(site):
        time.sleep(random.uniform(5, 6))
    _move_and_end(match)


def stall_a_reader(site: Site, random: Random) -> None:
    ((room,), *_) = site.sql("SELECT id FROM games_room")
    assert is_dropped_when_stalled(random.choice(site.servers), room)


def play_through(site: Site, faults: Sequence[Fault], seed: int, games: int = 4) -> dict[str, int]:
    """Counts what went wrong. Only `moves` and `matches` should be above zero."""
    site.expected_errors = True
    random, people = Random(seed), [site.member() for _ in range(games)]
    players = []
    for number, host in enumerate(people):
        room, guest = host.create(rated=True, clock=CLOCK), people[(number + 1) % games]
        guest.join(room)
        players += [Player(person, room, Random(random.random())) for person in (host, guest)]
    for player in players:
        player.start()
    for fault in faults:
        fault(site, random)
        before = [player.state["seq"] for player in players]
        eventually(
            lambda before=before: all(
                p.state["seq"] > s + 6 for p, s in zip(players, before, strict=True)
            ),
            60,
        )
    for player in players:
        player.playing = False
    eventually(lambda: all(p.state["seq"] == p.person.look(p.room)["seq"] for p in players), 30)
    for player in players:
        player.running = False
    return _audit(site, players)


def _audit(site: Site, players: Sequence[Player]) -> dict[str, int]:
    def count(rows: str) -> int:
        return len(site.sql(f"SELECT 1 FROM {rows}"))

    records = {
        match: [move["action"]["at"] for move in site.stranger().get(f"matches/{match}/")["moves"]]
        for (match,) in site.sql("SELECT id FROM games_match")
    }
    seen = [(moves, records[match]) for p in players for match, moves in p.shown.items()]
    ((drift, tallied),) = site.sql(
        "SELECT coalesce(sum(value - 1000), 0), coalesce(sum(rated_matches), 0) FROM games_rating"
    )
    return {
        "moves": sum(map(len, records.values())),
        "matches": len(records),
        "lost": sum(kept[: len(moves)] != moves for moves, kept in seen),
        "doubled": sum(len(moves) - len(set(moves)) for moves in records.values()),
        "contradicted": sum(player.contradictions for player in players),
        "stale boards": sum(p.state["view"]["moves"] != records[p.state["match"]] for p in players),
        "results miscounted": tallied - 2 * count("games_match WHERE ended_at IS NOT NULL"),
        "rating drift": drift,
        "forfeits": count("games_match WHERE reason IN ('timeout', 'away', 'abandoned')"),
    }


def on_two_processes(folder: Path, rounds: int, seed: int) -> dict[str, int]:
    with Postgres() as postgres, Redis() as redis:
        faults = [
            *(kill_a_process, restart_with_a_second_left, set_the_clock_back, stall_a_reader),
            *(restart(redis), hang(redis), restart(postgres), fill_postgres_disk),
        ] * rounds
        Random(seed).shuffle(faults)
        urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.new_database()}
        with Site(folder, **urls).start().start() as site:
            return play_through(site, faults, seed)


def on_sqlite(folder: Path, rounds: int, seed: int) -> dict[str, int]:
    faults = [fill_the_disk, kill_a_process, restart_with_a_second_left, set_the_clock_back]
    with Site(folder).start() as site:
        return play_through(site, faults * rounds, seed)


if __name__ == "__main__":
    given = [int(argument) for argument in sys.argv[1:]]
    for run in (on_two_processes, on_sqlite):
        with TemporaryDirectory(prefix="caro-faults-") as scratch:
            print(run.__name__, run(Path(scratch), *given, *[5, 0][len(given) :]), flush=True)
