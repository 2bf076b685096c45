from django.db import migrations, models

CLOCKS = {
    "3+2": {"initial": 180, "increment": 2},
    "5+3": {"initial": 300, "increment": 3},
    "10+5": {"initial": 600, "increment": 5},
    "25+0": {"initial": 1500, "increment": 0},
    "15": {"per_move": 15},
    "30": {"per_move": 30},
    "60": {"per_move": 60},
}


def spell_clocks_out(apps, schema_editor):
    challenges = apps.get_model("lobby", "Challenge").objects.using(schema_editor.connection.alias)
    for name, clock in CLOCKS.items():
        challenges.filter(clock_name=name).update(clock=clock)


class Migration(migrations.Migration):
    dependencies = [("lobby", "0006_what_can_be_said")]

    operations = [
        migrations.RemoveConstraint(model_name="challenge", name="challenge_once"),
        migrations.RenameField(model_name="challenge", old_name="clock", new_name="clock_name"),
        migrations.AddField(
            model_name="challenge", name="clock", field=models.JSONField(null=True)
        ),
        migrations.RunPython(spell_clocks_out, migrations.RunPython.noop),
        migrations.RemoveField(model_name="challenge", name="clock_name"),
        migrations.AddField(
            model_name="challenge", name="by_http", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="challenge", name="correspondence", field=models.BooleanField(default=False)
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.UniqueConstraint(
                fields=("challenger", "friend", "correspondence"), name="challenge_once"
            ),
        ),
    ]
