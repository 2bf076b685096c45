"""Staff can read and delete. A review that is deleted is made again when it is next opened."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.five.study.models import ImportedGame, Review, Study


class Deletable(admin.ModelAdmin):
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Without the chapters, reviews and rows of the explorer that go with them."""
        listed = [str(each) for each in objs]
        return listed, {self.opts.verbose_name_plural: len(listed)}, set(), []


@admin.register(ImportedGame)
class ImportedGameAdmin(Deletable):
    list_display = ("id", "owner", "black", "white", "size", "created_at")
    fields = (*list_display, "moves")
    search_fields = ("id__exact", "owner__username__iexact", "black", "white")
    ordering = ("-created_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[ImportedGame]:
        return super().get_queryset(request).defer("tree")


@admin.register(Study)
class StudyAdmin(Deletable):
    list_display = ("id", "name", "owner", "audience", "created_at")
    fields = list_display
    search_fields = ("id__exact", "owner__username__iexact", "name")
    ordering = ("-created_at",)


@admin.register(Review)
class ReviewAdmin(Deletable):
    list_display = ("__str__", "done")
    fields = ("match", "imported", "done")
    search_fields = ("match__id__exact", "imported__id__exact")
