"""The chain of steps: it plays itself up to the next question, and from turn to turn."""

from collections.abc import Callable

from games.rules.three_rings.model import State, Task
from games.rules.three_rings.money import auctions, debts, stocks, trades
from games.rules.three_rings.money.estate import worths
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import dice, landing, travel
from games.rules.three_rings.world import routes


def _walk(play: Play, task: Task) -> None:
    steps, direction = abs(task.amount), 1 if task.amount > 0 else -1
    path = routes.rolled(play.state.players[task.seat].square, steps, direction)
    travel.walk(play, task.seat, path, direction, steps)


_CHORES: dict[str, Callable[[Play, Task], None]] = {
    "next_move": dice.next_move,
    "walk": _walk,
    "land": landing.land,
    "tycoon": dice.tycoon,
    "bus_face": dice.bus_face,
    "offer_cab": landing.offer_cab,
    "charge": debts.charge,
    "sell_deed": auctions.begin,
    "sell_share": auctions.begin,
    "dividends": lambda play, task: stocks.pay_dividends(play),
}


def begin_turn(play: Play, seat: int) -> None:
    state = play.state
    state.turn, state.roll_total, state.doubles, state.voucher_used = seat, 0, 0, False
    state.agenda = [Task("next_move", seat), Task("end", seat)]
    for player in state.players:
        player.errands = player.proposals = 0
    play.tell("turn", seat=seat, round=state.round)


def _finish(state: State) -> None:
    worth = worths(state)
    best = max(worth[seat] for seat in state.solvent)
    state.winners = sorted(seat for seat in state.solvent if worth[seat] == best)
    state.agenda, state.offers, state.drafts = [], [], {}


def _pass_the_dice(play: Play) -> None:
    state = play.state
    later = [s for s in state.order[state.order.index(state.turn) + 1 :] if s in state.solvent]
    if later:
        begin_turn(play, later[0])
    elif state.round < state.options.last_round:
        state.round += 1
        begin_turn(play, state.solvent[0])
    else:
        _finish(state)


def run(play: Play) -> None:
    state = play.state
    while not state.winners:
        if len(state.solvent) == 1:
            _finish(state)
        elif not state.agenda:
            _pass_the_dice(play)
        elif chore := _CHORES.get(state.agenda[0].kind):
            chore(play, state.agenda.pop(0))
        else:
            trades.drop_lapsed(play)
            return


def waiting_for(state: State) -> tuple[int, ...]:
    if state.winners:
        return ()
    if state.auction:
        return tuple(auctions.waiting(state.auction))
    asked = (offer.terms.to for offer in trades.awaited(state))
    return tuple(dict.fromkeys((state.agenda[0].seat, *asked)))


def skip(play: Play, seat: int) -> None:
    """Drops whatever was waiting for this seat, after a step of theirs has failed."""
    state = play.state
    for offer in [offer for offer in state.offers if offer.terms.to == seat]:
        trades.drop(play, offer, "lapsed")
    if seat in (auctions.waiting(state.auction) if state.auction else [state.agenda[0].seat]):
        play.tell("skipped", seat=state.turn)
        state.agenda, state.auction = [], None
    run(play)
