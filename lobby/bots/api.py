from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.membership import meeting
from accounts.models import User
from lobby.bots import declaring, listing


class Bot(Struct):
    id: int
    name: str
    plays: declaring.Plays


class Offering(Struct, forbid_unknown_fields=True):
    #: If null, it stays as it is.
    plays: declaring.Plays | None = None


def _shown(bot: User) -> Bot:
    return Bot(bot.pk, bot.username, listing.plays_of(bot))


class OnlineBots(Endpoint):
    @documented("list_bots", list[Bot])
    def get(self, request: Request) -> Response:
        """The bot accounts that are online. Anyone can challenge them."""
        meeting.require_entry(self.caller_id, None)
        return self.reply([_shown(bot) for bot in listing.online_bots()])


class Declaration(Endpoint):
    @documented("declare_bot", Bot, body=Offering)
    def post(self, request: Request) -> Response:
        """Make the caller's account a bot, for good. It must never have played.

        A bot may call it again, to say what it plays.
        """
        bot = declaring.declare(self.signed_in().pk, self.body(Offering).plays)
        return self.reply(_shown(bot))
