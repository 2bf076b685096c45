"""A roll of two dice and the speed die, and the moves that it earns."""

from games.rules.three_rings.model import SpeedFace, State, Task
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import jail, travel, vouchers
from games.rules.three_rings.world.board import SQUARES

SPEED_DIE: tuple[SpeedFace, ...] = (1, 2, 3, "tycoon", "tycoon", "bus")
DOUBLES_TO_JAIL = 3


def roll(play: Play, seat: int) -> None:
    state, player = play.state, play.state.players[seat]
    if player.jail is not None:
        jail.roll_for_doubles(play, seat)
        return
    one, other, speed = play.chance.roll(6), play.chance.roll(6), play.chance.pick(SPEED_DIE)
    state.dice, state.speed = [one, other], speed
    state.roll_total = one + other + (speed if isinstance(speed, int) else 0)
    steps = -state.roll_total if player.backwards else state.roll_total
    player.backwards = False
    play.tell("rolled", seat=seat, dice=[one, other], speed=speed)
    if one == other == speed:
        play.first(Task("anywhere", seat))
        return
    state.doubles += one == other
    if state.doubles == DOUBLES_TO_JAIL:
        jail.lock_up(play, seat)
        return
    moves = [Task("walk", seat, amount=steps)]
    if isinstance(speed, str):
        moves.append(Task("tycoon" if speed == "tycoon" else "bus_face", seat, amount=steps))
    if one == other:
        moves.append(Task("next_move", seat))
    play.first(*moves)


def _in_the_metro(state: State, seat: int) -> bool:
    return SQUARES[state.players[seat].square].kind == "metro"


def next_move(play: Play, task: Task) -> None:
    play.first(Task("anywhere" if _in_the_metro(play.state, task.seat) else "roll", task.seat))


def tycoon(play: Play, task: Task) -> None:
    """It waits for the player only if they could use a voucher first."""
    if _in_the_metro(play.state, task.seat):
        play.first(Task("anywhere", task.seat))
    elif vouchers.usable(play.state, task.seat):
        play.first(Task("onward", task.seat, amount=task.amount))
    else:
        travel.make_bonus_move(play, task)


def bus_face(play: Play, task: Task) -> None:
    if task.amount < 0:
        vouchers.lose_one(play, task.seat)
    elif _in_the_metro(play.state, task.seat):
        play.first(Task("anywhere", task.seat))
    else:
        play.first(Task("bus", task.seat, amount=task.amount))
