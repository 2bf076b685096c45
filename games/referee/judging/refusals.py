"""The refusals that several commands share."""

from django.utils.translation import gettext_lazy as _

from accounts.refusals import Code, Refusal


def no_such_room() -> Refusal:
    return Refusal("not_found", _("There is no such room."))


def not_seated() -> Refusal:
    return Refusal("not_seated", _("You are watching, not playing."))


def not_playing() -> Refusal:
    return Refusal("not_playing", _("No game is being played here now."))


def paused() -> Refusal:
    return Refusal("not_playing", _("The game is paused."))


def not_your_turn() -> Refusal:
    return Refusal("not_your_turn", _("It is not your turn."))


def replaced_by_bot(code: Code = "illegal") -> Refusal:
    return Refusal(code, _("A bot is playing for you. Take your seat back first."))


def player_gone() -> Refusal:
    return Refusal("illegal", _("A player has left for good."))


def out_of_the_game() -> Refusal:
    return Refusal("illegal", _("You are out of this game, and can only watch."))


def saved() -> Refusal:
    return Refusal("not_playing", _("The game is saved, and stays as it is until all resume it."))
