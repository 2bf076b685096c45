"""The worker processes behind the site's bots."""

import psutil
import pytest

from tests.support.clients import place
from tests.support.waiting import eventually


def workers(site):
    children = psutil.Process(site.server.process.pid).children()
    alive = (child for child in children if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in alive if "spawn_main" in str(child.cmdline())]


def play(socket, *points):
    """Play the first free point, and wait for the bot's reply."""
    moves = socket.state["view"]["moves"]
    socket.act(place(next(at for at in points if at not in moves)))
    return socket.until(lambda frame: len(frame.get("view", {}).get("moves", ())) == len(moves) + 2)


@pytest.mark.parametrize("mishap", ["kill", "suspend"])
@pytest.mark.slow
def test_a_worker_that_dies_or_hangs_is_replaced_and_the_turn_is_played(own_site, mishap):
    person = own_site.guest()
    socket = person.connect(person.create(bots=["medium"]))
    play(socket, "h8")
    (first,) = workers(own_site)
    assert first.nice() > psutil.Process(own_site.server.process.pid).nice()
    getattr(first, mishap)()
    play(socket, "a1", "a2")
    assert eventually(lambda: first not in workers(own_site))
    assert "random choice" not in own_site.log


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_workers_end_with_their_server(own_site, ending):
    person = own_site.guest()
    play(person.connect(person.create(bots=["medium"])), "h8")
    (worker,) = workers(own_site)
    getattr(own_site.server.process, ending)()

    def has_ended():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert eventually(has_ended)


def test_an_answer_to_a_position_that_is_gone_is_dropped(site):
    person = site.guest()
    socket = person.connect(person.create(bots=["hard"]))
    socket.send_act(place("h8"))
    socket.send_act({"type": "resign"})
    ended = socket.finished()
    other = person.connect(person.create(bots=["hard"]))
    play(other, "h8")
    assert person.look(ended["room"])["seq"] == ended["seq"]


def test_many_bots_at_once_share_a_bounded_pool(site):
    person = site.guest()
    sockets = [person.connect(person.create(bots=["8"])) for _ in range(8)]
    for socket in sockets:
        socket.act(place("h8"))
    for socket in sockets:
        socket.until(lambda frame: len(frame.get("view", {}).get("moves", ())) == 2)
    assert 1 <= len(workers(site)) <= 4


@pytest.mark.slow
def test_the_site_plays_while_the_engine_is_still_compiling(make_site, backend, tmp_path):
    site = make_site(**backend(), CARO_ENGINE_CACHE=str(tmp_path / "empty")).start()
    assert site.stranger().post("analysis/", {"moves": ["h8"]}, 200)["lines"] == []
    person = site.guest()
    socket = person.connect(person.create(bots=["hard"]))
    assert play(socket, "h8")["to_act"] == [0]
    assert not list(tmp_path.glob("empty/**/root.deepen*"))
