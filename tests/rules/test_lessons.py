"""What a review says, given the engine's verdicts."""

from games.records.model import Record
from games.study.lessons import Course
from games.study.verdicts import Verdict, positions_in

MOVES = ("h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8")
WIN = Verdict(1, ("k8", "g8", "l8"), forced=True)


def course(verdicts, moves=MOVES, winner="black", laid_out=0):
    """Positions without a verdict are even, and the engine would have played elsewhere."""
    record = Record(15, "freestyle", moves, winner)
    listed = [verdicts.get(n, Verdict(0.5, ("o15",))) for n in range(positions_in(record))]
    return Course(record, listed, laid_out)


def told(course):
    return [(lesson.move, lesson.title.render()) for lesson in course.lessons()]


def test_the_move_before_a_forced_win_lost_the_game():
    game = course({6: WIN, 8: Verdict(1, ("l8",), forced=True)})
    assert told(game) == [
        (6, "Move 6 lost the game for White (O)"),
        (7, "Black (X) had a forced win from move 7"),
    ]
    assert game.lessons()[0].text.render().startswith("a3 gave Black (X) a forced win.")
    assert game.lessons()[1].line == WIN.line
    assert [game.chance_of(0, n) for n in range(10)] == [0.5] * 6 + [1] * 4


def test_a_win_that_was_not_checked_is_never_called_forced():
    game = course({6: Verdict(1, WIN.line), 7: Verdict(0, ("g8",)), 8: Verdict(1, ("l8",))})
    (lesson,) = game.lessons()
    assert "fell from 50% to 0%" in lesson.text.render()
    assert "forced" not in lesson.title.render() + lesson.text.render()


def test_a_forced_win_that_was_let_go_is_missed_and_not_had():
    game = course({6: WIN}, moves=(*MOVES[:6], "o1", "g8"), winner="draw")
    assert told(game) == [
        (6, "White (O) made a mistake at move 6"),
        (7, "Black (X) missed a forced win at move 7"),
    ]


def test_another_way_to_win_is_no_miss():
    game = course({6: WIN, 7: Verdict(0, ("f8",))}, moves=(*MOVES[:6], "g8"))
    assert [lesson.kind for lesson in game.lessons()] == ["losing_move", "forced_win"]


def test_nobody_is_blamed_for_laid_out_stones_or_for_giving_up_an_even_game():
    lost = {6: WIN, 7: Verdict(0, ("g8",)), 8: Verdict(1, ("l8",), forced=True)}
    assert [lesson.kind for lesson in course(lost, laid_out=6).lessons()] == ["forced_win"]
    assert course({}, moves=MOVES[:4]).lessons() == []
    assert course({}, moves=(), winner=None).lessons() == []
