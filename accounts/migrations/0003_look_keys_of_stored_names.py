"""Stored names stay, even those that look alike, and new names are compared with them all."""

from django.db import migrations

from accounts import lookalikes

BATCH = 500


def fill_keys(apps, schema_editor):
    users, last = apps.get_model("accounts", "User").objects.only("username").order_by("pk"), 0
    while batch := list(users.filter(pk__gt=last)[:BATCH]):
        for user in batch:
            user.look_key, user.caseless_look_key = lookalikes.keys_of(user.username)
        users.bulk_update(batch, ["look_key", "caseless_look_key"])
        last = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_lookalike_names_and_outbox")]

    operations = [migrations.RunPython(fill_keys, migrations.RunPython.noop)]
