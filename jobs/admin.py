"""Staff can see what waits or fails, have it tried again, or delete it."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from jobs.models import Job


@admin.register(Job)
class JobAdmin(admin.ModelAdmin):
    list_display = ("task", "key", "failures", "last_error", "given_up_at")
    fields = readonly_fields = (*list_display, "arguments")
    list_filter = ("task", ("error", admin.EmptyFieldListFilter))
    ordering = ("-failures", "pk")
    actions = ("retry",)
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description=Job._meta.get_field("error").verbose_name, ordering="error")
    def last_error(self, job: Job) -> str:
        """As the program raised it, which is in English."""
        return format_html('<code lang="en">{}</code>', job.error)

    @admin.action(description=_("Try the failed jobs again now"), permissions=["change"])
    def retry(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        failed = jobs.filter(failures__gt=0, claimed_by="")
        count = failed.update(due_at=0, failures=0, given_up_at=None)
        self.message_user(request, _("Jobs that will be tried again: %d") % count)
