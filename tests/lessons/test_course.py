"""Every position and claim in the lessons, against the rules and the threat search."""

from functools import cache

import pytest

from games.five.lessons.api import MOST_ANSWERS
from games.five.lessons.course import goals
from games.five.lessons.course.catalogue import LESSONS
from games.five.lessons.course.goals import SIZE
from games.five.lessons.course.judging import judge
from games.five.tactics.position import Position
from games.five.tactics.search import Search
from games.rules.caro import renju
from games.rules.caro.board import Board, grid_of
from games.rules.caro.positions import IllegalMove, follow
from games.rules.contract import Illegal

POINTS = tuple(grid_of(SIZE).points)
STEPS = {
    f"{lesson.id} {number}": step
    for lesson in LESSONS.values()
    for number, step in enumerate(lesson.steps, start=1)
}


def each_step(*kinds):
    names = [name for name, step in STEPS.items() if not kinds or isinstance(step.goal, kinds)]
    return pytest.mark.parametrize("step", [STEPS[name] for name in names], ids=names)


def free(moves):
    return [point for point in POINTS if point not in moves]


@cache
def verdicts(step, earlier=(), moves=None):
    return {point: judge(step, (*earlier, point)) for point in free(moves or step.moves)}


def wins_at(rule, moves):
    """By the rules alone: where the side to move wins at once."""

    def wins(point):
        try:
            return follow(SIZE, rule, (*moves, point)).won
        except IllegalMove:
            return False

    return {point for point in free(moves) if wins(point)}


def search():
    return Search(threes=True, positions=20_000)


def position(step, *more):
    return Position.after(step.rule, SIZE, step.moves + more)


def fouls(step, *more):
    return renju.fouls(Board.after(SIZE, step.moves + more))


def said(name, *answers):
    verdict = judge(STEPS[name], answers)
    texts = [*(told.text for told in verdict.explanation.steps), verdict.text]
    return " ".join(text.render() for text in texts if text)


def chains(step, earlier=(), moves=None):
    """Every accepted way through a step: the answers, the whole game and the last verdict."""
    moves = moves or step.moves
    for point, verdict in verdicts(step, earlier, moves).items():
        if verdict.status == "right":
            yield (*earlier, point), moves + verdict.placed, verdict
        elif verdict.status == "going":
            assert judge(step, (*earlier, point, verdict.hint)).status != "wrong"
            yield from chains(step, (*earlier, point), moves + verdict.placed)


@each_step()
def test_the_position_could_come_up_in_a_game(step):
    assert len(step.x.split()) - len(step.o.split()) in (0, 1)
    assert not follow(SIZE, step.rule, step.moves).won
    ends = set(step.look.split())
    assert ends <= set(step.x.split()) or ends <= set(step.o.split())


@each_step(goals.MakeFive, goals.Make, goals.Defend, goals.WinByFours, goals.FindFoul)
def test_just_the_listed_answers_are_accepted_and_every_other_is_explained(step):
    wrong = {point: each for point, each in verdicts(step).items() if each.status == "wrong"}
    assert set(free(step.moves)) - wrong.keys() == set(step.answers.split())
    for point, verdict in wrong.items():
        assert verdict.text or len(verdict.explanation.steps) > 1, point


@each_step(goals.MakeFive)
def test_the_winning_moves_are_those_of_the_rules(step):
    assert wins_at(step.rule, step.moves) == set(step.answers.split())


@each_step(goals.Make)
def test_a_threat_is_as_strong_as_taught_and_no_refused_move_is_as_good(step):
    moves_to_five = {
        goals.FOUR: 1,
        goals.OPEN_FOUR: 1,
        goals.TWO_FOURS: 1,
        goals.OPEN_THREE: 2,
        goals.TWO_THREES: 2,
        goals.FOUR_THREE: 2,
    }[step.goal.threat]

    def is_good(point):
        after = position(step, point)
        if step.goal.threat in (goals.FOUR, goals.OPEN_THREE):
            return search().shortest_win(after.passed(), moves_to_five)
        return search().longest_defence(after, moves_to_five)

    assert set(filter(is_good, free(step.moves))) == set(step.answers.split())


@each_step(goals.Defend)
def test_a_defence_leaves_no_forced_win_and_every_other_move_loses(step):
    assert len(step.moves) % 2 == 0, "the task speaks of O"
    assert search().shortest_win(position(step).passed(), step.goal.within)
    for point, verdict in verdicts(step).items():
        if verdict.status == "right":
            assert search().shortest_win(position(step, point)) is None
            assert not wins_at(step.rule, (*step.moves, point))
        else:
            follow(SIZE, step.rule, step.moves + tuple(s.point for s in verdict.explanation.steps))
            assert verdict.explanation.highlight
            assert verdict.explanation.steps[-1].colour == "white"


@pytest.mark.slow
@each_step(goals.WinByFours)
def test_every_accepted_chain_ends_in_a_five_that_the_rules_cannot_stop(step):
    found = list(chains(step))
    assert {answers[0] for answers, _, _ in found} == set(step.answers.split())
    for answers, game, verdict in found:
        assert len(answers) < MOST_ANSWERS
        assert not wins_at(step.rule, game)
        if step.rule == "renju":
            assert "X may not block" in verdict.explanation.steps[0].text.render()
            fives = wins_at(step.rule, (*game, "a1"))
            assert fives
            assert fives <= renju.fouls(Board.after(SIZE, game)).keys()
        else:
            assert len(wins_at(step.rule, (*game, "a1"))) > 1


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("renju-fouls 1", {"i8": "double_three"}),
        ("renju-fouls 2", {"g9": "double_four"}),
        ("renju-fouls 3", {"h8": "overline"}),
        ("renju-fouls 4", {}),
        ("renju-traps 1", {"g8": "double_three"}),
        ("renju-traps 2", {}),
    ],
)
def test_the_fouls_are_those_named(name, expected):
    assert fouls(STEPS[name]) == expected


def test_the_trap_is_built_as_its_tip_says():
    step = STEPS["renju-traps 2"]
    assert judge(step, ["f9"]).placed == ("f9", "g9")
    assert fouls(step, "f9", "g9")["g8"] == "double_three"


@pytest.mark.parametrize(("name", "block"), [("four-three 1", "j8"), ("four-three 2", "g7")])
def test_the_forced_block_is_the_one_named(name, block):
    step = STEPS[name]
    assert block in step.praise.render()
    assert wins_at(step.rule, (*step.moves, step.answers, "a1")) == {block}


@pytest.mark.parametrize(
    ("name", "moves", "verdict"),
    [
        ("blocked-ends 1", "j8", "blocked"),
        ("blocked-ends 2", "k8 j8", "blocked"),
        ("blocked-ends 3", "h5 h10", "blocked"),
        ("overlines 2", "j8", "overline"),
        ("overlines 3", "h11 h6", "overline"),
    ],
)
def test_the_rows_that_do_not_win_fail_for_the_reason_given(name, moves, verdict):
    step = STEPS[name]
    assert follow(SIZE, step.rule, (*step.moves, *moves.split())).line.verdict == verdict


@pytest.mark.parametrize(("name", "moves"), [("fours 4", 1), ("forcing-chains 2", 2)])
def test_the_opponent_has_the_threat_that_is_spoken_of(name, moves):
    assert search().shortest_win(position(STEPS[name]).passed()) == moves


@pytest.mark.parametrize(
    ("name", "answers", "words"),
    [
        ("five-in-a-row 1", "a1", "a1 touches none of your stones"),
        ("five-in-a-row 3", "h5", "h5 makes only 3 in a row"),
        ("fours 2", "a1", "O has five in a row at k11, and wins"),
        ("fours 4", "i11", "i11 blocks, but you could have won"),
        ("open-fours 1", "e8", "block at f8. e8 makes a four, but one stone blocks it"),
        ("open-threes 2", "e9", "O has an open four at j9"),
        ("double-threats 1", "e8", "e8 makes only an open three"),
        ("forcing-chains 1", "a1", "a1 is not a four"),
        ("forcing-chains 1", "j7", "no chain of fours wins"),
        ("forcing-chains 3", "j8", "O blocks at i8, making a four"),
        ("defending 1", "a1", "O makes two open threes at h8"),
        ("defending 2", "a1", "O makes a four and an open three at i9"),
        ("defending 3", "f8", "O makes a four and an open three at j8"),
        ("blocked-ends 1", "j8", "blocked at both e8 and k8"),
        ("overlines 2", "j8", "j8 makes six or more"),
        ("renju-fouls 1", "f8", "X may play f8: it makes only an open three"),
    ],
)
def test_a_wrong_try_is_told_what_it_did(name, answers, words):
    assert judge(STEPS[name], answers.split()).status == "wrong"
    assert words in said(name, *answers.split())


@pytest.mark.slow
def test_a_longer_chain_is_accepted():
    lengths = {len(answers) for answers, _, _ in chains(STEPS["forcing-chains 3"])}
    assert len(lengths) > 1


def test_swap2s_stones_go_anywhere_and_change_sides():
    assert said("swap2 1", "a1") == "Now place O."
    assert judge(STEPS["swap2 1"], ["a1", "o15", "h8"]).status == "right"
    assert said("swap2 4", "a1") == "Now place X."
    assert judge(STEPS["swap2 4"], ["a1", "o15"]).status == "right"


@each_step(goals.PickSide)
def test_only_the_stronger_side_is_right(step):
    right = [side for side in ("black", "white") if judge(step, [side]).status == "right"]
    assert right == [step.answers]


@pytest.mark.parametrize(
    ("name", "answers", "words"),
    [
        ("fours 1", ["h8"], "empty point"),
        ("fours 1", ["p1"], "empty point"),
        ("fours 1", ["black"], "empty point"),
        ("fours 1", ["a1", "j8"], "was over"),
        ("fours 1", ["j8", "k8"], "was over"),
        ("forcing-chains 1", ["i7", "j7"], "empty point"),
        ("swap2 2", ["h7"], "black"),
    ],
)
def test_an_impossible_answer_is_refused(name, answers, words):
    with pytest.raises(Illegal) as refusal:
        judge(STEPS[name], answers)
    assert words in refusal.value.reason.render()
