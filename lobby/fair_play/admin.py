"""The staff's page on a player: the evidence, and the decision."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.admin import is_own_matter
from accounts.models import User
from lobby.fair_play import cases, evidence, figures, marking
from lobby.fair_play.models import Case
from lobby.models import Report

REPORTS_SHOWN = 10


@admin.register(Case)
class CaseAdmin(admin.ModelAdmin):
    list_display = ("user", "finding", "reason", "handled", "marked", "opened_at")
    list_filter = ("handled", "reason", "user__rated_closed")
    list_select_related = ("user",)
    ordering = ("handled", F("excess").desc(nulls_last=True))  # type: ignore[assignment]
    search_fields = ("user__username",)
    autocomplete_fields = ("user",)
    actions = ("mark", "unmark")

    def get_fields(self, request: HttpRequest, obj: Case | None = None) -> Any:
        return (*self.get_readonly_fields(request, obj), "handled") if obj else ("user",)

    def get_readonly_fields(self, request: HttpRequest, obj: Case | None = None) -> Any:
        return ("user", "reason", "opened_at", "marked") if obj else ()

    def has_add_permission(self, request: HttpRequest) -> bool:
        """The form finds the player by searching the users."""
        sees_users = self.admin_site.get_model_admin(User).has_view_or_change_permission(request)
        return sees_users and super().has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Case | None = None) -> bool:
        is_own = obj is not None and is_own_matter(obj.user_id, request)
        return super().has_change_permission(request, obj) and not is_own

    def has_sanction_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["accounts.change_user", "fair_play.change_case"])

    def save_model(self, request: HttpRequest, obj: Case, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not obj.handled:
            cases.gather.enqueue(user_id=obj.user_id, key=obj.user_id)

    @admin.display(description=_("finding"), ordering="excess")
    def finding(self, case: Case) -> str:
        if case.excess is None:
            return str(_("Too few games"))
        word = _("Unusual") if case.excess >= figures.UNUSUAL else _("Ordinary")
        return f"{word} ({case.excess:+.1f})"

    @admin.display(description=_("marked as a cheat"), boolean=True)
    def marked(self, case: Case) -> bool:
        return case.user.rated_closed

    @admin.action(description=_("Mark as a cheat, and refund opponents"), permissions=["sanction"])
    def mark(self, request: HttpRequest, rows: QuerySet[Case]) -> None:
        self._decide(request, rows, "Marked as a cheat.", marking.mark)

    @admin.action(description=_("Open rated play again"), permissions=["sanction"])
    def unmark(self, request: HttpRequest, rows: QuerySet[Case]) -> None:
        self._decide(request, rows, "Opened rated play again.", marking.unmark)

    def _decide(
        self, request: HttpRequest, rows: QuerySet[Case], what: str, deed: Callable[[User], None]
    ) -> None:
        for case in rows.select_related("user"):
            if case.user.is_staff and not request.user.is_superuser:
                said = _("{name} is staff, and was left alone.")
                messages.warning(request, said.format(name=case.user))
                continue
            deed(case.user)
            self.log_change(request, case, what)
            messages.success(request, _("Done for {name}.").format(name=case.user))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if case := context["original"]:
            reports = Report.objects.filter(accused=case.user_id).order_by("-pk")
            context |= {
                "evidence": [
                    (found, [(game, evidence.figures_of(game)) for game in found.games])
                    for found in evidence.of_player(case.user_id)
                ],
                "gathering": cases.gather.jobs().filter(key=case.user_id).exists(),
                "reports": reports[:REPORTS_SHOWN]
                if request.user.has_perm("lobby.view_report")
                else (),
                "may_sanction": self.has_sanction_permission(request),
                "refund_days": marking.REFUND_DAYS,
                "unusual": figures.UNUSUAL,
            }
        return super().render_change_form(request, context, *args, **kwargs)
