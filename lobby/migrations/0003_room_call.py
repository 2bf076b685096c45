from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lobby", "0002_report_evidence")]

    operations = [
        migrations.RenameModel("Summons", "RoomCall"),
        migrations.AlterModelOptions("RoomCall", {}),
        # A stored call ends at once, and would have within a minute.
        migrations.RenameField("RoomCall", "since", "until"),
    ]
