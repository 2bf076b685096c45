"""Turns, the placing of stones, and passes."""

from msgspec.structs import asdict, replace

from games.rules.caro import renju, wording
from games.rules.caro.board import BLACK, EMPTY, PASS, WHITE, Board, colour_of_move
from games.rules.caro.model import State
from games.rules.caro.openings import names
from games.rules.caro.openings.stages import PLAY, STAGES
from games.rules.caro.winning import Line, line_through
from games.rules.contract import Event, Illegal, Step
from games.rules.text import Text

STONES_BEFORE_A_PASS = 6


def seat_holding(state: State, colour: int) -> int:
    return state.black if colour == BLACK else 1 - state.black


def seat_to_act(state: State) -> int:
    if state.phase == PLAY:
        return seat_holding(state, colour_of_move(len(state.moves)))
    return seat_holding(state, BLACK if STAGES[state.phase].actor == "black" else WHITE)


def move(state: State, name: str) -> State:
    """After a point or a pass, as it stands in a list of moves."""
    return _passed(state) if name == PASS else place(state, seat_to_act(state), name).state


def place(state: State, seat: int, at: str) -> Step[State]:
    board = Board.after(state.size, state.moves)
    point = board.grid.points.get(at)
    if point is None:
        raise Illegal(Text("{point} is not on the board.", point=at))
    if board.cells[point] != EMPTY:
        raise Illegal(Text("{point} is taken.", point=at))
    if at in state.fouls:
        raise Illegal(wording.foul_reason(at, state.fouls[at]))

    board.cells[point] = colour_of_move(len(state.moves))
    line = line_through(board, state.rule, point)
    after = _after(state, at, board, line)
    events = [Event("placed", {"seat": seat, "at": at})]
    if line and line.verdict != "five":
        events.append(Event("no_win", asdict(line)))
    if len(after.moves) == 3 and (name := names.name_in(state.rule, state.size, after.moves)):
        events.append(Event("named", {"name": name}))
    return Step(after, events)


def why_no_pass(state: State) -> Text | None:
    if state.rule != "renju":
        return Text("Only Renju allows a pass.")
    if len(state.moves) - state.moves.count(PASS) < STONES_BEFORE_A_PASS:
        return Text("Nobody may pass until six stones stand.")
    return None


def pass_turn(state: State, seat: int) -> Step[State]:
    if reason := why_no_pass(state):
        raise Illegal(reason)
    return Step(_passed(state), [Event("passed", {"seat": seat})])


def _passed(state: State) -> State:
    after = _after(state, PASS, Board.after(state.size, state.moves), None)
    return replace(after, ending="passes", fouls={}) if state.moves[-1:] == (PASS,) else after


def _after(state: State, name: str, board: Board, line: Line | None) -> State:
    """`board` has the move on it, and `line` is the run that the move made."""
    moves = (*state.moves, name)
    won, line_move = line is not None and line.verdict == "five", len(moves)
    if line is None and state.line_move == len(state.moves):
        line, line_move = state.line, state.line_move
    faces_fouls = state.rule == "renju" and colour_of_move(len(moves)) == BLACK and not won
    fouls = renju.fouls(board) if faces_fouls else {}
    stuck = board.cells.count(EMPTY) == len(fouls)
    return replace(
        state,
        moves=moves,
        line=line,
        line_move=line_move if line else 0,
        fouls=fouls,
        ending="five" if won else "no_moves" if stuck else None,
    )
