"""Staff can read everything that a spectator can. They change a match only through the referee."""

from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import names
from accounts.refusals import Refusal
from games.models import Match, Move, Player, Room, Seat
from games.presenting.matches import action_as_seen
from games.presenting.translator import Translator, absent_names
from games.referee import commands
from games.referee.judging.snapshot import VOID_REASONS
from games.rules.codec import read_state
from games.rules.registry import all_games


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Records(ReadOnly, admin.ModelAdmin):
    """Searches by a whole id, or by a player's name, since both have an index."""

    id_fields: tuple[str, ...]
    name_field: str
    search_fields = ("id",)
    search_help_text = gettext_lazy("A room's id, a match's id, or a player's whole name.")
    show_full_result_count = False

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        term = search_term.strip()
        if not term:
            return queryset, False
        played = self.model.objects.filter(**{self.name_field: names.key_of(term)})
        by_id = Q(*((field, term) for field in self.id_fields), _connector=Q.OR)
        return queryset.filter(by_id | Q(pk__in=played.values("pk"))), False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and so answer questions about a hidden fleet."""
        offered = {each[0] if isinstance(each, tuple) else each for each in self.list_filter}
        return lookup.partition("__")[0] in offered

    def has_abort_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_match")

    def referee(self, request: HttpRequest, command: Any, rows: QuerySet[Any]) -> None:
        """`rows` are rooms or matches."""
        for row in rows:
            ids = (row.id, row.match_id) if isinstance(row, Room) else (row.room_id, row.id)
            try:
                async_to_sync(command)(*ids)
            except Refusal as refusal:
                messages.warning(request, f"{row}: {refusal.message}")
            else:
                self.log_change(request, row, f"Referee: {command.__name__}.")
                messages.success(request, _("Done for {name}.").format(name=row))


def _names(match: Match) -> dict[int, str]:
    return Translator().names_of(match.room.game, match.players.all())


def _title(game_id: str) -> str:
    game = all_games().get(game_id)
    return Translator().say(game.name) if game else game_id


def _as_code(value: Any) -> str:
    return format_html("<code>{}</code>", Translator().json(value)) if value else ""


class Seats(ReadOnly, admin.TabularInline):
    model = Seat
    fields = ("number", "user", "bot", "score")


class Players(ReadOnly, admin.TabularInline):
    model = Player
    fields = ("seat", "user", "bot", "rating", "rating_change", "rating_refund", "aided")


@admin.register(Room)
class RoomAdmin(Records):
    id_fields = ("id", "match")
    name_field = "seats__user__name_key"
    list_display = ("id", "title", "players", "status", "private", "rated", "created_at")
    list_filter = ("status", "private")
    ordering = ("-created_at",)
    fields = ("id", "title", "settings", "private", "rated", "status", "match", "seq")
    inlines = (Seats,)
    actions = ("abort",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        return super().get_queryset(request).prefetch_related("seats__user")

    @admin.display(description=gettext_lazy("game"))
    def title(self, room: Room) -> str:
        return _title(room.game)

    @admin.display(description=gettext_lazy("options"))
    def settings(self, room: Room) -> str:
        return _as_code({"options": room.options, "clock": room.clock})

    @admin.display(description=gettext_lazy("players"))
    def players(self, room: Room) -> str:
        seats, say = room.seats.all(), Translator().say
        bots = absent_names(
            room.game, {seat.number: seat.bot for seat in seats if seat.bot and not seat.user}
        )
        return ", ".join(
            seat.user.username if seat.user else say(bots[seat.number]) if seat.bot else "–"
            for seat in seats
        )

    @admin.action(description=gettext_lazy("Abort now"), permissions=["abort"])
    def abort(self, request: HttpRequest, rooms: QuerySet[Room]) -> None:
        self.referee(request, commands.abort, rooms)


@admin.register(Match)
class MatchAdmin(Records):
    id_fields = ("id", "room")
    name_field = "players__user__name_key"
    list_display = ("id", "game", "seated", "winner", "rated", "ending", "started_at", "receipt")
    list_filter = (("ended_at", admin.EmptyFieldListFilter), "faulted")
    ordering = ("-started_at",)
    fields = (
        "id",
        "room",
        "winner",
        "ending",
        "voided_result",
        "rated",
        "faulted",
        "started_at",
        "ended_at",
        "view",
        "log",
        "receipt",
    )
    inlines = (Players,)
    actions = ("abort", "void")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        matches = super().get_queryset(request)
        return matches.select_related("room").prefetch_related("players__user")

    def get_fields(self, request: HttpRequest, obj: Match | None = None) -> Any:
        sees_moves = request.user.has_perm("games.view_move")
        return [field for field in super().get_fields(request, obj) if sees_moves or field != "log"]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *more: Any, **options: Any
    ) -> Any:
        """Offers on a match's own page the one action of the list that fits it."""
        match = context["original"]
        if self.has_abort_permission(request) and match.reason not in VOID_REASONS:
            context["fitting_action"] = "abort" if match.winners is None else "void"
        return super().render_change_form(request, context, *more, **options)

    @admin.display(description=gettext_lazy("game"))
    def game(self, match: Match) -> str:
        return _title(match.room.game)

    @admin.display(description=gettext_lazy("reason"))
    def ending(self, match: Match) -> str:
        return format_html("<code>{}</code>", match.reason)

    @admin.display(description=gettext_lazy("players"))
    def seated(self, match: Match) -> str:
        return ", ".join(_names(match).values())

    @admin.display(description=gettext_lazy("Winner"))
    def winner(self, match: Match) -> str:
        if match.winners is None:
            return _("Playing")
        if match.reason in VOID_REASONS:
            return _("No result")
        names = _names(match)
        return ", ".join(names[seat] for seat in match.winners) or _("It is a draw")

    @admin.display(description=gettext_lazy("as a spectator sees it"))
    def view(self, match: Match) -> str:
        game = all_games().get(match.room.game)
        return _as_code(game.view(read_state(game, match.state), None)) if game else ""

    @admin.display(description=gettext_lazy("moves"))
    def log(self, match: Match) -> str:
        url = reverse("admin:games_move_changelist")
        return format_html('<a href="{}?q={}">{}</a>', url, match.id, match.moves.count())

    @admin.action(description=gettext_lazy("Abort now"), permissions=["abort"])
    def abort(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        self.referee(request, commands.abort, matches)

    @admin.action(description=gettext_lazy("Void the result"), permissions=["abort"])
    def void(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        self.referee(request, commands.void, matches)

    @admin.display(description=gettext_lazy("Receipt"))
    def receipt(self, match: Match) -> str:
        return format_html('<a href="{}">{}</a>', reverse("receipt", args=[match.id]), _("Receipt"))


@admin.register(Move)
class MoveAdmin(Records):
    id_fields = ("room", "match")
    name_field = "match__players__user__name_key"
    list_display = ("__str__", "match", "kind", "seat", "played", "at")
    list_select_related = ("match__room",)
    ordering = ("-id",)
    fields = ("room", "match", "seq", "kind", "seat", "played", "clocks", "lag_credit", "at")

    @admin.display(description=gettext_lazy("action"))
    def played(self, move: Move) -> str:
        game = move.match and all_games().get(move.match.room.game)
        if move.match is None or not game:
            return ""
        return _as_code(action_as_seen(move.match, read_state(game, move.match.state), move, None))
