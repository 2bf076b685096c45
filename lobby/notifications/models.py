from django.conf import settings
from django.db import models

from lobby.notifications.kinds import Kind

USER = settings.AUTH_USER_MODEL


class Notification(models.Model):
    user = models.ForeignKey(USER, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    #: Makes it safe to repeat, and lets its source withdraw it.
    key = models.CharField(max_length=100)
    #: Untranslated: see `wording`.
    text = models.JSONField()
    url = models.CharField(max_length=200)
    #: The person whom it is about.
    sender = models.ForeignKey(USER, models.CASCADE, null=True, related_name="+")
    seen = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "user"], name="notification_once")]

    def __str__(self) -> str:
        return f"Notification {self.pk}"


class OptIn(models.Model):
    """The kinds that a user wants sent to them. With no row, nothing is sent."""

    user = models.OneToOneField(USER, models.CASCADE, primary_key=True, related_name="+")
    push = models.JSONField(default=list)
    mail = models.JSONField(default=list)
    #: That of the page on which they opted in, unless they have chosen one.
    language = models.CharField(max_length=10, default=settings.LANGUAGE_CODE)
    #: The id of the newest notification that has been mailed.
    mailed_up_to = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Opt-in of user {self.user_id}"

    @property
    def reading_language(self) -> str:
        return str(self.user.preferences.get("language") or self.language)


class Device(models.Model):
    """One browser's push subscription."""

    user = models.ForeignKey(USER, models.CASCADE, related_name="+")
    endpoint = models.CharField(max_length=2000, unique=True)
    #: The browser's keys, with which a message is encrypted.
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    expires_at = models.DateTimeField(null=True)
    #: The id of the newest notification that its push service has taken.
    pushed_up_to = models.BigIntegerField(default=0)
    #: Site time before which its push service has asked not to be called.
    rests_until = models.BigIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Device {self.pk}"


class PushKeys(models.Model):
    """The one pair that signs this site's pushes. Here, every process and every backup has it."""

    private = models.TextField()
    public = models.TextField()

    class Meta:
        verbose_name_plural = "push keys"

    def __str__(self) -> str:
        return "Push keys"
