"""What a review says, given the engine's verdicts."""

from random import Random

from games.five.records.model import Record
from games.five.study.reviews.lessons import Course
from games.five.study.reviews.verdicts import Verdict, positions_in
from tests.support.games.review_checks import contradictions

MOVES = ("h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8")
#: No two of these touch.
QUIET = tuple(f"{column}{row}" for row in (1, 3, 5, 7) for column in "acegi")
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
    kinds = [lesson.kind for lesson in course(lost, laid_out=6).lessons()]
    assert kinds == ["behind", "forced_win"]
    assert course({}, moves=MOVES[:4]).lessons() == []
    assert course({}, moves=(), winner=None).lessons() == []


def by_chances(*chances, forced=(), **details):
    """A quiet game, given each mover's chance. The engine always advises o15."""
    verdicts = {n: Verdict(chance, ("o15",), n in forced) for n, chance in enumerate(chances)}
    return course(verdicts, QUIET[: len(chances) - 1], **details)


def test_a_win_that_slips_away_by_degrees_is_not_held():
    game = by_chances(0.5, 0.5, 1, 0.13, 0.87, 0.82, 0.18, 0.82, 1, 0, 1, forced={2, 8, 10})
    assert game.chance_of(0, 5) == 0.18
    assert told(game) == [
        (8, "Move 8 lost the game for White (O)"),
        (9, "Black (X) had a forced win from move 9"),
        (2, "White (O) made a mistake at move 2"),
        (5, "Black (X) made a mistake at move 5"),
    ]


def test_a_side_whose_advised_moves_lose_too_was_behind_from_the_opening():
    (lesson,) = by_chances(0.85, 0.15, 0.88, 0.12, 0.9, 0.1, 0.999, 0.001).lessons()
    assert (lesson.kind, lesson.move) == ("behind", 6)
    assert lesson.title.render() == "White (O) was behind from the opening"
    assert "never above 15%. It fell most with a3, from 10% to 0%." in lesson.text.render()
    for winner in ("black", "white", None):
        resigned = by_chances(0.86, 0.14, 0.96, winner=winner)
        assert told(resigned) == [(2, "White (O) was behind from the opening")]


def test_a_side_that_fought_its_way_level_loses_by_one_move():
    game = by_chances(0.85, 0.15, 0.85, 0.3, 0.9, 0.1, 0.999)
    assert told(game) == [(4, "Move 4 lost the game for White (O)")]


def test_no_move_is_blamed_for_a_slow_slide():
    game = by_chances(0.5, 0.4, 0.7, 0.26, 0.76, 0.24, 0.85, 0.15, 0.9)
    assert told(game) == [(6, "White (O) was behind from move 5")]


def random_review(random):
    """The verdicts wander, leap and sit on the thresholds, and need not agree with each other."""
    moves = MOVES if random.random() < 0.2 else QUIET[: random.randrange(len(QUIET))]
    winner = "black" if moves == MOVES else random.choice(["black", "white", "draw", None])
    record, verdicts, black = Record(15, "freestyle", moves, winner), [], 0.85
    for n in range(positions_in(record)):
        if random.random() < 0.25:
            black = random.choice([random.random(), 0.001, 0.2, 0.25, 0.75, 0.8, 0.875, 0.999])
        else:
            black = min(0.999, max(0.001, black + random.gauss(0, 0.06)))
        chance = round(1 - black if n % 2 else black, 3)
        line = moves[n : n + 1] if n < len(moves) and random.random() < 0.4 else ("o15",)
        forced = random.random() < (0.5 if chance > 0.8 else 0.03)
        verdicts.append(Verdict(1 if forced else chance, line, forced))
    return record, verdicts, random.choice([0, 0, 5, random.randint(0, len(moves))])


def test_no_card_contradicts_another_or_the_graph():
    kinds = set()
    for seed in range(3000):
        record, verdicts, laid_out = random_review(Random(seed))
        game = Course(record, verdicts, laid_out)
        graph = [round(game.chance_of(0, n), 3) for n in range(len(record.moves) + 1)]
        assert contradictions(record, graph, game.lessons(), laid_out) == [], seed
        kinds |= {lesson.kind for lesson in game.lessons()}
    assert kinds == {"losing_move", "behind", "forced_win", "missed_win", "mistake"}
