"""Superusers alone add components, since the server will call whatever address they give."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.components.forms import RemoteComponentForm
from games.components.models import RemoteComponent
from games.components.protocol import ComponentFault
from games.rules import Chance, Context, Illegal, Setup


@admin.register(RemoteComponent)
class RemoteComponentAdmin(admin.ModelAdmin):
    form = RemoteComponentForm
    list_display = ("game_id", "url", "has_page", "enabled")
    ordering = ("game_id",)
    actions = ("test_it",)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission

    @admin.display(description="page.html", boolean=True)
    def has_page(self, row: RemoteComponent) -> bool:
        return bool(row.page)

    @admin.action(description=gettext_lazy("Test it"), permissions=["change"])
    def test_it(self, request: HttpRequest, rows: QuerySet[RemoteComponent]) -> None:
        """Starts a match at a full table and throws it away. Only the author knows a safe move."""
        for row in rows:
            try:
                game = row.as_game()
                game.start(game.options_type(), Setup(game.max_seats), Context(0, Chance()))
            except (ComponentFault, Illegal, ValueError) as error:
                reason = error.reason.render(_) if isinstance(error, Illegal) else error
                failed = _("{name} failed the test: {reason}")
                messages.error(request, failed.format(name=row, reason=reason))
            else:
                passed = _("{name} accepted its settings and started a game.")
                messages.success(request, passed.format(name=row))
