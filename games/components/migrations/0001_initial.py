from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='RemoteComponent',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game_id', models.SlugField(editable=False, max_length=40, unique=True, verbose_name='id')),
                ('url', models.CharField(help_text='http://127.0.0.1:9090', max_length=200, verbose_name='address')),
                ('config', models.TextField(verbose_name='config.json')),
                ('page', models.TextField(blank=True, editable=False)),
                ('enabled', models.BooleanField(default=True, verbose_name='enabled')),
                ('changed_at', models.DateTimeField(auto_now=True)),
            ],
            options={
                'verbose_name': 'HTTP component',
                'verbose_name_plural': 'HTTP components',
            },
        ),
    ]
