import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def copy_names(apps, schema_editor):
    users = apps.get_model(settings.AUTH_USER_MODEL).objects
    name = users.filter(pk=models.OuterRef('accused')).values('username')
    reports = apps.get_model('lobby', 'Report').objects.using(schema_editor.connection.alias)
    reports.update(accused_name=models.Subquery(name))


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0001_initial'),
        ('lobby', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='report',
            name='accused_name',
            field=models.TextField(default=''),
        ),
        migrations.AddField(
            model_name='report',
            name='seat',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='games.player'),
        ),
        migrations.AlterField(
            model_name='report',
            name='accused',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL, verbose_name='accused'),
        ),
        migrations.RunPython(copy_names, migrations.RunPython.noop),
    ]
