from django.db import models
from django.utils.translation import gettext_lazy as _


class Kind(models.TextChoices):
    """Each has a switch for push and one for mail."""

    TURN = "turn", _("Your turn in a correspondence game")
    LOW_TIME = "low_time", _("Your time is running low")
    GAME_OVER = "game_over", _("A correspondence game has ended")
    CHALLENGE = "challenge", _("A challenge or a rematch")
    FRIEND = "friend", _("A friend request")
    TOURNAMENT = "tournament", _("A tournament is about to start")
    RESULT = "result", _("A result or rating is corrected")
    CLUB = "club", _("News from your clubs")
    HOMEWORK = "homework", _("Homework")


#: A block does not stop a game that is under way, so these cross it.
ABOUT_OWN_GAMES = (Kind.TURN, Kind.LOW_TIME, Kind.GAME_OVER)
