"""How `caro bot` gets an action out of an engine, whatever that engine does."""

import json
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from unittest.mock import MagicMock

import pytest

from accounts.models import ApiToken, User
from games.five.bot_client import playing
from games.five.bot_client.attending import Attendant, objection
from games.five.bot_client.command import read_flags
from games.five.bot_client.turns import Player, allowance
from games.five.outside import installed
from games.five.outside.program import Allowance, Program
from games.rules import Chance, Context, Setup
from games.rules.caro import Caro
from games.rules.codec import read_action, read_options, to_data

GAME, CONTEXT = Caro(), Context(0, Chance(Random(0)))
ENGINE = [sys.executable, "-IS", str(Path(__file__).parents[1] / "support/games/flaky_engine.py")]

pytestmark = pytest.mark.slow


class Game:
    def __init__(self, programs, **options):
        self.state = GAME.start(read_options(GAME, options), Setup(2), CONTEXT).state
        self.players = [Player(program, self.choices) for program in programs]

    def choices(self):
        return [to_data(c.action) for c in GAME.choices(self.state, *GAME.to_act(self.state))]

    def step(self, grace=30):
        (seat,) = GAME.to_act(self.state)
        view = to_data(GAME.view(self.state, seat))
        action = self.players[seat].act(view, lambda: Allowance(0.05, 7, grace))
        if action["type"] != "resign":
            self.state = GAME.apply(self.state, seat, read_action(GAME, action), CONTEXT).state
        return action.get("at") or action.get("colour") or action["type"]


@pytest.fixture
def engine():
    with ExitStack() as stack:
        yield lambda *faults: stack.enter_context(closing(Program([*ENGINE, *faults])))


@pytest.mark.parametrize(
    ("answer", "steps"),
    [
        ("swap2=0", ["black"]),
        ("swap2=1", ["white", "d1"]),
        ("swap2=2", ["extend", "d1", "e1", "white", "f1"]),
        ("knows_no_swap2", ["black"]),
    ],
)
def test_each_answer_of_swap2_becomes_its_actions(engine, answer, steps):
    game = Game([engine("swap2=1"), engine(answer)], opening="swap2")
    assert [game.step() for _ in range(3 + len(steps))] == ["a1", "b1", "c1", *steps]
    assert game.state.phase == "play"


@pytest.mark.parametrize("opening", ["even", "pro", "taraguchi10", "soosyrv8"])
def test_every_opening_is_got_through(engine, opening):
    game = Game([engine(), engine()], rule="renju", opening=opening)
    assert "resign" not in [game.step() for _ in range(12)]
    assert game.state.phase == "play"


@pytest.mark.parametrize("fault", ["dies", "hangs", "repeats"])
def test_an_engine_that_fails_is_started_again(engine, tmp_path, fault):
    game = Game([engine(), engine(f"{fault}={tmp_path / 'done'}")])
    assert [game.step(), game.step(grace=2)] == ["a1", "b1"]
    assert (tmp_path / "done").exists()


def test_an_engine_is_not_asked_again_in_the_instant_after_its_move(engine):
    program, moves = engine("deaf_after_moving"), []
    program.prepare("freestyle", 15, 30)
    for reply in ("h8", "i8", "j8"):
        moves += [program.move(moves, Allowance(1, grace=30)), reply]
    assert moves[::2] == ["a1", "b1", "c1"]


def test_an_engine_that_always_dies_resigns(engine):
    assert Game([engine("always_dies")]).step() == "resign"


def test_the_engine_is_told_the_rule_the_clock_and_whose_stones_are_whose(engine, tmp_path):
    game = Game([engine(), engine(f"log={tmp_path / 'log'}")], rule="renju", start=["h8", "i9"])
    game.step(), game.step()
    heard = (tmp_path / "log").read_text().splitlines()
    assert {"INFO rule 4", "INFO timeout_turn 50", "INFO time_left 7000"} < set(heard)
    assert heard[-5:] == ["BOARD", "7,7,2", "8,8,1", "0,0,2", "DONE"]


@pytest.mark.parametrize(("fault", "starts"), [("none", 1), ("knows_no_restart", 2)])
def test_an_engine_that_keeps_its_stones_plays_on_and_is_cleared_for_a_new_game(
    engine, tmp_path, caplog, fault, starts
):
    programs = [engine(), engine(fault, f"log={tmp_path / 'log'}")]
    for game in (Game(programs), Game(programs)):
        assert [game.step() for _ in range(4)] == ["a1", "b1", "c1", "d1"]
    heard = (tmp_path / "log").read_text().splitlines()
    assert (heard.count("START 15"), heard.count("TURN 2,0")) == (starts, 2)
    assert not caplog.records


@pytest.mark.parametrize(
    ("clock", "left", "move", "match"),
    [
        (None, 0, 3, None),
        ({"per_move": 3}, 3, 1.4, None),
        ({"initial": 60, "increment": 0}, 21, 1, 20),
        ({"initial": 60, "increment": 9}, 2, 0.5, 1),
    ],
)
def test_a_move_never_takes_the_whole_clock(clock, left, move, match):
    allowed = allowance({"clock": clock, "clocks": [{"left": left}], "you": 0}, 3, spent=0.5)
    assert (allowed.move, allowed.match) == (pytest.approx(move), match)


@pytest.mark.parametrize(
    ("change", "flags", "cause"),
    [
        ({}, [], None),
        ({"game": "pig", "options": {}}, [], "the game"),
        ({}, ["--rule", "caro"], "--rule"),
        ({}, ["--size", "20"], "--size"),
        ({"clock": {"initial": 30, "increment": 0}}, [], "--fastest"),
        ({"clock": {"per_move": 86400}}, [], "--correspondence"),
        ({"clock": {"per_move": 86400}}, ["--correspondence"], None),
    ],
)
def test_the_flags_decide_a_challenge(change, flags, cause):
    options = {"rule": "freestyle", "size": 15, "opening": "free"}
    read = read_flags(["--url", "http://x", "--token", "t", *flags, "engine", "--size", "9"])
    assert read.command == ["engine", "--size", "9"]
    assert objection({"game": "caro", "options": options, "clock": None} | change, read) == cause


@pytest.mark.django_db
@pytest.mark.parametrize("start", ["-", "--", "-h"])
def test_a_token_may_start_with_a_dash(start):
    token = start + ApiToken.issue(User.objects.create(username="Rapfi"))[len(start) :]
    read = read_flags(["--token", token, "--url", "http://x", "engine"])
    assert (read.token, read.command) == (token, ["engine"])


def test_an_untimed_game_that_is_left_lying_does_not_keep_the_engine(monkeypatch):
    monkeypatch.setattr(playing, "PATIENCE_SECONDS", -1)
    state = {"type": "state", "room": "r", "game": "caro", "status": "playing", "seq": 1}
    state |= {"clock": None, "origin": None, "paused": None, "offers": [], "you": 0, "to_act": [1]}
    site = MagicMock()
    socket = site.open.return_value.__enter__.return_value
    socket.recv.side_effect = map(json.dumps, [state, {"type": "pong", "seq": 1}])
    assert playing.Table(site, "r", None, 1).play() == state
    attendant = Attendant(site, read_flags(["--url", "http://x", "--token", "t", "x"]), None)
    assert not attendant._is_due(state, None)
    assert attendant._is_due(state | {"to_act": [0]}, None)


def test_the_operators_setting_takes_quoted_paths_and_names_its_mistakes():
    assert installed.read_setting("A b='/my engines/a' -x; C=c;") == {
        "A b": ["/my engines/a", "-x"],
        "C": ["c"],
    }
    for wrong in ("/just/a/path", "A=", "A=a;A=b", "<b>=a"):
        with pytest.raises(ValueError, match="NAME=COMMAND"):
            installed.read_setting(wrong)
