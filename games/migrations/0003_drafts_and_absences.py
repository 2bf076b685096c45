from django.db import migrations, models


def let_slow_games_wait(apps, schema_editor):
    rooms = apps.get_model("games", "Room").objects.using(schema_editor.connection.alias)
    timed = rooms.exclude(away_window=None)
    slow = [room.id for room in timed if room.clock.get("per_move", 0) >= 3600]
    for room_id in slow:
        rooms.filter(id=room_id).update(away_window=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_site_time")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="draft",
            field=models.JSONField(
                help_text="An action in the making, which is private.", null=True
            ),
        ),
        migrations.RunPython(let_slow_games_wait, migrations.RunPython.noop),
    ]
