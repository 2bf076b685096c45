from django.db import models
from django.utils.translation import gettext_lazy as _


class Job(models.Model):
    """One call of a task that has yet to succeed. Its integer times are site time, in ms."""

    task = models.CharField(_("task"), max_length=80)
    #: Null, and not blank, so that jobs without a key never clash.
    key = models.CharField(_("key"), max_length=120, null=True)  # noqa: DJ001
    arguments = models.JSONField(_("arguments"), default=dict)
    #: Of the jobs that are due in a lane, the lowest goes first.
    rank = models.BigIntegerField(default=0)
    #: When any process may claim it. A claim moves this on. Null once the job is given up.
    due_at = models.BigIntegerField(null=True)
    #: The process that is running it.
    claimed_by = models.CharField(max_length=13, blank=True)
    #: When it is due once more, if it was enqueued while it ran.
    again_at = models.BigIntegerField(null=True)
    failures = models.PositiveIntegerField(_("failures"), default=0)
    error = models.TextField(_("last error"), blank=True)
    given_up_at = models.DateTimeField(_("given up"), null=True)

    class Meta:
        verbose_name = _("job")
        verbose_name_plural = _("jobs")
        constraints = [models.UniqueConstraint(fields=["task", "key"], name="job_once")]
        indexes = [models.Index(fields=["task", "due_at"], name="job_due")]

    def __str__(self) -> str:
        return f"{self.task} #{self.pk}"
