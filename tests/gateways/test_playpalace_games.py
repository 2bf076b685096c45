from tests.support.clients import SHORT_GAME, offer, place
from tests.support.games.components import EXAMPLE
from tests.support.playpalace import Palace, new_player
from tests.support.waiting import eventually


def seated(site, game, **options):
    host, other = new_player(site.server), new_player(site.server, client_type="Web")
    host.create(game, **options)
    other.join(host.room())
    host.hear("The game begins")
    return host, other


def sounds(player):
    return [packet["name"] for packet in player.packets("play_sound")]


def told(players, words):
    """The sentence that all of them hear, once each has the menu that follows it."""
    (sentence,) = {player.hear(words) for player in players}
    for player in players:
        player.tell("nothing")
    return sentence


def test_a_client_hears_for_whom_a_full_table_waits(site):
    host = site.guest()
    room = host.create(clock={"per_move": 600})
    host.connect(room).close()
    eventually(lambda: host.look(room)["seats"][0]["away"])
    player = new_player(site.server)
    player.join(room)
    player.hear(f"The game waits for {host.name} to come back.")


def test_two_clients_finish_pig_by_its_keys(site):
    players = seated(site, "pig", option_target_score="10")
    assert players[0].offered("roll").menu["multiletter_enabled"] is False
    assert [*players[1].items] == ["status"]
    players[1].press("r").hear("You cannot do that now")
    while not players[0].is_over:
        (player,) = (player for player in players if "roll" in player.items)
        key, verb = ("b", "banked") if "bank" in player.items else ("r", "rolled")
        player.press(key)
        told(players, f"{player.name} {verb}")
    assert "points in round" in told(players, " wins")
    assert {"game_pig/roll.ogg", "game_pig/bank.ogg", "game_pig/turn.ogg"} <= {*sounds(players[1])}
    assert [bool(player.packets("add_playlist")) for player in players] == [True, False]
    assert sum("gamewin.ogg" in sounds(player) for player in players) == 1
    players[0].press("s").hear(f"{players[1].name} has ")
    assert "rating 1000" in players[0].pick("leave_game", "my_stats").items["game_pig"]


def test_a_client_plays_caro_on_a_grid_against_a_program_through_to_a_rematch(site):
    player, program = new_player(site.server).create("caro"), site.guest()
    program.join(room := player.room())
    socket = program.connect(room, "?presence=on")
    player.hear("You play Black (X).")
    board = player.offered("h8").menu
    assert (board["grid_width"], board["selection_id"], len(board["items"])) == (15, "h8", 225)
    assert [*player.items][14:16] == ["o15", "a14"]
    for index, point in enumerate(SHORT_GAME.split()):
        if index == 2:
            player.pick("a1").hear("a1 is taken.")
            player.press("m").type("I8 ")
        elif index % 2:
            player.pick("o1").hear("It is not your turn.")
            socket.sync()
            socket.act(place(point))
        else:
            player.tell("menu", selection=[*player.items].index(point) + 1)
        told([player], f"played {point}.")
    corner = {"type": "play_sound", "name": "game_chess/setdown.ogg", "pan": -100, "pitch": 75}
    assert corner in player.heard
    player.hear(f"{player.name} wins. Five in a row")
    assert player.pick("board").items["a1"] == "a1, O"
    socket.sync()
    socket.act(offer("rematch"))
    player.hear("Press Y")
    player.pick("back").press("y").hear("You play White (O).")
    assert socket.state_where(lambda state: state["status"] == "playing")["to_act"] == [1]
    player.press("q", control=True).pick("yes").offered("play")
    assert socket.finished()["result"] == {"winners": [], "reason": "aborted"}


def test_the_big_sheet_is_one_grid_whose_far_columns_can_be_typed(site):
    players = seated(site, "caro", option_size="30")
    board = players[0].offered("ad1").menu
    assert (board["grid_width"], board["selection_id"], len(board["items"])) == (30, "p15", 900)
    players[0].press("m").type("AD30")
    told(players, "played ad30.")


def test_swap2_brings_the_cursor_to_the_choice_of_sides(site):
    players = seated(site, "caro", option_opening="swap2")
    players[0].hear("Place three stones")
    for point in ("h8", "h9", "a1"):
        players[0].pick(point)
        told(players, f"played {point}")
    assert players[1].menu["selection_id"] == "black"
    players[1].pick("black").hear("You play Black (X).")


def test_two_clients_play_soosyrv_and_draw_by_passing(site):
    players = black, white = seated(site, "caro", option_rule="renju", option_opening="soosyrv8")
    black.hear("Place stone 1 for Black (X) on the centre, h8")
    for point in ("h8", "h9", "h10"):
        black.pick(point)
        told(players, f"played {point}")
    for player, item, words in (
        (white, "white", "takes White"),
        (white, "h7", "played h7"),
        (white, "declare_2", "fifth moves: 2"),
        (black, "black", "takes Black"),
    ):
        player.pick(item)
        told(players, words)
    black.pick("table:adjust").type("g8, i8").hear("g8 and i8 are symmetrical")
    black.pick("table:adjust").type("g8 j10")
    told(players, "offers as the fifth move: g8, j10")
    assert white.items["j10"] == "j10, offered"
    for point, verb in (("j10", "picked"), ("a1", "played")):
        white.pick(point)
        told(players, f"{verb} {point}")
    assert "pass" in black.items
    assert black.menu.get("selection_id") != "pass"
    black.pick("pass")
    told(players, f"{black.name} passed")
    white.pick("pass")
    told(players, "Both players passed")


def test_two_clients_finish_battleship_and_hear_no_secret(site):
    players = seated(site, "battleship", option_extra_shot="True")
    watcher = new_player(site.server).join(players[0].room())
    host = players[0].pick("table:adjust")
    for ship in range(5):
        host.pick(f"field_ships_{ship}_at").type("a1")
        if host.items[f"field_ships_{ship}_horizontal"].endswith("no"):
            host.pick(f"field_ships_{ship}_horizontal")
    host.pick("submit").hear("Two ships overlap at a1.")
    for ship in range(5):
        host.pick(f"field_ships_{ship}_at").type(f"a{ship + 1}")
    host.pick("submit")
    players[1].pick("deploy")
    for player in players:
        told([*players, watcher], f"{player.name} is ready")
    assert host.press("v").items["sea1-e1"] == "e1, ship of length 5"
    assert not any("ship" in text for text in (*players[1].items.values(), *watcher.items.values()))
    own = players[1].press("v").items
    water = next(text for text in own.values() if "ship" not in text)
    players[1].press("v")
    host.press("v").pick(water)
    told(players, "missed")
    for row, length in enumerate((5, 4, 3, 3, 2), 1):
        for column in "abcde"[:length]:
            players[1].pick(f"{column}{row}")
            told(players, f"at {column}{row}")
    assert "sunk in 17 shots" in told([*players, watcher], f"{players[1].name} wins")
    assert watcher.pick("board").items["sea1-a1"] == "a1, sunk"


def test_a_plug_in_with_secrets_and_seats_that_act_at_once_needs_no_code(site):
    players = seated(site, "sealed-bids")
    players[0].pick("table:adjust", "1").type("nine").hear("Expected `int`")
    players[0].pick("1").type("6")
    told(players, f"{players[0].name} bid.")
    assert "bids 1: 6" in players[0].press("s", shift=True).items.values()
    assert "bids 1: 6" not in players[1].press("s", shift=True).items.values()
    players[1].press("escape").pick("2")
    told(players, f"{players[1].name} bid.")
    site.advance(61)
    told(players, "The die showed")


def test_every_game_with_a_bot_can_be_played_from_where_the_cursor_is(site):
    for game in (game for game in site.stranger().get("games/") if game["bots"]):
        player = new_player(site.server).create(game["id"], opponent=game["bots"][0], clock="none")
        told([player], "Your turn")
        move, room = player.menu["selection_id"], player.room()
        player.pick(move)
        moves = site.stranger().get(f"matches/{site.stranger().look(room)['match']}/")["moves"]
        assert 0 in [move["seat"] for move in moves], game["id"]


def test_a_component_is_played_by_typing(make_site, backend):
    site = make_site(**backend(), CARO_COMPONENTS_DIR=str(EXAMPLE.parent)).start()
    players = seated(site, "goofspiel")
    before = told(players[:1], "\n")
    players[0].pick("move").type("no such card").hear("did not accept")
    players[0].pick("move").type("1")
    told(players, f"{players[0].name} made a move.")
    assert players[0].hear("\n") != before


def test_a_host_arranges_the_seats_then_saves_the_table_and_resumes_it(site):
    host, other = both = new_player(site.server), new_player(site.server)
    host.create("pig", seats="4", audience="private")
    link = host.link()
    assert not any(host.name in text for text in other.pick("active_tables").items.values())
    other.pick("back", "join_by_link").type(link).pick("join_spectator")
    host.hear(f"{other.name} has come in")
    other.press("f3")
    told(both, f"{other.name} joined")
    host.press("b").pick("hard")
    told(both, "Computer (hard) joined")
    host.press("b", shift=True).pick("2")
    told(both, "Seat 3 is free")
    host.press("enter", control=True).offered("roll").press("s", control=True)
    other.hear("Press Y")
    other.press("y")
    for player in (host, other):
        player.offered("resume").pick("leave_game", "saved_tables")
    for player in (host, other):
        player.pick(f"table_{link.split('/')[-2]}")
    host.offered("roll").press("c").hear(f"{other.name}: 0 min 30 s.")
    assert "host" in host.press("w", control=True).hear("Seat 1")


def test_a_client_that_drops_is_away_and_signs_in_back_to_its_seat(site):
    host, other = seated(site, "caro")
    host.pick("h8")
    told((host, other), "played h8")
    presence = f"SELECT 1 FROM games_presence WHERE room_id = '{host.room()}' AND left_at IS NULL"
    eventually(lambda: len(site.sql(presence)) == 2)
    other.close()
    host.hear(f"{other.name} is away")
    back = Palace(site.server, "/").sign_in(other.name)
    assert back.items["h8"] == "h8, X"
    assert back.said[-1] == "Your turn"
    host.hear(f"{other.name} is back")
    back.pick("i9")
    told((host, back), "played i9")
    back.press("escape").tell("escape", menu_id="actions_menu").press("escape")
    back.pick("resign", "no").press("escape").pick("resign", "yes")
    host.hear(f"{other.name} resigned")
