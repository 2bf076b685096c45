from django.db import migrations


def fill(apps, schema_editor):
    seats = apps.get_model("games", "Seat").objects
    seats.filter(room__status__in=("waiting", "playing")).update(unfinished=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_unfinished_seats")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
