"""A crosstable as FIDE's formats and the gacrux library see it. Whoever opens is White."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from .crosstable import Crosstable, Pairing, Result
from .scoring import scored_games


def single_games(table: Crosstable) -> Iterator[Pairing]:
    """Each game as a pairing with a round to itself, since FIDE knows one game to a round."""
    widths: dict[int, int] = defaultdict(lambda: table.games)
    for pairing in table.pairings:
        widths[pairing.round] = max(widths[pairing.round], len(pairing.results))
    latest: Counter[int] = Counter()
    for pairing in table.pairings:
        if table.system == "arena":
            before = max(latest[number] for number in pairing.players)
        else:
            before = sum(widths[earlier] for earlier in range(1, pairing.round))
        for index, game in enumerate(scored_games(table, pairing)):
            column = before + index + 1
            if index % 2 and pairing.second is not None:
                swapped = Result(game.second, game.first, game.forfeit)
                yield Pairing(column, pairing.second, pairing.first, (swapped,))
            else:
                yield Pairing(column, pairing.first, pairing.second, (game,))
            for number in pairing.players:
                latest[number] = column


def gacrux_tournament(
    table: Crosstable, games: Iterable[Pairing], rounds: int, win: int = 1
) -> dict[str, Any]:
    """The library's input. Each of `games` has one result, in which a win is worth `win`."""
    listed = [_gacrux_game(game, win) for game in games]
    return {
        "tournamentType": table.system,
        "teamTournament": False,
        "numRounds": rounds,
        "currentRound": max((game["round"] for game in listed), default=0),
        "topColor": "w",
        "scoreSystem": {
            "game": {"W": Decimal(win), "D": Decimal(win) / 2, "L": Decimal(0), "Z": Decimal(0)}
        },
        "competitors": [
            # Without "random" the library draws lots, which no tie-break here uses.
            {"cid": entrant.number, "present": entrant.available, "random": entrant.number}
            for entrant in table.entrants
        ],
        "gameList": listed,
    }


def _gacrux_game(game: Pairing, win: int) -> dict[str, Any]:
    (result,) = game.results

    def side(number: int, points: float) -> dict[str, Any]:
        letter = "W" if points == win else "D" if points else "Z" if result.forfeit else "L"
        return {"cid": number, "result": letter, "score": Decimal(points)}

    return {
        "round": game.round,
        "white": side(game.first, result.first),
        "black": None if game.second is None else side(game.second, result.second),
        # The library tells an allotted bye from an absence by calling it played.
        "played": not result.forfeit,
    }
