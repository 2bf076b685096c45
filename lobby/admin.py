from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from accounts.admin import Sanctions
from accounts.models import User
from lobby.models import Announcement, ChatMessage, Report


@admin.register(Report)
class ReportAdmin(Sanctions):
    """A sanction applies to the accused, and closes the report, unless they are staff."""

    list_display = ("at", "handled", "accused", "reporter", "reason")
    list_filter = ("handled",)
    list_select_related = ("accused", "reporter")
    ordering = ("handled", "-id")
    readonly_fields = ("at", "accused", "reporter", "reason", "conversation")
    fields = (*readonly_fields, "handled")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def people(self, rows: QuerySet[Any]) -> list[User]:
        accused = list(User.objects.filter(pk__in=rows.values("accused")))
        rows.exclude(accused__is_staff=True).update(handled=True)
        return accused

    @admin.display(description=_("Chat"))
    def conversation(self, report: Report) -> str:
        row = '<tr class="{mark}"><th>{name} <small>{at}</small></th><td>{text}</td></tr>'
        accused = report.accused.username
        lines = ({**line, "mark": "accused" * (line["name"] == accused)} for line in report.chat)
        rows = format_html_join("", row, lines)
        return format_html('<table class="conversation">{}</table>', rows)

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

    list_display = ("at", "room", "user", "text")
    list_select_related = ("room", "user")
    search_fields = ("text", "user__username")
    ordering = ("-id",)
    readonly_fields = fields = ("at", "room", "user", "text")
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def people(self, rows: QuerySet[Any]) -> list[User]:
        return list(User.objects.filter(pk__in=rows.values("user")))


@admin.register(Announcement)
class AnnouncementAdmin(admin.ModelAdmin):
    list_display = ("text", "shown")
    list_editable = ("shown",)
