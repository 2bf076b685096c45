"""Turns, Swap2 and the placing of stones."""

from msgspec.structs import asdict, replace

from games.rules.caro import renju, wording
from games.rules.caro.board import BLACK, EMPTY, WHITE, Board, colour_of_move
from games.rules.caro.model import CaroOptions, Colour, Phase, State
from games.rules.caro.positions import follow
from games.rules.caro.winning import line_through
from games.rules.contract import Event, Illegal, Step
from games.rules.text import Text

CHOOSING: tuple[Phase, ...] = ("choose", "choose_again")
_PHASE_AFTER: dict[tuple[Phase, int], Phase] = {
    ("open", 3): "choose",
    ("extend", 5): "choose_again",
}


def check_start(options: CaroOptions) -> None:
    if options.start and options.opening != "free":
        raise Illegal(Text("A game from a position cannot open with Swap2."))
    if options.start and follow(options.size, options.rule, options.start).over:
        raise Illegal(Text("The game is over in that position."))


def begin(options: CaroOptions, opener: int) -> State:
    phase: Phase = "open" if options.opening == "swap2" else "play"
    state = State(options.rule, options.size, opener, opener, phase)
    if not options.start:
        return state
    # Placing the last stone finds the fouls that Black now faces.
    state = replace(state, moves=options.start[:-1])
    return place(state, seat_to_act(state), options.start[-1]).state


def seat_holding(state: State, colour: int) -> int:
    return state.black if colour == BLACK else 1 - state.black


def seat_to_act(state: State) -> int:
    if state.phase == "play":
        return seat_holding(state, colour_of_move(len(state.moves)))
    return state.opener if state.phase in ("open", "choose_again") else 1 - state.opener


def place(state: State, seat: int, at: str) -> Step[State]:
    if state.phase in CHOOSING:
        raise Illegal(Text("Pick a side first."))
    board = Board.after(state.size, state.moves)
    point = board.grid.points.get(at)
    if point is None:
        raise Illegal(Text("{point} is not on the board.", point=at))
    if board.cells[point] != EMPTY:
        raise Illegal(Text("{point} is taken.", point=at))
    if at in state.fouls:
        raise Illegal(wording.foul_reason(at, state.fouls[at]))

    colour = board.cells[point] = colour_of_move(len(state.moves))
    count = len(state.moves) + 1
    events = [Event("placed", {"seat": seat, "at": at})]
    line, line_move = line_through(board, state.rule, point), count
    won = line is not None and line.verdict == "five"
    if line is None:
        line, line_move = (state.line, count - 1) if state.line_move == count - 1 else (None, 0)
    elif not won:
        events.append(Event("no_win", asdict(line)))
    fouls = renju.fouls(board) if state.rule == "renju" and colour == WHITE and not won else {}
    stuck = count + len(fouls) == state.size**2
    after = replace(
        state,
        phase=_PHASE_AFTER.get((state.phase, count), state.phase),
        moves=(*state.moves, at),
        line=line,
        line_move=line_move if line else 0,
        fouls=fouls,
        ending="five" if won else "no_moves" if stuck else None,
    )
    return Step(after, events)


def choose(state: State, seat: int, colour: Colour) -> Step[State]:
    if state.phase not in CHOOSING:
        raise Illegal(Text("There is no side to pick now."))
    after = replace(state, phase="play", black=seat if colour == "black" else 1 - seat)
    return Step(after, [Event("chose", {"seat": seat, "colour": colour})])


def extend(state: State, seat: int) -> Step[State]:
    if state.phase != "choose":
        raise Illegal(Text("Two stones can be added only after the first three."))
    return Step(replace(state, phase="extend"), [Event("extended", {"seat": seat})])
