"""What is running, and who is connected to it."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models.rooms import Room


class Pulse(models.Model):
    """One row: the latest reading of site time, and the latest outage. All in milliseconds."""

    alive_at = models.BigIntegerField(help_text="Wall clock, in milliseconds.")
    #: The length of all outages together.
    downtime = models.BigIntegerField(default=0)
    site_time = models.BigIntegerField(default=0)
    outage_began = models.BigIntegerField(default=0)
    outage_ended = models.BigIntegerField(default=0)
    #: Wall clock. A process that cannot store moves renews it, which stops site time in all.
    cannot_store_at = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Down for {self.downtime} ms in all"


class Process(models.Model):
    """A server process. One that stops reporting is taken for dead, with all its sockets."""

    id = models.CharField(primary_key=True, max_length=13)
    seen_at = models.BigIntegerField()

    def __str__(self) -> str:
        return self.id


class Presence(models.Model):
    """A seated user's sockets to a room through one process. HTTP-only players have no row."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="presences", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    #: No foreign key, since the row outlives its process. Blank if a socket is only expected.
    process = models.CharField(max_length=13, blank=True)
    left_at = models.BigIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "user", "process"], name="presence_once")
        ]
        indexes = [
            models.Index(fields=["process"], condition=Q(left_at=None), name="presence_open")
        ]

    def __str__(self) -> str:
        return f"User {self.user_id} in {self.room_id}"


class Audience(models.Model):
    """How many spectators a process serves in a room."""

    room = models.ForeignKey(Room, models.CASCADE, db_index=False)
    process = models.ForeignKey(Process, models.CASCADE)
    count = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "process"], name="audience_once")]

    def __str__(self) -> str:
        return f"{self.count} watching {self.room_id}"
