from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0007_correspondence")]

    operations = [
        migrations.AddField(
            model_name="room",
            name="pool",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="The game's rating pool.",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="pool",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
        migrations.AddField(
            model_name="match",
            name="short",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="rating_refund",
            field=models.IntegerField(db_default=0, default=0, verbose_name="rating refund"),
        ),
        migrations.AddField(
            model_name="rating", name="last_rated_at", field=models.DateTimeField(null=True)
        ),
        migrations.AlterField(
            model_name="rating", name="game", field=models.CharField(max_length=61)
        ),
    ]
