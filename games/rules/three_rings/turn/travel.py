"""Moving a token, and the corners that pay on the way."""

from games.rules.three_rings.model import Party, State, Task
from games.rules.three_rings.money.estate import deeds_of, rent_due
from games.rules.three_rings.play import Play
from games.rules.three_rings.world import routes
from games.rules.three_rings.world.board import DEED_AT, SQUARES, TEA_HOUSE, of_kind

TOP_PAY = {"start": 200, "pay_day": 400, "bonus": 300}
ODD_WAGES, PASSING_BONUS = 300, 250
FARE, OWN_FARE = 50, 20


def pay_at(square: int, roll: int | None, passing: bool) -> int:
    """A move that no roll measured earns each corner's top amount."""
    kind = SQUARES[square].kind
    if roll is not None and kind == "pay_day" and roll % 2:
        return ODD_WAGES
    if roll is not None and kind == "bonus" and passing:
        return PASSING_BONUS
    return TOP_PAY.get(kind, 0)


def walk(
    play: Play, seat: int, path: routes.Path, direction: int = 1, roll: int | None = None
) -> None:
    """Pauses at each corner that pays. Going backwards, only the one landed on does."""
    player, walked = play.state.players[seat], 0
    for count, square in enumerate(path, 1):
        passing = count < len(path)
        pay = 0 if passing and direction < 0 else pay_at(square, roll, passing)
        if pay or not passing:
            stretch = list(path[walked:count])
            play.tell("walked", seat=seat, start=player.square, path=stretch, passing=passing)
            player.square, walked = square, count
        if pay:
            play.transfer("bank", seat, pay, "salary", square=square)
    if path:
        play.first(Task("land", seat))


def jump(play: Play, seat: int, square: int) -> None:
    player = play.state.players[seat]
    play.tell("jumped", seat=seat, start=player.square, square=square)
    player.square = square


def send(play: Play, seat: int, square: int, by: str = "") -> None:
    """Straight to a square, which then has its effect."""
    jump(play, seat, square)
    if pay := pay_at(square, None, passing=False):
        play.transfer("bank", seat, pay, "salary", square=square)
    play.first(Task("land", seat, why=by))


def anywhere(state: State, seat: int) -> list[int]:
    return [square for square in range(len(SQUARES)) if square != state.players[seat].square]


def bonus_path(state: State, task: Task) -> routes.Path:
    """Where the speed die's picture leads. `task.amount` is the roll, negative if backwards."""
    here = state.players[task.seat].square
    circuit = routes.circuit(here, task.amount % 2 == 0, 1 if task.amount > 0 else -1)
    for_sale = deeds_of(state, None)
    for count, square in enumerate(circuit[:-1], 1):
        deed = DEED_AT[square]
        if task.kind == "bus":
            found = SQUARES[square].kind in ("fortune", "neighbours")
        else:
            found = deed in for_sale if for_sale else rent_due(state, deed, task.seat) > 0
        if found and deed != DEED_AT[here]:
            return circuit[:count]
    return ()


def make_bonus_move(play: Play, task: Task) -> None:
    if not (path := bonus_path(play.state, task)):
        play.tell("stayed", seat=task.seat)
    walk(play, task.seat, path, 1 if task.amount > 0 else -1)


def to_dearest_rent(state: State, seat: int) -> routes.Path:
    circuit = routes.circuit(state.players[seat].square, state.roll_total % 2 == 0)
    rents = [rent_due(state, DEED_AT[square], seat) for square in circuit]
    return circuit[: rents.index(max(rents)) + 1] if any(rents) else ()


def cab_stops(cab: int) -> list[int]:
    inner_halves = [half for half in of_kind("station") if DEED_AT[half] != half]
    return [TEA_HOUSE, *(other for other in of_kind("cab") if other != cab), *inner_halves]


def cab_fare(state: State, task: Task) -> tuple[Party, int]:
    owner = state.owners[task.square]
    return ("pool", OWN_FARE) if owner is None or owner == task.seat else (owner, FARE)
