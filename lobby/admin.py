from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from accounts.admin import Sanctions
from accounts.models import User
from lobby.models import Announcement, ChatMessage, Report


@admin.register(Report)
class ReportAdmin(Sanctions):
    """A sanction applies to the accused, and closes the report."""

    list_display = ("at", "accused", "reporter", "reason", "handled")
    list_filter = ("handled",)
    list_select_related = ("accused", "reporter")
    ordering = ("handled", "-id")
    readonly_fields = ("at", "accused", "reporter", "reason", "conversation")
    fields = (*readonly_fields, "handled")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def people(self, rows: QuerySet[Any]) -> list[User]:
        accused = list(User.objects.filter(pk__in=rows.values("accused")))
        rows.update(handled=True)
        return accused

    @admin.display(description=_("Chat"))
    def conversation(self, report: Report) -> str:
        row = "<tr><td>{at}</td><th>{name}</th><td>{text}</td></tr>"
        return format_html("<table>{}</table>", format_html_join("", row, report.chat))


@admin.register(ChatMessage)
class ChatMessageAdmin(Sanctions):
    """A sanction applies to the author."""

    list_display = ("at", "room_id", "user", "text")
    list_select_related = ("user",)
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
