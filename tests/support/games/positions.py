"""Five-in-a-row positions written as text."""

from itertools import zip_longest

from games.rules import Chance, Context, Setup
from games.rules.caro import Caro
from games.rules.caro.model import CaroOptions, Pass, Place

CARO = Caro()
CONTEXT = Context(0, Chance())


def do(state, action):
    return CARO.apply(state, CARO.to_act(state)[0], action, CONTEXT).state


def put(state, at):
    return do(state, Pass() if at == "pass" else Place(at))


def after(rule, moves, size=15, opening="free", first=0):
    state = CARO.start(CaroOptions(rule, size, opening), Setup(2, first), CONTEXT).state
    for at in moves.split():
        state = put(state, at)
    return state


def alternating(black, white):
    return " ".join(at for pair in zip_longest(black.split(), white.split()) for at in pair if at)


def position(rule, black, white, size=15):
    return after(rule, alternating(black, white), size)
