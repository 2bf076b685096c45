from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_fill_rating_pools")]

    operations = [
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("correspondence", True)),
                fields=["changed_at"],
                name="room_correspondence",
            ),
        ),
    ]
