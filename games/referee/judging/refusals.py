"""The refusals that several commands share."""

from accounts.refusals import Code, Refusal
from games.referee.judging.progress import Pause
from games.rules import Text


def no_such_room() -> Refusal:
    return Refusal("not_found", Text("There is no such room."))


def not_seated() -> Refusal:
    return Refusal("not_seated", Text("You are watching, not playing."))


def not_playing() -> Refusal:
    return Refusal("not_playing", Text("No game is being played here now."))


def not_admitted() -> Refusal:
    return Refusal("forbidden", Text("Only its players can watch this game until it ends."))


def paused(why: Pause | None) -> Refusal:
    if why == "arbiter":
        return Refusal("not_playing", Text("The arbiter has paused the game."))
    return Refusal("not_playing", Text("The game is paused."))


def stale() -> Refusal:
    return Refusal("stale", Text("The game has moved on. Look again, then play."))


def not_your_turn() -> Refusal:
    return Refusal("not_your_turn", Text("It is not your turn."))


def replaced_by_bot(code: Code = "illegal") -> Refusal:
    return Refusal(code, Text("A bot is playing for you. Take your seat back first."))


def player_gone() -> Refusal:
    return Refusal("illegal", Text("A player has left for good."))


def out_of_the_game() -> Refusal:
    return Refusal("illegal", Text("You are out of this game, and can only watch."))


def saved() -> Refusal:
    return Refusal(
        "not_playing", Text("The game is saved, and stays as it is until all resume it.")
    )


def voided() -> Refusal:
    return Refusal("illegal", Text("Staff have voided this match, so its result stays."))
