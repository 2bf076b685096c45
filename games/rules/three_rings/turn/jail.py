"""Going to jail, and the three ways out."""

from games.rules.three_rings.model import Task
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import cards, travel
from games.rules.three_rings.world.board import JAIL

BAIL = 50
TRIES = 3


def lock_up(play: Play, seat: int) -> None:
    """Whatever moves were left in the turn are lost."""
    player = play.state.players[seat]
    play.tell("jailed", seat=seat)
    travel.jump(play, seat, JAIL)
    player.jail, player.backwards = 0, False
    play.state.agenda = [Task("end", seat)]


def _release(play: Play, seat: int) -> None:
    play.state.players[seat].jail = None
    play.tell("released", seat=seat)


def pay_bail(play: Play, seat: int) -> None:
    play.spend(seat, "pool", BAIL, "bail")
    _release(play, seat)


def use_card(play: Play, seat: int) -> None:
    cards.use(play, seat, "release")
    _release(play, seat)


def roll_for_doubles(play: Play, seat: int) -> None:
    player, (one, other) = play.state.players[seat], play.throw(seat, 2)
    play.state.roll_total = one + other
    misses = (player.jail or 0) + 1
    if one != other and misses < TRIES:
        player.jail = misses
        play.tell("held", seat=seat)
        return
    _release(play, seat)
    bail = Task("charge", seat, amount=0 if one == other else BAIL, payee="pool", why="bail")
    play.first(bail, Task("walk", seat, amount=one + other))
