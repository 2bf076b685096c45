"""An event's rooms on a running site, opened and arbitrated from another process."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from textwrap import indent

from tests.support.clients import place
from tests.support.lobby import matched, online, say

PROGRAM = """
import asyncio, json
from games.models import Room
from games.referee import arbiter
from games.referee.judging.policy import Origin, Policy
from games.referee.opening import open_match
from games.referee.outcomes import outcome_of

def opened(key, players, **policy):
    policy = Policy.for_event(Origin("league", "{league}", "/leagues/"), **policy)
    clock = dict(initial=600, increment=0)
    return open_match("{league}" + key, players, "caro", clock=clock, rated=True, policy=policy)

async def direct():
{body}

asyncio.run(direct())
rooms = Room.objects.filter(origin_kind="league", origin_id="{league}").order_by("key")
print(json.dumps([(room.id, outcome_of(room.match)) for room in rooms]))
"""


def director(site):
    """Runs some lines, and gives the id and outcome of each of the event's rooms."""
    league = secrets.token_hex(4)

    def run(*lines):
        program = PROGRAM.format(league=league, body=indent("\n".join(lines), "    "))
        return json.loads(site.manage("shell", "-v0", "-c", program).stdout.splitlines()[-1])

    return run


def test_rooms_open_once_call_their_players_and_forfeit_those_who_do_not_come(site):
    run, (ann, bao, cam, dan) = director(site), [site.guest() for _ in range(4)]
    lobby = online(ann)
    opening = (
        f"rooms = await asyncio.gather(*(opened('a', [{ann.id}, {bao.id}]) for _ in range(3)))",
        "assert len({room.id for room in rooms}) == 1",
        f"await opened('b', [{cam.id}, {dan.id}], watchers='players')",
    )
    with ThreadPoolExecutor() as pool:
        once, twice = pool.map(lambda _: run(*opening), range(2))
    assert once == twice
    (first, _), (second, _) = once
    assert matched(lobby)["room"] == first
    assert bao.look(first)["origin"]["url"] == "/leagues/"
    ((match,),) = site.sql(f"SELECT match_id FROM games_room WHERE id = '{second}'")
    for path in (f"rooms/{second}/", f"matches/{match}/"):
        ann.get(path, 403)
    lobby.send(say("Hello", second))
    assert lobby.until(lambda frame: frame["type"] == "error")["code"] == "forbidden"
    watching = site.stranger().connect(first)
    site.advance(61)
    assert watching.finished()["result"] == {"winners": [1], "reason": "no_show"}
    assert run("await asyncio.sleep(0)") == [
        [first, ["forfeit", [0, 1], [0]]],
        [second, ["double_forfeit", [0, 0], [0, 1]]],
    ]


def test_an_arbiters_rulings_reach_open_pages_and_ratings(site):
    run, ann, bao = director(site), site.member(), site.member()
    ((room, _),) = run(f"await opened('a', [{ann.id}, {bao.id}])")
    page = ann.connect(room)
    ann.act(room, place("h8"))
    bao.act(room, place("h9"))
    gift = f"await arbiter.add_time('{room}', 1, 300, key='k')"
    run(f"await arbiter.pause('{room}')", gift, gift)
    state = page.state_where(lambda state: state["clocks"][1]["left"] > 600)
    assert (state["paused"], state["clocks"][1]["left"] <= 900) == ("arbiter", True)
    assert "arbiter has paused" in json.dumps(ann.act(room, place("a1"), 409))

    def records():
        users = f"user_id IN ({ann.id}, {bao.id}) ORDER BY user_id"
        columns = "value, rated_matches, wins, losses"
        return [tuple(row) for row in site.sql(f"SELECT {columns} FROM games_rating WHERE {users}")]

    run(f"await arbiter.award('{room}', 0)")
    won, lost = records()
    assert (won[0] > 1000 > lost[0], won[1:], lost[1:]) == (True, (1, 1, 0), (1, 0, 1))
    correction = f"await arbiter.correct('{room}', 1, by={ann.id})"
    assert run(correction, correction) == [[room, ["played", [0, 1], []]]]
    state = page.state_where(lambda state: (state["result"] or {}).get("winners") == [1])
    assert [seat["rating"] for seat in state["seats"]] == [lost[0], won[0]]
    assert records() == [lost, won]
    assert run(f"await arbiter.annul('{room}')") == [[room, ["void", [0, 0], []]]]
    assert records() == [(1000, 0, 0, 0)] * 2
