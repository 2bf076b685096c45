from django.contrib import admin

from games.five.lessons.models import FinishedLesson
from games.five.study.admin import Deletable


@admin.register(FinishedLesson)
class FinishedLessonAdmin(Deletable):
    list_display = ("lesson", "user", "at")
    search_fields = ("user__username__iexact",)
