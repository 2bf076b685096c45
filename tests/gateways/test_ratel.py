import asyncio
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import AsyncMock

from games.referee.store import cache
from lobby.gateways.ratel import ratel_pb2 as pb
from lobby.gateways.ratel import rooms, wire
from lobby.gateways.ratel.consumer import RatelSocket
from tests.support.clients import ABORT, offer, place
from tests.support.ratel import EDGE_GAME, Ratel, nickname, pair, play
from tests.support.servers.site import ROOT
from tests.support.staff import admin_action, signed_in_staff
from tests.support.waiting import eventually

REQUESTS = """heartbeat set_nickname set_client_info create_room create_pve_room get_rooms join_room
game_starting game_ready game_move game_reset watch_game watch_game_exit client_exit"""
RESPONSES = """client_connect nickname_set show_options show_rooms room_create_success
room_join_success room_join_fail_full room_join_fail_not_found room_play_fail_not_found
game_starting game_ready game_move_success game_move_invalid game_move_occupied
game_move_out_of_bounds game_move_not_your_turn game_over pve_difficulty_not_support
watch_game_success client_exit"""


def against_program(site, **settings):
    """A client that has joined a program's room, and the program's socket."""
    program, client = site.guest(nickname()), Ratel(site.server)
    socket = program.connect(program.create(**settings), "?presence=on")
    client.start = client.join(client.number_of(program.name))
    socket.state_where(lambda state: state["status"] == "playing")
    return client, socket


def test_the_generated_code_is_that_of_the_proto_file(tmp_path):
    outputs = [f"--python_out={tmp_path}", f"--pyi_out={tmp_path}"]
    command = [sys.executable, "-m", "grpc_tools.protoc", "-I.", *outputs]
    subprocess.run([*command, "lobby/gateways/ratel/ratel.proto"], cwd=ROOT, check=True)
    for name in ("lobby/gateways/ratel/ratel_pb2.py", "lobby/gateways/ratel/ratel_pb2.pyi"):
        assert (tmp_path / name).read_text() == (ROOT / name).read_text()


def test_the_bytes_are_those_of_the_original_client():
    for message, members in ((pb.Request, REQUESTS), (pb.Response, RESPONSES)):
        numbered = [(field.number, field.name) for field in message.DESCRIPTOR.fields]
        assert numbered == list(enumerate(members.split(), 1))
    assert pb.Request.FromString(bytes.fromhex("0a00")).WhichOneof("payload") == "heartbeat"
    assert pb.Request.FromString(bytes.fromhex("7200")).WhichOneof("payload") == "client_exit"
    stone = pb.GameMoveSuccessResponse(row=0, col=5, piece="WHITE")
    assert wire.encode(stone).hex(" ") == "62 0b 08 00 10 05 1a 05 57 48 49 54 45"
    assert wire.encode(pb.ShowOptionsResponse()).hex(" ") == "1a 00"


def test_two_clients_and_a_spectator_go_along_the_edges_to_a_rematch(site):
    black, white, number = pair(site)
    assert black.heard[-2:] == white.heard[-2:]
    assert white.heard[-2]["client_id"] == white.id
    start = white.heard[-1]
    assert (start["black_player_id"], start["white_player_id"]) == (black.id, white.id)
    play((black, white), EDGE_GAME[:1])
    assert white.raw[2:6].hex(" ") == "08 00 10 00"

    watcher = Ratel(site.server)
    watcher.request("watch_game", room_id=number).expect("watch_game_success", "game_starting")
    assert watcher.stone() == (0, 0, "BLACK")
    watcher.move(7, 7).expect("game_move_not_your_turn")
    black.move(20, 0).expect("game_move_not_your_turn")
    white.move(-1, 0).expect("game_move_out_of_bounds")
    white.move(0, 0).expect("game_move_occupied")
    for client in (white, watcher):
        client.request("game_starting").request("game_reset").request("game_ready")
    play((white, black), EDGE_GAME[1:], [watcher])
    over = {"type": "game_over", "result": "BLACK_WIN", "winner_nickname": black.name}
    assert [client.receive() for client in (black, white, watcher)] == [over] * 3
    white.move(9, 9).expect("game_move_invalid")

    for client in (watcher, black, black):
        client.request("game_ready").rooms()
    white.request("game_ready")
    for client in (black, white, watcher):
        assert client.expect("game_starting")["black_player_id"] == white.id
    watcher.request("client_exit").expect("client_exit", "show_options")
    play((white, black), [(14, 14), (13, 13)])
    white.request("client_exit").expect("client_exit", "show_options")
    assert black.receive() == {**over, "result": "WHITE_WIN"}
    black.request("game_ready").expect("client_exit", "show_options")


def test_a_pass_hands_the_client_its_turn_by_repeating_a_stone(site):
    client, socket = against_program(site, options={"rule": "renju"})
    for column in range(3):
        socket.sync()
        socket.act(place(f"{'ace'[column]}1"))
        assert client.stone() == (14, 2 * column, "BLACK")
        assert client.move(0, column).stone() == (0, column, "WHITE")
    socket.sync()
    socket.act({"type": "pass"})
    assert client.stone() == (14, 4, "BLACK")
    assert client.move(7, 7).stone() == (7, 7, "WHITE")


def test_the_computer_plays_at_three_levels(site):
    client = Ratel(site.server)
    client.request("create_pve_room", difficulty=4).expect("pve_difficulty_not_support")
    for difficulty, name in ((3, "AI_Hard"), (2, "AI_Medium"), (1, "AI_Easy")):
        client.request("client_exit").expect("client_exit", "show_options")
        start = client.request("create_pve_room", difficulty=difficulty).expect("game_starting")
        assert (start["black_player_id"], start["white_player_nickname"]) == (client.id, name)
        assert start["white_player_id"] < 0
    client.request("create_pve_room", difficulty=1).request("create_room").move(7, 7)
    assert (client.stone(), client.stone()[2]) == ((7, 7, "BLACK"), "WHITE")
    (own,) = (room for room in client.rooms() if room["room_owner"] == client.name)
    assert (own["room_type"], own["room_client_count"]) == ("PVE", 2)


def test_nicknames_are_short_get_a_suffix_and_carry_no_markup(site):
    client = Ratel(site.server, None)
    for name, length in (("  ", 1), ("elevenchars", 11), ("😀" * 6, 12), ("a\0b", 3)):
        refusal = client.request("set_nickname", nickname=name).expect("nickname_set")
        assert refusal["invalid_length"] == length
    name = "<u>" + nickname()[:6]
    site.guest(name)
    for _ in range(2):
        client.request("set_nickname", nickname=f" {name.upper()} ").expect("show_options")
    client.create()
    assert client.heard[-1]["room_owner"] == f"‹U›{name[3:].upper()} 2"
    site.guest(f'<img src="{nickname()}">').create()
    assert not any(set('<>"') & set(room["room_owner"]) for room in client.rooms())


def test_it_reaches_only_public_rooms_that_it_can_show(site):
    client, host = Ratel(site.server), site.guest(nickname())
    host.create(private=True)
    host.create(options={"size": 19})
    host.create(options={"opening": "swap2"})
    host.create("pig")
    shown = host.create(options={"rule": "renju"}, clock={"per_move": 15})
    (room,) = (room for room in client.rooms() if room["room_owner"].startswith(host.name))
    assert room["room_owner"] == f"{host.name} (Renju, 15 s a move)"
    for member in ("join_room", "watch_game"):
        for number in (0, -1, room["room_id"] + 1):
            client.request(member, room_id=number).expect("room_join_fail_not_found")
    site.guest().join(shown)
    client.request("join_room", room_id=room["room_id"]).expect("room_join_fail_full")


def test_a_client_has_one_room_which_closes_with_its_socket(site):
    host, other = Ratel(site.server, None), Ratel(site.server)
    host.move(7, 7).expect("room_play_fail_not_found")
    number = host.create()
    assert host.create() == number
    host.request("join_room", room_id=number).expect("room_join_fail_full")
    host.move(7, 7).expect("game_move_not_your_turn")
    flags = [host.request("game_ready").expect("game_ready")["status"] for _ in range(2)]
    assert flags == ["READY", "NO_READY"]
    watched = other.request("watch_game", room_id=number).expect("watch_game_success")
    assert watched["status"] == "WAIT"
    host.close()
    other.expect("client_exit", "show_options")
    assert number not in [room["room_id"] for room in other.rooms()]
    other.request("join_room", room_id=number).expect("room_join_fail_not_found")


def test_a_spectator_can_stop_watching_or_take_the_free_seat(site):
    host, watcher, other = Ratel(site.server), Ratel(site.server), Ratel(site.server, None)
    number = host.create()
    for client in (watcher, other):
        client.request("watch_game", room_id=number).expect("watch_game_success")
    other.request("watch_game_exit").rooms()
    watcher.request("join_room", room_id=number).expect("client_exit")
    assert watcher.joined() == host.joined()
    play((host, watcher), [(7, 7), (8, 8)])
    assert other.rooms()
    host.close()
    assert watcher.expect("game_over")["result"] == "WHITE_WIN"


def test_a_program_sees_it_present_and_is_not_kept_waiting_for_an_answer(site):
    client, socket = against_program(site, first=1)
    assert client.start["black_player_id"] == client.id
    assert client.move(0, 14).stone() == (0, 14, "BLACK")
    state = socket.state_where(lambda state: state["view"]["moves"] == ["o15"])
    user = state["seats"][1]["user"]
    for table in ("games_presence WHERE left_at IS NULL AND", "lobby_online WHERE"):
        eventually(lambda table=table: site.sql(f"SELECT 1 FROM {table} user_id = {user}"))
    socket.act(offer("draw"))
    socket.until(lambda frame: "table:declined" in str(frame))
    socket.act(ABORT)
    client.expect("client_exit", "show_options")


def test_a_spectator_is_shown_the_board_again_after_a_takeback(site):
    one, other, watcher = site.guest(nickname()), site.guest(), Ratel(site.server)
    other.join(room := one.create())
    one.act(room, place("a15"))
    watcher.request("watch_game", room_id=watcher.number_of(one.name)).until("game_move_success")
    other.act(room, place("b15"))
    (asked,) = other.act(room, offer("takeback"))["offers"]
    one.act(room, {"type": "accept_offer", "offer": asked["id"]})
    watcher.expect("game_move_success", "game_starting")
    assert watcher.stone() == (0, 0, "BLACK")
    one.act(room, offer("draw"))
    other.act(room, offer("draw"))
    assert watcher.receive() == {"type": "game_over", "result": "DRAW"}


def test_a_spectator_who_has_fallen_behind_is_drawn_the_present(monkeypatch):
    old, present = (SimpleNamespace(id="room", seq=seq) for seq in (3, 9))
    monkeypatch.setattr(cache, "peek", {"room": present}.get)
    socket = RatelSocket()
    socket.board = SimpleNamespace(seated=False, is_called_off=lambda _: False, draw=AsyncMock())
    asyncio.run(socket.on_news(old, ()))
    socket.board.draw.assert_awaited_once_with(present)


def test_an_invitation_of_days_is_not_listed(site):
    host = site.guest(nickname())
    rooms = [host.create(clock={"per_move": seconds}) for seconds in (3600, 3599)]
    assert sum(host.name in each["room_owner"] for each in Ratel(site.server).rooms()) == 1
    for room in rooms:
        host.act(room, ABORT)


def test_a_crowd_shares_room_lists_but_none_that_was_begun_before_it_asked(monkeypatch):
    editions = iter(range(1, 100))
    monkeypatch.setattr(
        rooms, "_summaries", lambda language: [pb.RoomSummary(room_id=next(editions))]
    )

    async def crowd():
        return await asyncio.gather(*(rooms.summaries("en", None) for _ in range(30)))

    assert [room.room_id for (room,) in asyncio.run(crowd())] == [1] + [2] * 29


def test_a_bad_frame_changes_nothing(site):
    black, white, _ = pair(site)
    for frame in (b"\xff\xff\xff", b"\x12\x03\x0a\x01\xff", b"\xaa\x01\x00", b"\x52\x7f", "text"):
        black.send(frame)
    black.request("heartbeat").request("set_client_info", version="1")
    play((black, white), [(7, 7)])
    stranger = Ratel(site.server, None)
    stranger.send(bytes(20_000))
    assert stranger.close_code() == 4413


def test_cookies_and_tokens_count_for_nothing(site):
    member = site.member()
    cookies = "; ".join(f"{key}={value}" for key, value in member.browser.http.cookies.items())
    headers = {"Cookie": cookies, "Origin": site.server.url, **member.headers}
    client = Ratel(site.server, None, headers)
    client.create()
    assert client.heard[-1]["room_owner"] != member.name


def test_it_is_not_seated_in_a_room_that_would_wait_for_its_host(site):
    client, host = Ratel(site.server), site.guest(nickname())
    room = host.create(clock={"per_move": 15})
    (listed,) = (one for one in client.rooms() if one["room_owner"].startswith(host.name))
    host.connect(room).close()
    eventually(lambda: host.look(room)["seats"][0]["away"])
    client.request("join_room", room_id=listed["room_id"]).expect("room_join_fail_not_found")


def test_a_ban_closes_the_socket_and_forfeits_its_game(site):
    client, socket = against_program(site)
    socket.act(place("h8"))
    client.stone()
    client.move(0, 0).stone()
    admin_action(signed_in_staff(site), "accounts/user", "ban", socket.state["seats"][1]["user"])
    assert client.close_code() == 4403
    assert socket.finished()["result"]["winners"] == [0]


def test_its_game_is_called_off_if_the_server_dies(own_site):
    site = own_site
    program, client = site.guest(nickname()), Ratel(site.server)
    room = program.create()
    client.join(client.number_of(program.name))
    site.server.kill()
    site.server.start()
    site.advance(20)
    assert eventually(lambda: program.look(room)["result"])["reason"] == "aborted"
    eventually(lambda: not site.sql("SELECT 1 FROM lobby_ratelclient"))
