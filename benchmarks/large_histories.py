"""One player's downloads and profile, and a replay, at two sizes, beside release 0.1.0.

python -m benchmarks.large_histories [--size 10000]

The release plays the games, and today's site opens a copy of what it stored.
"""

import argparse
import json
import shutil
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import httpx
from websockets.sync.client import connect

from benchmarks.clients.players import MOVES
from benchmarks.peers import release
from benchmarks.servers import Deployment, deployment
from games.ids import new_id

STONES, PAGE, PAGES_BACK = 20, 40, 10
#: Each table that a match has rows in, and the column that names its room or match.
TABLES = {"room": "id", "match": "id", "seat": "room_id", "player": "match_id", "move": "room_id"}


class Cost(NamedTuple):
    cpu_ms: float
    megabytes: float


def _client(site: Deployment, **options: Any) -> httpx.Client:
    address = f"http://127.0.0.1:{site.ports[0]}"
    return httpx.Client(base_url=address, trust_env=False, timeout=600, **options)


def _guest(site: Deployment) -> httpx.Client:
    browser = _client(site)
    browser.get("/")
    (token,) = (value for name, value in browser.cookies.items() if "csrf" in name)
    browser.post("/me/guest/", headers={"X-CSRFToken": token}).raise_for_status()
    (browser.headers["X-CSRFToken"],) = (v for name, v in browser.cookies.items() if "csrf" in name)
    return browser


def _play(players: list[httpx.Client], actions: list[dict[str, str]], **terms: Any) -> Any:
    """The last state of a private match of these actions, which a resignation ends."""
    terms |= {"private": True, "clock": None, "first": 0}
    room = players[0].post("/api/v1/rooms/", json=terms).raise_for_status().json()["room"]
    state = players[1].post(f"/api/v1/rooms/{room}/join/", json={}).raise_for_status().json()
    with ExitStack() as stack:
        sockets = []
        for player in players:
            cookies = "; ".join(map("=".join, player.cookies.items()))
            origin, headers = str(player.base_url), {"Cookie": cookies}
            address = f"{origin.replace('http', 'ws')}/ws/rooms/{room}/"
            options = {"additional_headers": headers, "max_queue": None, "proxy": None}
            sockets.append(stack.enter_context(connect(address, origin=origin, **options)))
        for action in [*actions, {"type": "resign"}]:
            act = {"type": "act", "seq": state["seq"], "action": action}
            sockets[state["to_act"][0]].send(json.dumps(act))
            while (frame := json.loads(sockets[0].recv(10))).get("seq", 0) <= act["seq"]:
                pass
            state = frame
    return state


def _copy_match(database: Path, sample: Any, numbers: range) -> None:
    ids = [{sample["room"]: new_id(), sample["match"]: new_id()} for _ in numbers]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.row_factory = sqlite3.Row
        connection.execute("UPDATE games_player SET rating_change = 0")
        for table, key in TABLES.items():
            query = f"SELECT * FROM games_{table} WHERE {key} IN (?, ?)"
            rows = connection.execute(query, (sample["room"], sample["match"])).fetchall()
            columns = [name for name in dict(rows[0]) if name != "id" or key == "id"]
            connection.executemany(
                f"INSERT INTO games_{table} ({', '.join(map(json.dumps, columns))})"
                f" VALUES ({', '.join('?' * len(columns))})",
                (
                    [_copied(name, row[name], own, number) for name in columns]
                    for number, own in zip(numbers, ids, strict=True)
                    for row in rows
                ),
            )


def _copied(column: str, value: Any, ids: dict[str, str], number: int) -> Any:
    if column in ("started_at", "ended_at"):
        return str(datetime.fromisoformat(value) - timedelta(hours=number))
    return ids.get(value, value)


def _await_idle(site: Deployment) -> None:
    while site.processes[0].cpu_percent(0.5) > 15:
        pass


def _cost(site: Deployment, browser: httpx.Client, paths: Sequence[str]) -> Cost:
    """The server's CPU time for each of the paths, and the most that its memory rises."""

    def fetch() -> None:
        for path in paths:
            with browser.stream("GET", path) as reply:
                for _ in reply.raise_for_status().iter_bytes():
                    pass

    cpu, before = site.cpu_seconds(), site.memory()
    peak = before
    with ThreadPoolExecutor(1) as thread:
        fetching = thread.submit(fetch)
        while wait([fetching], 0.01).not_done:
            peak = max(peak, site.memory())
        fetching.result()
    return Cost(1000 * (site.cpu_seconds() - cpu) / len(paths), (peak - before) / 1e6)


def measure(site: Deployment, cookies: httpx.Cookies, replay: str, steps: int) -> dict[str, Cost]:
    site.start("daphne")
    with _client(site, cookies=cookies) as browser:
        profile = f"/players/{browser.get('/api/v1/me/').json()['id']}/"
        page = f"/api/v1/matches/{replay}/positions/?from={{}}".format
        last = steps - PAGE
        # The smallest first, since a process keeps the memory that it has once needed.
        asked = {
            "profile": [profile] * 5,
            "first page of a replay": [page(0)] * 5,
            "last page of a replay": [page(last)],
            "each page back from there": [*map(page, range(last - PAGE, -1, -PAGE)[:PAGES_BACK])],
            "steps of a replay": [f"/api/v1/matches/{replay}/steps/"],
            "games.sgf": [f"{profile}games.sgf"],
            "my data": ["/me/data/"],
        }
        # The first page that is drawn loads the templates.
        browser.get("/").raise_for_status()
        _await_idle(site)
        costs = {name: _cost(site, browser, paths) for name, paths in asked.items()}
    site.stop()
    return costs


def report(small: dict[str, Cost], large: dict[str, Cost], peer: dict[str, Cost]) -> None:
    for name, (cpu, memory) in large.items():
        first = small[name]
        print(
            f"  {name}: {first.cpu_ms:.0f} then {cpu:.0f} CPU ms, {cpu / first.cpu_ms:.1f}x;"
            f" {first.megabytes:.1f} then {memory:.1f} MB;"
            f" {cpu / peer[name].cpu_ms:.2f}x the time of {release.NAME}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=10_000, help="matches, and steps of the replay")
    largest = parser.parse_args().size
    sizes = (largest // 10, largest)
    with deployment(released=True) as old:
        old.start("daphne")
        players, stored = [_guest(old), _guest(old)], Path(old.environment["CARO_DATA_DIR"])
        sample = _play(players, [{"type": "place", "at": at} for at in MOVES[:STONES]], game="caro")
        # Nobody holds, so the game goes on.
        pig = {"game": "pig", "options": {"target_score": 1000}}
        replays = [_play(players, [{"type": "roll"}] * size, **pig)["match"] for size in sizes]
        old.stop()
        ours, theirs = [], []
        for had, size, replay in zip((1, sizes[0]), sizes, replays, strict=True):
            _copy_match(next(stored.glob("*.sqlite3")), sample, range(had, size))
            with deployment() as today:
                shutil.copytree(stored, today.environment["CARO_DATA_DIR"], dirs_exist_ok=True)
                ours.append(measure(today, players[0].cookies, replay, size))
            theirs.append(measure(old, players[0].cookies, replay, size))
    for name, (small, large) in (("today", ours), (release.NAME, theirs)):
        print(f"{name}, at {sizes[0]} and {sizes[1]}")
        report(small, large, theirs[1])


if __name__ == "__main__":
    main()
