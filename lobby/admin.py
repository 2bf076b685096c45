from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin import Sanctions, is_own_matter, link_if_open
from accounts.models import User
from games.models import Match
from lobby.chat import chat_feed, reports
from lobby.fair_play.models import Case
from lobby.models import Announcement, ChatMessage, Report


@admin.register(Report)
class ReportAdmin(Sanctions):
    """A sanction applies to the accused, and closes the report, unless they are staff."""

    list_display = ("accused_label", "reason", "handled", "reporter", "at")
    list_filter = ("handled",)
    list_select_related = ("accused", "reporter")
    ordering = ("handled", "-id")
    readonly_fields = ("at", "accused_then", "reporter", "reason", "match", "case", "conversation")
    fields = (*readonly_fields, "handled")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Report | None = None) -> Any:
        sees_cases = self.admin_site.get_model_admin(Case).has_view_or_change_permission(request)
        return [
            field for field in super().get_fields(request, obj) if sees_cases or field != "case"
        ]

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        """Django gives a field no request, and its links depend on who reads them."""
        report: Any = super().get_object(request, object_id, from_field)
        if report:
            report.link = partial(link_if_open, request)
        return report

    def has_change_permission(self, request: HttpRequest, obj: Report | None = None) -> bool:
        is_own = obj is not None and is_own_matter(obj.accused_id, request)
        return super().has_change_permission(request, obj) and not is_own

    def has_delete_permission(self, request: HttpRequest, obj: Report | None = None) -> bool:
        is_own = obj is not None and is_own_matter(obj.accused_id, request)
        return super().has_delete_permission(request, obj) and not is_own

    def people(self, rows: QuerySet[Any]) -> list[User]:
        accused = list(User.objects.filter(pk__in=rows.values("accused")))
        rows.exclude(accused__is_staff=True).update(handled=True)
        return accused

    def sanction(self, request: HttpRequest, rows: QuerySet[Any], what: str, deed: Any) -> None:
        for name in set(rows.filter(accused=None).values_list("accused_name", flat=True)):
            said = _("The account of {name} is deleted, so the report was only closed.")
            messages.warning(request, said.format(name=name))
        super().sanction(request, rows, what, deed)

    @admin.display(description=_("accused"), ordering="accused_name")
    def accused_label(self, report: Report) -> str:
        then, user = report.accused_name, report.accused
        if user is None:
            return _("{name} (account deleted)").format(name=then)
        name = user.username
        return name if name == then else _("{name} (now {new})").format(name=then, new=name)

    @admin.display(description=_("accused"))
    def accused_then(self, report: Any) -> str:
        said = self.accused_label(report)
        return (
            format_html("{}", report.link(User, report.accused_id, said))
            if report.accused
            else said
        )

    @admin.display(description=_("match"))
    def match(self, report: Any) -> str:
        if report.seat is None:
            return "-"
        match_id = report.seat.match_id
        return format_html(
            '{} · <a href="{}">{}</a> · {}',
            report.link(Match, match_id, match_id),
            *(reverse("replay", args=[match_id]), _("Replay")),
            _("The accused had seat {number}.").format(number=report.seat.seat),
        )

    @admin.display(description=_("fair-play case"))
    def case(self, report: Report) -> str:
        case = Case.objects.filter(user=report.accused_id or 0).first()
        if case is None:
            return "-"
        page = reverse("admin:fair_play_case_change", args=[case.pk])
        return format_html('<a href="{}">{}</a>', page, _("How this player's moves compare"))

    @admin.display(description=_("Chat"))
    def conversation(self, report: Report) -> str:
        lines = [{**line, "at": reports.time_of(line)} for line in report.chat]
        context = {"lines": lines, "accused": report.accused_name}
        return render_to_string("admin/lobby/report/conversation.html", context)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Staff can act where they read the report, without finding it in the list again."""
        actions = self.get_action_choices(request, default_choices=[])
        context["sanctions"] = [action for action in actions if action[0] in Sanctions.actions]
        return super().render_change_form(request, context, *args, **kwargs)


@admin.register(ChatMessage)
class ChatMessageAdmin(Sanctions):
    """A sanction applies to the author."""

    list_display = ("at", "room", "place", "user", "text")
    list_select_related = ("room", "user")
    search_fields = ("text", "user__username")
    ordering = ("-id",)
    readonly_fields = fields = ("at", "room", "place", "user", "text")
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def people(self, rows: QuerySet[Any]) -> list[User]:
        return list(User.objects.filter(pk__in=rows.values("user")))

    def delete_model(self, request: HttpRequest, obj: ChatMessage) -> None:
        self.delete_queryset(request, ChatMessage.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[ChatMessage]) -> None:
        keys = {message.chat for message in queryset}
        queryset.delete()
        transaction.on_commit(lambda: chat_feed.chats_changed.send(keys))


@admin.register(Announcement)
class AnnouncementAdmin(admin.ModelAdmin):
    list_display = ("text", "shown")
    list_editable = ("shown",)
