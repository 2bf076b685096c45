import django.db.models.deletion
import games.models.rooms
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('games', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='ImportedGame',
            fields=[
                ('id', models.CharField(default=games.models.rooms.new_id, max_length=13, primary_key=True, serialize=False)),
                ('size', models.SmallIntegerField(verbose_name='board size')),
                ('rule', models.CharField(max_length=12)),
                ('rule_assumed', models.BooleanField()),
                ('moves', models.TextField(help_text='Points, with spaces between.', verbose_name='moves')),
                ('winner', models.CharField(blank=True, max_length=5)),
                ('black', models.CharField(blank=True, max_length=60, verbose_name='Black')),
                ('white', models.CharField(blank=True, max_length=60, verbose_name='White')),
                ('created_at', models.DateTimeField(verbose_name='created')),
                ('number', models.SmallIntegerField(help_text='Its place in the file that it came in.')),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL, verbose_name='owner')),
            ],
            options={
                'verbose_name': 'imported game',
                'verbose_name_plural': 'imported games',
            },
        ),
        migrations.CreateModel(
            name='Review',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('verdicts', models.JSONField(default=list, help_text='One for each position, in order.')),
                ('done', models.SmallIntegerField(default=0, verbose_name='positions judged')),
                ('claimed_until', models.BigIntegerField(default=0, help_text='While a process works on it.')),
                ('imported', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='study.importedgame', verbose_name='imported game')),
                ('match', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='games.match', verbose_name='match')),
            ],
            options={
                'verbose_name': 'review',
                'verbose_name_plural': 'reviews',
                'constraints': [models.CheckConstraint(condition=models.Q(('match', None), ('imported', None), _connector='XOR'), name='review_of_one_game')],
            },
        ),
    ]
