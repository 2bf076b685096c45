from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lobby", "0004_background_searches")]

    operations = [migrations.RenameField("chatmessage", "aside_from", "hidden_during")]
