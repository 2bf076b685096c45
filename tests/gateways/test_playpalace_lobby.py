import json
import signal
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import PASSWORD, RESIGN, Visitor, place
from tests.support.games.rings import edit_stored_state
from tests.support.lobby import befriend, challenge, chatting, matched, online, say, seek, texts
from tests.support.playpalace import Palace, new_player
from tests.support.ratel import Ratel, pair, play
from tests.support.ratings import store_rating
from tests.support.staff import admin_action, signed_in_staff
from tests.support.waiting import eventually


def member_in_palace(site, server=None):
    member = site.member()
    return member, Palace(server or site.server).sign_in(member.name)


def refusal_of(server, **fields):
    client = Palace(server)
    client.send({"type": "authorize", **fields})
    packet = client.receive()
    assert (packet["reconnect"], packet["return_to_login"]) == (False, True)
    return packet["message"]


def refreshed(client, token):
    client.send({"type": "refresh_session", "refresh_token": token})
    return client.until(lambda packet: packet["type"].startswith("refresh_session"))


def sign_ins_of(player):
    return f"WHERE user_id = (SELECT id FROM accounts_user WHERE username = '{player.name}')"


def chats(client):
    return [(line["convo"], line["message"]) for line in client.tell("nothing").packets("chat")]


@pytest.mark.parametrize("path", ["/", "/playpalace", "/playpalace/"])
def test_an_account_made_here_is_one_of_the_site(site, path):
    player = new_player(site.server, path)
    assert player.menu["menu_id"] == "main_menu"
    browser = Visitor(site.server)
    browser.sign_in(player.name)
    assert browser.name == player.name
    for name, password, cause in (
        (player.name.upper(), PASSWORD, "That name is taken"),
        ("Somebody new", "1234", "too short"),
        ("a\0b", PASSWORD, "Name: "),
    ):
        client = Palace(site.server, path).tell("register", username=name, password=password)
        assert cause in client.heard[0]["text"]


def test_cookies_count_for_nothing_and_any_origin_may_connect(site):
    member = site.member()
    cookies = "; ".join(f"{key}={value}" for key, value in member.browser.http.cookies.items())
    for origin in (site.server.url, "https://elsewhere.example"):
        client = Palace(site.server, "/", {"Cookie": cookies, "Origin": origin, **member.headers})
        client.tell("menu", selection_id="play").tell("chat", message="hello")
        assert {packet["type"] for packet in client.heard} == {"pong"}
        client.sign_in(member.name)
    assert "do not match" in refusal_of(site.server, username=member.name, password="wrong")
    assert "required" in refusal_of(site.server, username=member.name)
    assert "do not match" in refusal_of(site.server, username=site.guest().name, password="!")


def test_tokens_sign_in_again_until_they_are_spent_or_old(site):
    player, other = new_player(site.server), new_player(site.server)
    first = player.success
    Palace(site.server).sign_in(player.name, None, session_token=first["session_token"])
    assert refusal_of(site.server, username=other.name, session_token=first["session_token"])
    assert "message" in refreshed(other, first["refresh_token"])
    second = refreshed(player, first["refresh_token"])
    fresh = Palace(site.server)
    assert "message" in refreshed(fresh, first["refresh_token"])
    third = refreshed(fresh, second["refresh_token"])
    assert fresh.until("menu")["menu_id"] == "main_menu"
    assert third["refresh_token"] not in str(site.sql("SELECT * FROM accounts_clientsignin"))
    site.sql(f"UPDATE accounts_clientsignin SET renewed_at = '2020-01-01' {sign_ins_of(player)}")
    assert refusal_of(site.server, username=player.name, session_token=third["session_token"])
    assert "message" in refreshed(Palace(site.server), third["refresh_token"])


@pytest.mark.parametrize("end", ["signing out", "a new password", "deletion", "a ban"])
def test_a_sign_in_and_its_tokens_end_with(site, end):
    member, player = member_in_palace(site)
    if end == "signing out":
        player.send({"type": "menu", "selection_id": "logout"})
    elif end == "a new password":
        new = {"password1": "another long one", "password2": "another long one"}
        member.browser.submit("/accounts/password/change/", oldpassword=PASSWORD, **new)
    elif end == "deletion":
        member.browser.submit("/me/delete/", proof=PASSWORD)
    else:
        admin_action(signed_in_staff(site), "accounts/user", "ban", member.id, reason="spam")
        assert "spam" in refusal_of(site.server, username=member.name, password=PASSWORD)
    assert player.until("disconnect")["return_to_login"]
    assert "message" in refreshed(Palace(site.server), player.success["refresh_token"])


def test_chat_is_shared_with_browsers_under_their_mutes_and_blocks(site):
    (member, player), (_, seated), guest = (
        member_in_palace(site),
        member_in_palace(site),
        site.guest(),
    )
    room = seated.create("caro").room()
    in_lobby, at_table = chatting(guest), chatting(guest, room)
    player.tell("chat", message="near", convo="local").tell("chat", message="far", convo="global")
    seated.tell("chat", message="<b>here</b>", convo="table")
    in_lobby.ask(say("hello"))
    assert chats(player) == [("local", "near"), ("global", "far"), ("global", "hello")]
    assert chats(seated) == [("global", "far"), ("local", "<b>here</b>"), ("global", "hello")]
    assert (texts(in_lobby), texts(at_table)) == (["near", "far", "hello"], ["<b>here</b>"])

    member.browser.relate(guest, "block")
    in_lobby.ask(say("unheard"))
    admin_action(signed_in_staff(site), "accounts/user", "mute_for_a_day", member.id)
    player.tell("chat", message="muted").hear("Staff have muted you")
    assert len(chats(player)) == 3
    assert guest.name not in player.tell("list_online").hear("Online")


def test_local_chat_stays_at_a_table_whose_game_cannot_be_shown(site):
    site.expected_errors = True
    member, guest = site.member(), site.guest()
    guest.join(room := member.create("three-rings"))
    off_the_board = {"kind": "buy", "seat": 0, "square": 999}
    edit_stored_state(site, room, lambda state: state.update(agenda=[off_the_board]))
    in_lobby, at_table = chatting(guest), chatting(guest, room)
    player = Palace(site.server).sign_in(member.name)
    player.tell("chat", message="here", convo="local").tell("chat", message="far", convo="global")
    assert "IndexError" in site.log
    assert (texts(in_lobby), texts(at_table)) == (["far"], ["here"])


def test_it_hears_of_people_and_new_tables_and_can_accept_a_challenge(site):
    (member, player), friend = member_in_palace(site), site.member()
    befriend(member, friend)
    socket = online(friend)
    assert friend.name in player.tell("list_online").hear("Online")
    assert friend.name in player.tell("list_online_with_games").items.values()
    friend.create("battleship", private=True)
    friend.create("pig")
    assert player.until(lambda packet: packet.get("host") == friend.name)["game"] == "Pig"
    assert {"type": "pig", "name": "Pig"} in player.packets("update_options_lists")[0]["games"]
    eventually(lambda: socket.ask(challenge(member)) is None)
    player.hear(f"{friend.name} challenges you")
    player.pick("back").pick(next(iter(player.items)), "accept").offered("h8")
    assert player.room() == matched(socket)["room"]


def test_it_shows_a_search_that_it_keeps_alive_and_the_match_that_comes_of_it(site):
    member, player = member_in_palace(site)
    online(member).ask(seek("5+3"))
    player.hear("Looking for an opponent")
    player.pick("cancel_search").wait(lambda: "cancel_search" not in player.items)
    assert not site.sql(f"SELECT 1 FROM lobby_seek WHERE user_id = {member.id}")
    rival = online(site.guest())
    for socket in (online(member), rival):
        socket.ask(seek("5+3"))
    player.hear("You will play")
    assert player.pick("go_to_match").room() == matched(rival)["room"]


def test_it_hears_spectators_after_the_match_and_lists_no_table_of_someone_blocked(site):
    (member, player), rival, fan = member_in_palace(site), site.guest(), site.guest()
    closed, room = fan.create(), rival.create()
    player.join(room)
    fan.lobby().ask(say("play h8!", room))
    rival.act(room, RESIGN)
    player.hear(f"{fan.name}: play h8!")
    member.browser.relate(fan, "block")
    listed = rival.create()
    items = Palace(site.server).sign_in(member.name).pick("active_tables").items
    assert (f"table_{listed}" in items, f"table_{closed}" in items) == (True, False)


def test_options_change_the_language_for_good_and_open_the_clients_dialogs(site):
    player = new_player(site.server)
    player.pick("options", "client_options", "server_options", "language", "vi", "back")
    assert player.packets("open_client_options") and player.packets("open_server_options")
    assert (player.items["play"], player.menu["selection_id"]) == ("Chơi", "options")
    again = Palace(site.server).sign_in(player.name, locale="en")
    assert again.items["play"] == "Chơi"
    again.pick("play", "game_pig", "create_table", "option_dice_sides").type("99").hear("20")


def test_the_tenth_rated_game_reaches_the_leaderboard(site):
    (winner, player), member = member_in_palace(site), site.member()
    store_rating(site, winner, 1000, matches=9)
    member.join(room := player.create("caro", rated="True").room())
    player.pick("h8")
    member.act(room, place("a1"))
    member.act(room, RESIGN)
    player.offered("rematch").pick("leave_game", "leaderboards", "game_caro")
    listed = " ".join(player.items.values())
    assert f"{winner.name}: rating 1016, 10 won" in listed
    assert member.name not in listed


def test_a_bad_packet_changes_nothing(site):
    player = new_player(site.server)
    deep = '{"type": "client_options", "options": ' + "[" * 50 + "]" * 50 + "}"
    for frame in ("{", "[]", b"\x00", deep, json.dumps({"type": "menu", "selection": 0})):
        player.send(frame)
        player.hear("That could not be read")
    player.tell("menu", selection=99).hear("You cannot do that now")
    player.tell("menu", menu_id="gone", selection_id="logout").tell("editbox", text="unasked")
    player.tell("client_options", options={}).tell("admins_cmd").hear("no typed commands")
    player.pick("join_by_link").type("\0").hear("There is no such room")
    assert player.menu["menu_id"] == "main_menu"
    player.send({"type": "chat", "message": "x" * 20_000})
    assert player.close_code() == 4413


def test_the_sites_limits_hold_and_a_stop_asks_clients_to_come_back(make_site, backend):
    site = make_site(**backend(), CARO_RATE_LIMITS="on").start()
    member, player = member_in_palace(site)
    for _ in range(30):
        player.send({"type": "chat", "message": "again"})
    player.hear("too much at once")
    for _ in range(3):
        Visitor(site.server, Host="alias.test").sign_in(member.name, "wrong")
    for _ in range(2):
        assert "do not match" in refusal_of(site.server, username=member.name, password="wrong")
    assert "Too many" in refusal_of(site.server, username=member.name.upper(), password=PASSWORD)

    hasty = Ratel(site.server)
    with suppress(ConnectionClosed):
        for _ in range(1600):
            hasty.request("client_exit")
    assert hasty.close_code() == 4429

    bulky = Ratel(site.server)
    with suppress(ConnectionClosed):
        # Each exit makes the socket pause, while the frames behind it pile up.
        for _ in range(20):
            bulky.request("client_exit")
        for _ in range(20):
            bulky.send(bytes(15_000))
    assert bulky.close_code() == 4429

    site.server.process.send_signal(signal.SIGTERM)
    assert player.until("disconnect")["reconnect"]


def test_a_backup_holds_sign_ins_and_old_ones_are_forgotten(site, make_site, backend, tmp_path):
    kept, old = new_player(site.server), new_player(site.server)
    site.sql(f"UPDATE accounts_clientsignin SET renewed_at = '2020-01-01' {sign_ins_of(old)}")
    assert site.manage("backup", str(tmp_path / "copy")).returncode == 0
    copy = make_site(**backend())
    assert copy.manage("restore", str(tmp_path / "copy")).returncode == 0
    client = Palace(copy.start().server)
    assert refreshed(client, kept.success["refresh_token"])["username"] == kept.name
    eventually(lambda: not copy.sql(f"SELECT 1 FROM accounts_clientsignin {sign_ins_of(old)}"))


@pytest.mark.own_database("Several processes need Redis.")
def test_the_gateways_reach_across_processes(make_site, postgres, redis):
    site = make_site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.new_database()).start()
    other = site.add_server()
    black, white, _ = pair(site, other)
    assert black.heard[-1]["white_player_id"] == white.id
    play((black, white), [(0, 0), (7, 7)])
    near, far = new_player(site.server), new_player(other)
    near.create("caro")
    assert far.until(lambda packet: packet.get("host") == near.name)["game"] == "Caro"
    far.pick("active_tables")
    far.pick(next(key for key, text in far.items.items() if black.name in text))
    assert far.items["a15"] == "a15, X"
    play((black, white), [(14, 14)])
    far.hear(f"{black.name} played o1.")
    near.tell("chat", message="hello", convo="global")
    assert far.until("chat")["sender"] == near.name
