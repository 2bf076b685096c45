"""Travel vouchers: one extra move a turn."""

from functools import cache

from games.rules.three_rings.model import State, Task, Voucher
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import travel
from games.rules.three_rings.world import routes

PILE: dict[Voucher, int] = {
    "bus": 13,
    "last_bus": 3,
    "station": 5,
    "ahead_1": 3,
    "ahead_2": 3,
    "ahead_3": 3,
    "back_1": 2,
    "back_2": 2,
    "back_3": 2,
}


def draw(play: Play, seat: int) -> None:
    """Used vouchers leave the game, so the pile can run out."""
    state = play.state
    voucher = play.draw(state.piles.vouchers) if state.piles.vouchers else None
    if voucher:
        state.players[seat].vouchers.append(voucher)
    play.tell("voucher_drawn", seat=seat, voucher=voucher)


def lose_one(play: Play, seat: int) -> None:
    if held := play.state.players[seat].vouchers:
        play.tell("voucher_lost", seat=seat, voucher=play.draw(held))


def usable(state: State, seat: int) -> list[Voucher]:
    player = state.players[seat]
    if state.voucher_used or player.jail is not None or player.backwards:
        return []
    return list(dict.fromkeys(player.vouchers))


def direction(voucher: str) -> int:
    return -1 if voucher.startswith("back") else 1


@cache
def trips(square: int, voucher: str) -> dict[int, routes.Path]:
    """The way to each square that the voucher can reach."""
    if voucher == "station":
        paths = routes.to_next_station(square)
    elif voucher.endswith("bus"):
        paths = routes.along_the_side(square)
    else:
        steps = int(voucher[-1])
        paths = routes.branching(square, direction(voucher), lambda path: len(path) == steps)
    return {path[-1]: path for path in paths}


def use(play: Play, task: Task, destination: int) -> None:
    state = play.state
    player = state.players[task.seat]
    player.vouchers.remove(next(held for held in player.vouchers if held == task.why))
    state.voucher_used = True
    play.tell("voucher_used", seat=task.seat, voucher=task.why)
    if task.why == "last_bus":
        for anyone in state.players:
            anyone.vouchers.clear()
        play.tell("vouchers_cancelled")
    travel.walk(play, task.seat, trips(player.square, task.why)[destination], direction(task.why))
