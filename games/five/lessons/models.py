from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class FinishedLesson(models.Model):
    """The first time that someone finished a lesson. The lessons themselves are in `course`."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("user")
    )
    lesson = models.CharField(_("lesson"), max_length=60)
    at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name = _("finished lesson")
        verbose_name_plural = _("finished lessons")
        constraints = (models.UniqueConstraint(fields=("user", "lesson"), name="finished_once"),)

    def __str__(self) -> str:
        return self.lesson
