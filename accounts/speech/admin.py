from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from accounts.speech import word_filter
from accounts.speech.models import Word
from site_settings.current import site

LONGEST_TRIAL = 300


@admin.register(Word)
class WordAdmin(admin.ModelAdmin):
    """Its search also tries the text on the filter."""

    list_display = ("text", "verdict")
    list_filter = ("verdict",)
    ordering = ("text",)
    search_fields = ("text",)
    radio_fields = {"verdict": admin.HORIZONTAL}

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        tried = request.GET.get("q", "")[:LONGEST_TRIAL]
        context = {
            "is_on": site().word_filter,
            "tried": tried,
            "found": tried and word_filter.finder()(tried),
            "blocked": word_filter.shipped("blocked"),
            "allowed": word_filter.shipped("allowed"),
        }
        return super().changelist_view(request, context)
