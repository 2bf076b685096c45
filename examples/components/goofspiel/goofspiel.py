"""The rules, as Cavoke's three calls. Each takes and returns JSON data."""

import json
import random
from typing import Any

Data = dict[str, Any]
NAMES = ("North", "South")


def validate(request: Data) -> Data:
    if sorted(request["occupied_positions"]) != [0, 1]:
        return {"success": False, "message": "Goofspiel needs two players."}
    if request["settings"].get("cards") not in range(2, 14):
        return {"success": False, "message": "Play with 2 to 13 cards."}
    return {"success": True, "message": ""}


def init_state(request: Data) -> Data:
    cards = list(range(1, request["settings"]["cards"] + 1))
    prizes = random.sample(cards, len(cards))
    hands = [cards, cards]
    return _reply(
        {"prizes": prizes, "hands": hands, "bids": [None, None], "last": None, "scores": [0, 0]}
    )


def apply_move(request: Data) -> Data:
    """A move is a card's number. Anything else leaves the state as it was, which refuses it."""
    game, seat = json.loads(request["global_state"]), request["player_id"]
    card = {str(card): card for card in game["hands"][seat]}.get(request["move"].strip())
    if card and game["bids"][seat] is None:
        game["hands"][seat].remove(card)
        game["bids"][seat] = card
    if all(bids := game["bids"]):
        prize = game["prizes"].pop()
        if bids[0] != bids[1]:
            game["scores"][bids.index(max(bids))] += prize
        game["last"], game["bids"] = bids, [None, None]
    return _reply(game)


def _pair(numbers: list[int]) -> str:
    return ", ".join(f"{name} {number}" for name, number in zip(NAMES, numbers, strict=True))


def _view(game: Data, seat: int | None) -> str:
    lines = [f"Score: {_pair(game['scores'])}"]
    if game["last"]:
        lines.append(f"Last bids: {_pair(game['last'])}")
    if game["prizes"]:
        lines.append(f"Prize: {game['prizes'][-1]}")
        if seat is not None and game["bids"][seat]:
            lines.append(f"Your bid: {game['bids'][seat]}")
        elif seat is not None:
            lines.append(f"Bid one of: {' '.join(map(str, game['hands'][seat]))}")
    return "\n".join(lines)


def _reply(game: Data) -> Data:
    scores, over = game["scores"], not game["prizes"]
    return {
        "is_terminal": over,
        "global_state": json.dumps(game),
        # The third is for spectators: see `spectator_state` in config.json.
        "players_state": [_view(game, 0), _view(game, 1), _view(game, None)],
        "winners": [scores.index(max(scores))] if over and scores[0] != scores[1] else [],
    }
