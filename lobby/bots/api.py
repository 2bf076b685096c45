from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.membership import meeting
from lobby.bots import declaring, listing


class Bot(Struct):
    id: int
    name: str


class OnlineBots(Endpoint):
    @documented("list_bots", list[Bot])
    def get(self, request: Request) -> Response:
        """The bot accounts that are online. Anyone can challenge them."""
        meeting.require_entry(self.caller_id, None)
        return self.reply([Bot(bot.pk, bot.username) for bot in listing.online_bots()])


class Declaration(Endpoint):
    @documented("declare_bot", Bot)
    def post(self, request: Request) -> Response:
        """Make the caller's account a bot, for good. It must never have played."""
        bot = declaring.declare(self.signed_in().pk)
        return self.reply(Bot(bot.pk, bot.username))
