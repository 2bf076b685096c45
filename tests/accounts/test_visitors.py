import re
from html import escape

from tests.support.clients import Match, Visitor
from tests.support.names import random_tag


def user_count(site):
    return site.sql("SELECT count(*) FROM accounts_user")


def transfer_link(visitor, destination="/"):
    page = visitor.submit("/me/transfer/", next=destination).text
    return re.search(r'id="link"[^>]* value="([^"]+)"', page)[1]


def test_looking_makes_no_user_and_the_offered_name_is_kept(site):
    room, visitor, before = site.guest().create(), Visitor(site.server), user_count(site)
    offered = visitor.name
    for path in ("/", "/watch/", "/rules/", "/new/caro/", f"/rooms/{room}/"):
        assert offered in visitor.get(path).text
    assert visitor.get(f"/rooms/{room}/join/").status_code == 405
    assert visitor.connect(room).state["status"] == "waiting"
    assert user_count(site) == before
    visitor.submit(f"/rooms/{room}/join/")
    assert site.stranger().look(room)["seats"][1]["name"] == offered == visitor.name


def test_an_offered_name_that_someone_took_is_replaced(site):
    visitor = Visitor(site.server)
    taken = site.guest(visitor.name).name
    assert site.stranger().look(visitor.create())["seats"][0]["name"] not in (taken, None)


def test_in_vietnamese_the_caro_rule_is_preselected(site):
    vietnamese = Visitor(site.server, **{"Accept-Language": "vi-VN,vi"})
    assert re.search(r'value="caro"[^>]* checked', vietnamese.get("/new/caro/").text)
    assert site.stranger().look(vietnamese.create())["options"]["rule"] == "caro"
    assert site.stranger().look(Visitor(site.server).create())["options"]["rule"] == "freestyle"


def test_the_custom_form_sets_everything(site):
    room = Visitor(site.server).create(
        option_rule="renju", option_size="19", clock="3+2", opponent="hard", first="them"
    )
    state = site.stranger().look(room)
    assert (state["options"]["rule"], state["view"]["size"]) == ("renju", 19)
    assert (state["clock"]["initial"], state["seats"][1]["bot"]) == (180, "hard")
    assert state["view"]["black"] == 1
    assert Visitor(site.server).submit("/new/caro/", option_size="16").status_code == 400


def test_a_new_name_reaches_the_table_and_stays_text(site):
    host, name = Visitor(site.server), f"<b>{random_tag()}</b>"
    room = host.create(audience="public")
    watcher = site.stranger().connect(room, "?presence=on")
    host.submit("/me/", name=name)
    watcher.until(lambda frame: frame["seats"][0]["name"] == name)
    for path in ("/", f"/rooms/{room}/"):
        page = Visitor(site.server).get(path).text
        assert (escape(name) in page, name in page) == (True, False)
    refused = Visitor(site.server).submit("/me/", name=name.upper())
    assert (refused.status_code, "That name is taken." in refused.text) == (409, True)


def test_your_games_lists_what_is_unfinished(site):
    visitor = Visitor(site.server)
    rooms = [visitor.create(), visitor.create(opponent="easy"), visitor.create()]
    visitor.connect(rooms[2]).act({"type": "abort"})
    home = visitor.get("/").text
    assert [f"/rooms/{room}/" in home for room in rooms] == [True, True, False]


def test_a_private_link_moves_a_guest_and_the_public_link_only_watches(site):
    in_app, elsewhere, room = Visitor(site.server), Visitor(site.server), site.guest().create()
    in_app.submit(f"/rooms/{room}/join/")
    elsewhere.get(f"/rooms/{room}/")
    assert elsewhere.connect(room).state["you"] is None

    link = transfer_link(in_app, f"/rooms/{room}/")
    assert in_app.name in elsewhere.get(link).text
    assert elsewhere.connect(room).state["you"] is None
    assert elsewhere.http.post(link).status_code == 403
    assert elsewhere.submit(link).url.path == f"/rooms/{room}/"
    assert elsewhere.connect(room).state["you"] == 1
    assert Visitor(site.server).submit(link).status_code == 404


def test_a_private_link_expires_and_leads_only_to_this_site(site):
    guest = Visitor(site.server)
    link = transfer_link(guest, "//elsewhere.test/")
    assert site.sql("SELECT DISTINCT 1 FROM accounts_transferlink WHERE destination != '/'") == []
    site.sql("UPDATE accounts_transferlink SET created_at = '2020-01-01 00:00:00'")
    assert "has expired" in Visitor(site.server).submit(link).text


def test_the_lobby_socket_follows_the_room_list(site):
    lobby = site.stranger().lobby()
    lobby.send({"type": "subscribe", "topic": "rooms"})
    lobby.until("rooms")
    hidden, host = Match(site, private=True), site.guest()
    room = host.create()
    lobby.until(lambda frame: room in frame["html"]["waiting"])
    site.guest().join(room)
    host.act(room, {"type": "place", "at": "h8"})
    frame = lobby.until(lambda frame: frame["playing"] and frame["playing"][0]["view"]["moves"])
    assert (frame["playing"][0]["room"], room in frame["html"]["waiting"]) == (room, False)
    assert hidden.room not in str(lobby.heard)
