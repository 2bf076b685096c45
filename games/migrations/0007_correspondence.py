import json

from django.db import migrations, models

CORRESPONDENCE_SECONDS = 3600
INVITATION_MS = 14 * 24 * 3600 * 1000


def mark_slow_games(apps, schema_editor):
    rooms = apps.get_model("games", "Room").objects.using(schema_editor.connection.alias)
    slow = rooms.filter(clock__per_move__gte=CORRESPONDENCE_SECONDS)
    slow.update(correspondence=True)
    slow.filter(status="waiting").update(wake_at=models.F("changed_at") + INVITATION_MS)
    for room in slow.filter(status="playing").select_related("match"):
        timers = json.loads(room.match.progress).get("timers", ())
        for number, (left, since, *_) in enumerate(timers):
            if since is not None:
                seat = room.seats.filter(number=number, user__isnull=False, bot="")
                seat.update(turn_seq=room.seq, turn_ends_at=since + left)


class Migration(migrations.Migration):
    dependencies = [("games", "0006_room_club")]

    operations = [
        migrations.AddField(
            model_name="room",
            name="correspondence",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="turn_ends_at",
            field=models.BigIntegerField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="turn_seq",
            field=models.IntegerField(editable=False, null=True),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("correspondence", False)),
                fields=["status", "private", "created_at"],
                name="room_live",
            ),
        ),
        migrations.RunPython(mark_slow_games, migrations.RunPython.noop),
    ]
