"""Choosing a token."""

from games.rules import Illegal, Text
from games.rules.three_rings.model import State, Token
from games.rules.three_rings.opening import TOKENS
from games.rules.three_rings.play import Play


def following(state: State, seat: int) -> Token | None:
    """The next token that nobody has, so that one menu entry leads to each in turn."""
    index, taken = TOKENS.index(state.players[seat].token), _taken(state)
    return next((t for t in TOKENS[index:] + TOKENS[:index] if t not in taken), None)


def _taken(state: State) -> set[Token]:
    return {state.players[seat].token for seat in state.order}


def pick(play: Play, seat: int, token: Token) -> None:
    if token in _taken(play.state):
        raise Illegal(Text("That token is taken."))
    play.count_errand(seat)
    play.state.players[seat].token = token
    play.tell("token", seat=seat, token=token)
