"""Setting the table."""

from typing import get_args

from games.rules import Chance, Setup, Step
from games.rules.three_rings.model import Piles, Player, RingsOptions, State, Token
from games.rules.three_rings.money import building, stocks
from games.rules.three_rings.money.estate import PARS
from games.rules.three_rings.play import Play
from games.rules.three_rings.turn import lucky, turns, vouchers
from games.rules.three_rings.world.board import DEEDS, SQUARES, START

STARTING_CASH = 3200
TOKENS: tuple[Token, ...] = get_args(Token)


def hand_size(players: int) -> int:
    return 48 // (players + 2)


def _deal(play: Play) -> dict[int, int]:
    """Returns what each seat is owed so that all begin equally rich."""
    state, pile, values = play.state, list(DEEDS), {}
    for seat in state.order:
        hand = sorted(play.draw(pile) for _ in range(hand_size(len(state.order))))
        for deed in hand:
            state.owners[deed] = seat
        values[seat] = sum(SQUARES[deed].price for deed in hand)
        play.tell("dealt", seat=seat, deeds=hand)
    return {seat: max(values.values()) - value for seat, value in values.items()}


def start(options: RingsOptions, setup: Setup, chance: Chance) -> Step[State]:
    empty = State(
        options,
        order=list(setup.players),
        players=[Player(TOKENS[s], START, out=s in setup.vacant) for s in range(setup.seats)],
        owners=[None] * len(SQUARES),
        levels=[0] * len(SQUARES),
        supply=building.SUPPLY,
        unsold_shares=[stocks.SHARES_PER_COMPANY] * len(PARS),
        turn=setup.players[0],
        piles=Piles(
            vouchers=[kind for kind, count in vouchers.PILE.items() for _ in range(count)],
            lucky=list(lucky.PILE),
        ),
    )
    play = Play(empty, chance)
    state, owed = play.state, _deal(play) if options.length == "short" else {}
    for seat in state.order:
        play.transfer("bank", seat, STARTING_CASH + owed.get(seat, 0), "opening")
        state.players[seat].vouchers.append(play.draw(state.piles.vouchers))
        state.players[seat].lucky.append(play.draw(state.piles.lucky))
    turns.begin_turn(play, state.turn)
    turns.run(play)
    return play.step()
