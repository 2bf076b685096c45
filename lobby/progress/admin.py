"""Staff see where someone's points came from. Voiding a match takes its points away."""

from django.contrib import admin
from django.http import HttpRequest

from lobby.progress.models import Award


@admin.register(Award)
class AwardAdmin(admin.ModelAdmin):
    fields = list_display = ("user", "date", "kind", "subject", "points")
    list_filter = ("kind",)
    list_select_related = ("user",)
    search_fields = ("=user__username",)
    show_full_result_count = False
    actions = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Award | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Award | None = None) -> bool:
        return False
