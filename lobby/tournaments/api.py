"""/api/v1/tournaments/"""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any, Literal

from drf_spectacular.utils import OpenApiParameter
from msgspec import Meta, Struct
from msgspec.structs import astuple, replace
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import BearerAuthentication, Endpoint
from accounts.api.openapi import documented
from accounts.membership import meeting
from games.api.rooms import LIST_PARAMETERS, NewestFirst
from games.presenting.translator import Translator
from lobby.matchmaking.challenges import RowId
from lobby.tournaments import finding
from lobby.tournaments.commands import entering, results, running, setting_up
from lobby.tournaments.commands.changing import check_organiser, wait_for_director
from lobby.tournaments.presenting import states
from lobby.tournaments.presenting.shapes import Summary, TournamentState

MAX_RULINGS_LISTED = 500


class TournamentPage(Struct):
    results: list[Summary]
    next: str | None


class RulingState(Struct):
    kind: str
    by: str | None
    pairing: int | None
    entry: int | None
    before: list[float] | None
    after: list[float] | None
    at: datetime


class Nothing(Struct, forbid_unknown_fields=True):
    pass


class NextRound(Nothing):
    round: Annotated[int, Meta(ge=1, le=1000)] | None = None


class AnyBoard(Nothing):
    pairing: RowId | None = None


class Award(Nothing):
    pairing: RowId
    points: Annotated[list[float], Meta(min_length=2, max_length=2)]
    forfeit: bool = False


class Replay(Nothing):
    pairing: RowId
    attempt: int | None = None


class ExtraTime(Nothing, kw_only=True):
    pairing: RowId
    side: Literal[0, 1] | None = None
    seconds: Annotated[int, Meta(ge=1, le=3600)]
    id: Annotated[str, Meta(min_length=1, max_length=64)]


class OnePlayer(Nothing):
    entry: RowId


class NewName(OnePlayer):
    name: str


class OneUser(Nothing):
    user: RowId


class TournamentEndpoint(Endpoint):
    def state(self, tournament_id: str, status: int = 200) -> Response:
        state = states.state_of(finding.find(tournament_id), self.caller_id)
        if wanted := self.request.query_params.get("round"):
            state = replace(state, pairings=[p for p in state.pairings if str(p.round) == wanted])
        return Response(Translator().data(state), status)


class Tournaments(TournamentEndpoint):
    @documented("list_tournaments", TournamentPage, parameters=LIST_PARAMETERS)
    def get(self, request: Request) -> Response:
        """Public tournaments, or a club's, newest first."""
        club_id = meeting.circle_of(self.caller_id).place(request.query_params.get("club"))
        pages = NewestFirst()
        page = pages.page_of(finding.public(club_id), request)
        return Response(
            Translator().data(TournamentPage(states.summaries(page), pages.get_next_link()))
        )

    @documented("create_tournament", TournamentState, body=setting_up.Terms, status=201)
    def post(self, request: Request) -> Response:
        """The caller organises it, and is not entered. A guest may organise a private one."""
        return self.state(setting_up.create(self.signed_in(), self.body(setting_up.Terms)).pk, 201)


class TournamentDetail(TournamentEndpoint):
    @documented("get_tournament", TournamentState, parameters=[OpenApiParameter("round", int)])
    def get(self, request: Request, tournament_id: str) -> Response:
        """With every pairing, or those of one round."""
        return self.state(tournament_id)

    @documented("change_tournament", TournamentState, body=dict[str, Any])
    def patch(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: change any of the fields that it was made with."""
        setting_up.change(tournament_id, self.signed_in(), self.body(dict[str, Any]))
        wait_for_director(tournament_id)
        return self.state(tournament_id)


class Join(TournamentEndpoint):
    @documented("join_tournament", TournamentState, body=Nothing)
    def post(self, request: Request, tournament_id: str) -> Response:
        """Enter, or come back after withdrawing or missing a game."""
        user, _body = self.signed_in(), self.body(Nothing)
        by_token = isinstance(request.successful_authenticator, BearerAuthentication)
        entering.join(tournament_id, user, is_program=by_token)
        return self.state(tournament_id)


class Withdraw(TournamentEndpoint):
    @documented("withdraw_from_tournament", TournamentState, body=Nothing)
    def post(self, request: Request, tournament_id: str) -> Response:
        """Be left out of later pairings. A game that has begun goes on."""
        user, _body = self.signed_in(), self.body(Nothing)
        entering.withdraw(tournament_id, user)
        return self.state(tournament_id)


class Rulings(TournamentEndpoint):
    @documented("list_rulings", list[RulingState])
    def get(self, request: Request, tournament_id: str) -> Response:
        """What organisers have done to results and players, newest first."""
        rulings = finding.find(tournament_id).rulings.order_by("-pk")[:MAX_RULINGS_LISTED]
        columns = ("kind", "by__username", "pairing", "entry", "before", "after", "at")
        return self.reply([RulingState(*row) for row in rulings.values_list(*columns)])


def _for_organisers(
    name: str, command: Callable[..., None], body: type[Struct], description: str
) -> type[Endpoint]:
    """A route that passes its body's fields to a command, in order."""

    def post(self: TournamentEndpoint, request: Request, tournament_id: str) -> Response:
        user = self.signed_in()
        check_organiser(finding.find(tournament_id), user)
        command(tournament_id, user, *astuple(self.body(body)))
        wait_for_director(tournament_id)
        return self.state(tournament_id)

    post.__doc__ = f"For an organiser: {description}"
    handler = documented(f"tournament_{name}", TournamentState, body=body)(post)
    return type(name, (TournamentEndpoint,), {"post": handler})


#: By the last part of their address.
ORGANISERS_ROUTES = {
    name: _for_organisers(name, command, body, description)
    for name, command, body, description in (
        ("start", running.start, Nothing, "start, and pair the first round."),
        ("next", running.next_round, NextRound, "pair the next round."),
        ("hold", running.hold, Nothing, "take back a request for the next round."),
        ("pause", running.pause, AnyBoard, "pause one board, or the whole tournament."),
        ("resume", running.resume, AnyBoard, "resume one board, or the whole tournament."),
        ("time", running.add_time, ExtraTime, "add time to one clock on a board, or to both."),
        ("feature", running.feature, AnyBoard, "choose the projector's large board."),
        ("finish", running.finish, Nothing, "finish now. Games still running do not count."),
        ("results", results.award, Award, "award or correct a result."),
        ("replay", results.replay, Replay, "annul a pairing's games, and have it played again."),
        ("rename", entering.rename, NewName, "give a player a name for this tournament."),
        ("remove", entering.remove, OnePlayer, "remove a player."),
        ("restore", entering.restore, OnePlayer, "bring back a player who was absent or removed."),
        ("add_organiser", running.add_organiser, OneUser, "name a co-organiser."),
        ("remove_organiser", running.remove_organiser, OneUser, "drop a co-organiser."),
    )
}
