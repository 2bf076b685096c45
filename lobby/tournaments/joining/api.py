"""Codes, class lists and cards in the API."""

from django.utils.cache import add_never_cache_headers
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.capacity import limits
from accounts.models import User
from lobby.class_lists import cards
from lobby.class_lists.matching import Proposal
from lobby.matchmaking.challenges import RowId
from lobby.tournaments import finding
from lobby.tournaments.api import OneUser, TournamentEndpoint
from lobby.tournaments.commands.changing import check_organiser
from lobby.tournaments.joining import by_code, by_list
from lobby.tournaments.models import Tournament
from lobby.tournaments.presenting.shapes import TournamentState


class PastedList(Struct, forbid_unknown_fields=True):
    text: str


class NewPlayers(Struct, forbid_unknown_fields=True):
    names: list[str] = []
    users: list[RowId] = []


class OneCard(OneUser):
    card: int | None = None


class PlayersName(OneUser):
    name: str


class Code(TournamentEndpoint):
    @documented("find_tournament_by_code", TournamentState)
    def get(self, request: Request, code: str) -> Response:
        """In any case, and with any spaces. Wrong codes are limited."""
        return self.state(by_code.find(request, code).pk)


class OrganisersEndpoint(Endpoint):
    def organised(self, tournament_id: str) -> tuple[Tournament, User]:
        tournament, user = finding.find(tournament_id), self.signed_in()
        check_organiser(tournament, user)
        return tournament, user


class Preview(OrganisersEndpoint):
    @documented("preview_class_list", list[Proposal], body=PastedList)
    def post(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: what each line of a pasted list is taken for. Nothing changes."""
        tournament, user = self.organised(tournament_id)
        return self.reply(by_list.preview(tournament, user, self.body(PastedList).text))


class Players(OrganisersEndpoint):
    @documented("enter_players", by_list.Added, body=NewPlayers)
    def post(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: make and enter a player for each name, and enter earlier ones."""
        tournament, user = self.organised(tournament_id)
        wanted, address = self.body(NewPlayers), limits.address_of(request)
        return self.reply(by_list.enter(tournament, user, address, wanted.names, wanted.users))


class Rename(OrganisersEndpoint):
    @documented("rename_made_player", cards.Card, body=PlayersName)
    def post(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: rename a player whom they made, on the whole site."""
        tournament, user = self.organised(tournament_id)
        wanted = self.body(PlayersName)
        player = by_list.rename(tournament, user, wanted.user, wanted.name)
        return self.reply(cards.card_of(request, player))


class Cards(OrganisersEndpoint):
    @documented("list_cards", list[cards.Card])
    def get(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: the cards of the players whom they made."""
        made = by_list.made_players(*self.organised(tournament_id))
        response = self.reply([cards.card_of(request, player) for player in made])
        add_never_cache_headers(response)
        return response


class ReplaceCard(OrganisersEndpoint):
    @documented("replace_card", cards.Card, body=OneCard)
    def post(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: issue a new card, which ends the old one and its sign-ins."""
        (tournament, user), old = self.organised(tournament_id), self.body(OneCard)
        player = by_list.replace_card(tournament, user, old.user, old.card)
        return self.reply(cards.card_of(request, player))
