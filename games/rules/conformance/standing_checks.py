"""Checking who a game says is out, and how it ranks its players."""

from collections.abc import Sequence, Set
from typing import Any

from games.rules.conformance.complaints import require
from games.rules.contract import AnyGame


def check_standings(
    game: AnyGame, state: Any, players: Sequence[int], out_before: Set[int]
) -> set[int]:
    """Returns the seats that are out."""
    out = {seat for seat in players if game.is_out(state, seat)}
    result, ranking = game.result(state), game.ranking(state)
    require(out_before <= out, "a seat that was out is in the game again")
    if result is None:
        require(len(out) < len(players), "everyone is out, yet the game is not over")
        require(not any(game.may_act(state, seat) for seat in out), "a seat that is out may act")
    else:
        require(out.isdisjoint(result.winners), "a seat that is out has won")
    if ranking:
        ranked = [seat for group in ranking for seat in group]
        require(sorted(ranked) == sorted(players), "the ranking must hold each player once")
        require(all(ranking), "the ranking has an empty group")
        if result and result.winners:
            best = set(ranked[: len(result.winners)])
            require(best == set(result.winners), "the ranking must begin with the winners")
    return out
