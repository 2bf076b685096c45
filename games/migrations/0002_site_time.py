from django.db import migrations, models
from django.db.models import F


def go_on_from_the_last_pulse(apps, schema_editor):
    pulses = apps.get_model("games", "Pulse").objects.using(schema_editor.connection.alias)
    pulses.update(site_time=F("alive_at") - F("downtime"))


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='pulse',
            name='cannot_store_at',
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='pulse',
            name='outage_began',
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='pulse',
            name='outage_ended',
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='pulse',
            name='site_time',
            field=models.BigIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name='move',
            name='kind',
            field=models.CharField(choices=[('seating', 'Change of seats'), ('start', 'Start of the game'), ('play', "A player's move"), ('wake', "The game's own step"), ('offer', 'Offer or answer'), ('takeback', 'Takeback'), ('end', 'End of the game'), ('clock', 'A clock waited after an outage')], max_length=8, verbose_name='kind'),
        ),
        migrations.RunPython(go_on_from_the_last_pulse, migrations.RunPython.noop),
    ]
