from django.db import migrations, models


def keep_rules(apps, schema_editor):
    """The searcher's language used to choose the rule."""
    seeks = apps.get_model("lobby", "Seek").objects.filter(game="caro")
    seeks.update(variant="freestyle")
    seeks.filter(language="vi").update(variant="caro")


class Migration(migrations.Migration):
    dependencies = [("lobby", "0007_correspondence_challenges")]

    operations = [
        migrations.RemoveConstraint(model_name="seek", name="seek_once"),
        migrations.AddField(
            model_name="seek",
            name="variant",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
        migrations.AddConstraint(
            model_name="seek",
            constraint=models.UniqueConstraint(
                fields=("user", "game", "clock", "variant"), name="seek_once"
            ),
        ),
        migrations.RunPython(keep_rules, migrations.RunPython.noop),
    ]
