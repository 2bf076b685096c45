import asyncio
import json

import pytest
from websockets.asyncio.client import connect

from tests.support.clients import place
from tests.support.games import corpus

#: Moves that arrive together share a commit, so many games at once cost less than one by one.
AT_ONCE = 100
SAMPLE_EVERY = 10


async def next_state(socket, seq=0):
    while True:
        frame = json.loads(await socket.recv())
        assert frame["type"] != "error", frame
        if frame["type"] == "state" and frame["seq"] >= seq:
            return frame


async def replay(game, room, people, tables):
    """The result after the game's last move."""
    url = f"{people[0].server.url.replace('http', 'ws')}/ws/rooms/{room}/"
    options = {"proxy": None, "ping_interval": None, "open_timeout": 120}
    first, second = (connect(url, additional_headers=one.headers, **options) for one in people)
    async with tables, first as black, second as white:
        state = await next_state(black)
        for count, at in enumerate(game["moves"], 1):
            assert state["result"] is None, game["source"]
            act = {"type": "act", "seq": state["seq"], "action": place(at)}
            await (black, white)[state["to_act"][0]].send(json.dumps(act))
            for socket in (black, white):
                state = await next_state(socket, act["seq"] + 1)
                assert state["view"]["moves"] == game["moves"][:count], game["source"]
        return state["result"]


@pytest.mark.corpus
def test_every_tournament_game_ends_as_recorded(own_site):
    games, people = corpus.rows("games.jsonl"), [own_site.guest(), own_site.guest()]
    if "DATABASE_URL" in own_site.environment:
        # The rules are the same on both databases, and here each move costs twice as much.
        games = games[::SAMPLE_EVERY]
    rooms = [people[0].create(options={"rule": g["rule"], "size": g["size"]}) for g in games]
    for room in rooms:
        people[1].join(room)

    async def replay_all():
        tables = asyncio.Semaphore(AT_ONCE)
        replays = (replay(*pair, people, tables) for pair in zip(games, rooms, strict=True))
        return await asyncio.gather(*replays)

    assert games
    for game, result in zip(games, asyncio.run(replay_all()), strict=True):
        if game["end"] == "five":
            winner = ["black", "white"].index(game["winner"])
            assert result == {"winners": [winner], "reason": "five"}, game["source"]
        elif len(game["moves"]) == game["size"] ** 2:
            assert result["winners"] == [], game["source"]
        else:
            assert result is None, game["source"]
