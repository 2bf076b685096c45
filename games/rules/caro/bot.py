"""A plain threat-based player, which stands in while the engine is being compiled."""

from contextlib import suppress
from typing import Any

from games.rules.caro.board import BLACK, EMPTY, WHITE, Board, colour_of_move, opponent
from games.rules.caro.forcing import ForcedWins, OutOfTime
from games.rules.caro.levels import strength_of
from games.rules.caro.model import Action, Choose, Declare, OfferFifths, PickFifth, Place
from games.rules.caro.openings.stages import STAGES, Stage, leads_to_a_swap
from games.rules.caro.openings.symmetry import fifth_moves
from games.rules.caro.openings.zones import Zone
from games.rules.caro.threats import Shape, Threats
from games.rules.contract import Thinking

#: From the weakest level up: the share of turns on which it attends only to its own lines and to
#: fours, and how far a point's worth is blurred, so that games vary.
CARELESSNESS = (0.6, 0.3, 0.1, 0, 0, 0, 0, 0)
BLUR = (0.8, 0.6, 0.4, 0.2, 0.2, 0.1, 0.05, 0.05)
LOOKS_AHEAD_FROM = 5
DEFENCE_WEIGHT = 0.8
CANDIDATES = 12
DECLARED = 4


def choose_action(view: dict[str, Any], thinking: Thinking) -> Action:
    board = Board.after(view["size"], view["moves"])
    threats = Threats(board, view["rule"])
    colour, names = colour_of_move(len(view["moves"])), board.grid.names
    stage = STAGES.get(view["phase"])
    if stage is None:
        return Place(names[_choose_point(threats, colour, thinking)])

    known = set(threats.points())

    def worth(at: str) -> float:
        point = board.grid.points[at]
        if point not in known:
            return 0
        return threats.worth(point, colour) + threats.worth(point, opponent(colour))

    if Place in stage.then:
        near = [names[point] for point in _near_the_centre(threats, stage)]
        thinking.random.shuffle(near)
        # Before a swap, a stone must give neither colour a head start.
        return Place((min if leads_to_a_swap(stage) else max)(near, key=worth))
    if Choose in stage.then:
        black, white = (
            sum(threats.worth(point, colour) for point in threats.points())
            for colour in (BLACK, WHITE)
        )
        # White is a stone behind but has the move, which is worth about as much again.
        return Choose("black" if black > 2 * white else "white")
    if Declare in stage.then:
        return Declare(DECLARED)
    if PickFifth in stage.then:
        return PickFifth(min(view["fifths"], key=worth))
    distinct = (group[0] for group in fifth_moves(view["size"], view["moves"]))
    return OfferFifths(tuple(sorted(distinct, key=worth, reverse=True)[: view["fifths_wanted"]]))


def _near_the_centre(threats: Threats, stage: Stage) -> list[int]:
    """The empty points there that the stage allows."""
    board, zone = threats.board, stage.zone
    near = Zone(7)
    return [
        point
        for point, at in board.grid.names.items()
        if board.cells[point] == EMPTY
        and all(each.allows(board.grid.size, at) for each in (near, zone or near))
    ]


def _choose_point(threats: Threats, colour: int, thinking: Thinking) -> int:
    board = threats.board
    if fives := threats.making(Shape.FIVE, colour):
        return fives[0]
    ranked = _rank(threats, colour, thinking)
    if threats.making(Shape.FIVE, opponent(colour)) and (
        answers := threats.answers_to_four(colour)
    ):
        return next((point for point in ranked if point in answers), answers[0])
    if not ranked:
        free = [point for point in board.holding(EMPTY) if threats.is_legal(point, colour)]
        return board.grid.centre if board.grid.centre in free else free[0]
    if strength_of(thinking.level) >= LOOKS_AHEAD_FROM:
        return _look_ahead(threats, colour, ranked[:CANDIDATES], thinking)
    return ranked[0]


def _rank(threats: Threats, colour: int, thinking: Thinking) -> list[int]:
    random, rung = thinking.random, strength_of(thinking.level) - 1
    blur = BLUR[rung]
    defence = 0 if random.random() < CARELESSNESS[rung] else DEFENCE_WEIGHT
    centre, width = threats.board.grid.centre, threats.board.grid.steps[1]

    def appeal(point: int) -> float:
        worth = threats.worth(point, colour) + defence * threats.worth(point, opponent(colour))
        centrality = 1 / (1 + abs(point - centre) / width)
        return (worth + centrality) * (1 + random.uniform(-blur, blur) / 2)

    legal = [point for point in threats.points() if threats.is_legal(point, colour)]
    return sorted(legal, key=appeal, reverse=True)


def _look_ahead(threats: Threats, colour: int, candidates: list[int], thinking: Thinking) -> int:
    """Win by force, or else play the most appealing point that does not lose by force."""
    wins, best = ForcedWins(threats, thinking), candidates[0]
    with suppress(OutOfTime):
        for threes in range(4):
            if (winning := wins.find(colour, threes)) is not None:
                return winning
            while candidates and _loses(threats, wins, colour, candidates[0], threes):
                candidates = candidates[1:]
            if not candidates:
                break
            best = candidates[0]
    return best


def _loses(threats: Threats, wins: ForcedWins, colour: int, point: int, threes: int) -> bool:
    other = opponent(colour)
    with threats.trying(point, colour):
        if not threats.making(Shape.FIVE, colour):
            return wins.find(other, threes) is not None
        # A four only delays the question: ask it again after each forced block.
        for block in threats.answers_to_four(other):
            with threats.trying(block, other):
                if wins.find(other, threes) is not None:
                    return True
    return False
