from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.speech.modes import Speech


class Club(models.Model):
    class Entry(models.TextChoices):
        OPEN = "open", _("Anyone can join")
        REQUEST = "request", _("By request")
        CODE = "code", _("By code")

    #: Random, and never used again, so that a deleted club's rooms stay closed.
    id = models.CharField(primary_key=True, max_length=13)
    name = models.CharField(_("name"), max_length=60)
    about = models.TextField(_("description"), max_length=1000, blank=True)
    entry = models.CharField(_("who can join"), max_length=7, choices=Entry, default=Entry.REQUEST)
    code = models.CharField(max_length=8, unique=True)
    speech = models.CharField(
        _("what can be said"), max_length=7, choices=Speech, default=Speech.FREE
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.pk}/"


class Member(models.Model):
    class Role(models.TextChoices):
        LEADER = "leader", _("Leader")
        MEMBER = "member", _("Member")
        #: A player who was made for the club's class, and meets nobody outside the club.
        PUPIL = "pupil", _("Pupil")

    # A cascade would let a class's pupils loose on the site.
    club = models.ForeignKey(Club, models.PROTECT, related_name="members", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    role = models.CharField(_("role"), max_length=6, choices=Role, default=Role.MEMBER)
    joined_at = models.DateTimeField(_("joined"), auto_now_add=True)

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [
            models.UniqueConstraint(fields=["club", "user"], name="member_once"),
            models.UniqueConstraint(fields=["user"], condition=Q(role="pupil"), name="pupil_once"),
        ]

    def __str__(self) -> str:
        return f"User {self.user_id} in {self.club_id}"
