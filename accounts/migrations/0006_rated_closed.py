from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_time_zone")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="rated_closed",
            field=models.BooleanField(
                db_default=False, default=False, editable=False, verbose_name="marked as a cheat"
            ),
        ),
    ]
