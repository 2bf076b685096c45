from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0005_aided_players'),
    ]

    operations = [
        migrations.AddField(
            model_name='room',
            name='club',
            field=models.CharField(blank=True, db_default='', default='', max_length=13),
        ),
        migrations.AddIndex(
            model_name='room',
            index=models.Index(fields=['club', 'status'], name='room_club'),
        ),
    ]
