"""`Club` and `Member` are in `accounts.membership`, where every layer can reach them."""

from django.db import models

from accounts.membership.models import Club
from accounts.models import User


class JoinRequest(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="requests", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="join_request_once")]

    def __str__(self) -> str:
        return f"User {self.user_id} asks to join {self.club_id}"


class Removal(models.Model):
    """Someone whom a leader removed comes back only by request."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="removals", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="removal_once")]

    def __str__(self) -> str:
        return f"User {self.user_id} removed from {self.club_id}"


class Homework(models.Model):
    """Puzzles for the whole class. What each pupil has done is read from their tries."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="homework", db_index=False)
    #: From the form, so that sending it twice sets the homework once.
    key = models.CharField(max_length=13)
    title = models.CharField(max_length=60)
    #: The ids of shipped puzzles, in order.
    puzzles = models.JSONField()
    due_on = models.DateField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "key"], name="homework_once")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.club_id}/homework/{self.pk}/"
