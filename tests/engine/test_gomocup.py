"""`caro engine`, as a manager drives it."""

import os
import re
import shlex
import subprocess
from contextlib import closing

import pytest

from benchmarks.engine.contest import Side, compete
from benchmarks.engine.program import Program
from tests.support.servers import engine_cache
from tests.support.waiting import PATIENCE

POINT = r"\d+,\d+"


@pytest.fixture(scope="module")
def say(engine):
    from games.five.engine.brain import Brain

    brain = Brain()

    def say(*lines):
        return list(brain.converse(iter(["INFO timeout_turn 40", *lines])))

    return say


def board(own="", theirs="", dead="", command="BOARD"):
    sides = enumerate((own, theirs, dead), start=1)
    return [command, *(f"{point},{n}" for n, side in sides for point in side.split()), "DONE"]


def test_the_second_start_is_from_the_cache_and_needs_no_database(engine, tmp_path):
    # The fixture made the first start.
    environment = os.environ | {"NUMBA_DEBUG_CACHE": "1", "CARO_DATA_DIR": str(tmp_path)}
    lines = b"\xef\xbb\xbfSTART 15\r\n\r\nINFO timeout_turn 50\r\n"
    lines += b"\xff\xfe\r\nturn 7, 7\r\nEND\r\nBEGIN\r\n"
    environment["DATABASE_URL"] = "nonsense"
    done = subprocess.run(engine_cache.COMMAND, input=lines, env=environment, capture_output=True)
    printed = done.stdout.decode()
    assert (done.returncode, done.stderr) == (0, b"")
    assert "[cache] data loaded" in printed
    assert "saved" not in printed
    replies = "|".join(line for line in printed.splitlines() if not line.startswith("[cache]"))
    assert re.fullmatch(rf"OK\|UNKNOWN [^|]*\|{POINT}", replies)
    assert list(tmp_path.iterdir()) == []


def test_the_match_runner_plays_two_programs(engine):
    command = shlex.join(engine_cache.COMMAND)
    with closing(Program(command, 30)) as one, closing(Program(command, 0)) as other:
        report = compete(Side("slow", one), Side("fast", other), "renju", 15, [["h8", "h9", "b2"]])
    assert re.match(r"slow against fast: [\d.]+% ± ", report)
    assert report.count("forfeits: none") == 2


@pytest.mark.parametrize(
    ("bits", "makes_six", "makes_enclosed_five"),
    [(0, True, True), (1, False, True), (4, False, True), (8, True, False), (9, False, False)],
)
def test_each_rule_bit_is_obeyed(say, bits, makes_six, makes_enclosed_five):
    their_four = "14,0 14,1 14,2 14,3"
    for own, theirs, wins in [
        ("2,7 3,7 4,7 6,7 7,7", their_four, makes_six),
        ("3,7 4,7 6,7 7,7", f"2,7 8,7 {their_four}", makes_enclosed_five),
    ]:
        replies = say("START 15", f"INFO rule {bits}", *board(own, theirs))
        assert replies == ["OK", "5,7" if wins else "14,4"]


def test_a_continuous_game_has_dead_cells(say):
    lines = board("3,7 4,7 5,7 6,7", "0,0 2,0", dead="2,7 2,8 2,9 2,10 2,11")
    assert say("START 15", "INFO rule 2", *lines) == ["OK", "7,7"]


def test_fouls_are_shown_when_black_is_to_move(say):
    black, white = "5,7 6,7 7,8 7,9", "0,0 0,2 0,4 0,6"
    set_out = ["START 15", "INFO rule 4", *board(black, white, command="YXBOARD")]
    assert say(*set_out, "YXSHOWFORBID")[1:] == ["FORBID 0707."]
    assert say(*set_out, "PLAY 14,14", "YXSHOWFORBID")[1:] == ["14,14", "FORBID ."]
    assert say(*set_out, "INFO rule 0", "YXSHOWFORBID")[1:] == ["FORBID ."]


def test_swap2(say):
    _, three = say("START 15", "INFO rule 1", "SWAP2BOARD", "DONE")
    assert len(set(three.split())) == 3
    assert re.fullmatch(POINT, say("TURN 0,0")[0])
    assert say("SWAP2BOARD", "7,7", "0,0", "8,7", "DONE") == ["SWAP"]
    assert re.fullmatch(POINT, say("TURN 6,7")[0])
    five = ["0,0", "7,7", "14,14", "8,8", "0,14"]
    assert re.fullmatch(POINT, say("SWAP2BOARD", *five, "DONE")[0])


def test_the_optional_commands(say):
    assert re.fullmatch(r'name="Caro", version="[\d.]+", author=".+"', say("ABOUT")[0])
    _, move = say("RECTSTART 30,5", "BEGIN")
    assert int(move.split(",")[1]) < 5
    assert say(f"TAKEBACK {move}", f"PLAY {move}", "RESTART", f"PLAY {move}") == ["OK", move] * 2
    assert say("INFO folder /a b", "INFO unheard_of 1", "INFO time_left -5") == []


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["START 99"], "ERROR a side has 5 to 30 points"),
        (["START"], "ERROR expected 1 whole number(s), not ''"),
        (["TURN 15,0"], "ERROR 15,0 is off the board"),
        (["TURN 7,7"], "ERROR 7,7 is taken"),
        (["TURN -1,3"], "ERROR expected 2 whole number(s), not '-1,3'"),
        (["TAKEBACK 1,1"], "ERROR 1,1 is empty"),
        (["INFO rule 16", "TURN 1,1"], "ERROR a rule is a sum of 1, 2, 4 and 8"),
        (["INFO timeout_turn soon", "BEGIN"], "ERROR INFO timeout_turn takes a whole number"),
        (["START 15 99"], "ERROR a side has 5 to 30 points"),
        (board("1,1", "1,1"), "ERROR 1,1 is taken"),
        (["BOARD", "1,1,4", "DONE"], "ERROR the last number of 1,1,4 must be 1, 2 or 3"),
        (["SWAP2BOARD", "1,1", "DONE"], "ERROR SWAP2BOARD takes 0, 3 or 5 stones"),
        (["DANCE"], "UNKNOWN command 'DANCE'"),
    ],
)
def test_a_bad_line_is_refused_and_changes_nothing(say, lines, reply):
    assert say("START 15", "PLAY 7,7", *lines, "TAKEBACK 7,7") == ["OK", "7,7", reply, "OK"]


def test_a_bad_info_gets_no_answer_until_a_move_is_asked_for(say):
    assert say("START 15", "INFO rule 16", "PLAY 7,7") == ["OK", "7,7"]
    assert say("TURN 1,1") == ["ERROR a rule is a sum of 1, 2, 4 and 8"]
    assert re.fullmatch(POINT, say("TURN 1,1")[0])
    assert re.fullmatch(POINT, say("INFO rule soon", "INFO rule 0", "TURN 1,14")[0])


def test_yixin_board_is_answered_in_its_own_dialect(engine):
    from games.five.engine.brain import Brain

    brain = Brain()

    def say(*lines):
        return list(brain.converse(iter(lines)))

    assert say("info show_detail 1", "yxshowinfo", "INFO rule 2", "START 15 15") == ["OK"]
    set_out = board("5,7 6,7 7,8 7,9", "0,0 0,2 0,4 0,6", command="yxboard")
    assert say("yxstop", "yxhashclear", *set_out, "yxshowforbid") == ["FORBID 0707."]
    assert say("INFO time_left 9000000", "start 20 10", "PLAY 9,19") == ["OK", "9,19"]
    assert brain.settings.time_left == 9000
    # Its levels limit the nodes, and leave hours on the clock.
    (move,) = say("INFO timeout_turn 9000000", "INFO max_node 3000", "turn 5,5")
    assert re.fullmatch(POINT, move)


def test_yxstop_ends_a_long_thought_and_end_needs_no_closed_input(engine):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(engine_cache.COMMAND, text=True, **pipes) as program:
        try:
            lines = ["INFO timeout_turn 9000000", "START 15 15", *board("7,7", "0,0")]
            print(*lines, sep="\n", file=program.stdin, flush=True)
            assert program.stdout.readline() == "OK\n"
            print("yxstop", "END", sep="\n", file=program.stdin, flush=True)
            assert program.wait(PATIENCE) == 0
            assert re.fullmatch(rf"{POINT}\n", program.stdout.read())
            assert program.stderr.read() == ""
        finally:
            program.kill()


def test_a_full_board_is_an_error(say):
    cells = [f"{x},{y}" for x in range(5) for y in range(5)]
    replies = say("START 5", *board(" ".join(cells[::2]), " ".join(cells[1::2])))
    assert replies == ["OK", "ERROR no legal point is left"]
