from collections import Counter

from tests.support.lobby import matched, online, seek
from tests.support.waiting import eventually


def places(site, person):
    return len(site.sql(f"SELECT 1 FROM lobby_seek WHERE user_id = {person.id}"))


def stay_unmatched(site, *people):
    site.await_rounds("pair_seekers")
    return all(places(site, person) for person in people)


def test_two_accounts_are_told_who_they_will_play_in_a_rated_game(site):
    people = [site.member(), site.member()]
    sockets = [online(person) for person in people]
    sockets[0].send(seek("3+2", "5+3", "10+5"))
    assert len(sockets[0].until("desk")["searches"]) == 3
    sockets[1].send(seek("10+5", "5+3"))
    found = [matched(socket) for socket in sockets]
    assert found[0]["room"] == found[1]["room"]
    assert found[0]["opponents"] == [{"name": people[1].name, "rating": 1000}]
    state = people[0].look(found[0]["room"])
    assert (state["status"], state["rated"]) == ("playing", True)
    assert state["clock"]["initial"] in (300, 600)
    assert sockets[0].ask(seek("3+2"))["code"] == "stale"
    assert [places(site, person) for person in people] == [0, 0]


def test_a_guest_gets_a_casual_game(site):
    people = [site.member(), site.guest()]
    sockets = [online(person) for person in people]
    for socket in sockets:
        socket.send(seek("30"))
    assert people[0].look(matched(sockets[0])["room"])["rated"] is False


def test_the_rating_window_widens(site):
    strong, weak = site.member(), site.member()
    site.sql(
        "INSERT INTO games_rating (user_id, game, value, rated_matches, wins, draws, losses) "
        f"VALUES ({strong.id}, 'caro', 2000, 1, 1, 0, 0)"
    )
    sockets = [online(strong), online(weak)]
    for socket in sockets:
        socket.ask(seek("3+2"))
    assert stay_unmatched(site, strong, weak)
    site.advance(40)
    assert matched(sockets[1])["opponents"] == [{"name": strong.name, "rating": 2000}]


def test_other_clocks_blocks_and_cancelling_keep_people_apart(site):
    one, blocked, other = site.member(), site.member(), site.guest()
    one.browser.relate(blocked, "block")
    sockets = [online(person) for person in (one, blocked, other)]
    for socket, clock in zip(sockets, ("3+2", "3+2", "10+5"), strict=True):
        socket.ask(seek(clock))
    assert stay_unmatched(site, one, blocked, other)
    assert sockets[0].ask(seek("1+0"))["code"] == "malformed"
    for socket in sockets:
        socket.ask(seek())
    assert [places(site, person) for person in (one, blocked, other)] == [0, 0, 0]


def test_the_entry_lasts_as_long_as_the_last_tab(site):
    person = site.guest()
    tabs = [online(person), online(person)]
    for tab in tabs:
        tab.ask(seek("5+3"))
    tabs[0].close()
    assert stay_unmatched(site, person)
    assert site.sql(f"SELECT count(*) FROM lobby_online WHERE user_id = {person.id}") == [(1,)]
    tabs[1].close()
    eventually(lambda: not places(site, person))


def test_200_people_queueing_at_once_make_exactly_100_matches(own_site):
    site = own_site
    servers = [site.server, site.add_server() if "REDIS_URL" in site.environment else site.server]
    people = [site.guest(server=servers[n % 2]) for n in range(200)]
    sockets = [person.lobby() for person in people]
    for socket in sockets:
        socket.send(seek("3+2", "5+3"))
    rooms = Counter(matched(socket)["room"] for socket in sockets)
    assert (len(rooms), set(rooms.values())) == (100, {2})
    assert site.sql("SELECT count(*), count(DISTINCT user_id) FROM games_player") == [(200, 200)]
    assert "Traceback" not in site.log


def test_someone_who_never_comes_to_the_match_aborts_it(site):
    people = [site.guest(), site.guest()]
    sockets = [online(person) for person in people]
    for socket in sockets:
        socket.send(seek("60", game="battleship"))
    came = people[0].connect(matched(sockets[0])["room"], "?presence=on")
    eventually(lambda: not came.sync()["seats"][came.state["you"]]["away"])
    site.advance(31)
    assert came.finished()["result"] == {"winners": [], "reason": "aborted"}
