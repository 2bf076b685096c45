import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.CharField(max_length=13, primary_key=True, serialize=False)),
                ('first', models.SmallIntegerField()),
                ('format_version', models.SmallIntegerField()),
                ('state', models.TextField()),
                ('progress', models.TextField(help_text='Clocks, offers and what each seat must have seen.')),
                ('rated', models.BooleanField(default=False, verbose_name='rated')),
                ('faulted', models.BooleanField(default=False, help_text='Its rules or a bot failed.', verbose_name='faulted')),
                ('winners', models.JSONField(null=True, verbose_name='winning seats')),
                ('reason', models.TextField(blank=True)),
                ('voided_result', models.JSONField(help_text='The result before staff voided it.', null=True, verbose_name='voided result')),
                ('started_at', models.DateTimeField(db_index=True, verbose_name='started')),
                ('ended_at', models.DateTimeField(null=True, verbose_name='ended')),
            ],
            options={
                'verbose_name': 'match',
                'verbose_name_plural': 'matches',
            },
        ),
        migrations.CreateModel(
            name='Process',
            fields=[
                ('id', models.CharField(max_length=13, primary_key=True, serialize=False)),
                ('seen_at', models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name='Pulse',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('alive_at', models.BigIntegerField(help_text='Wall clock, in milliseconds.')),
                ('downtime', models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='ConnectionEvent',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat', models.SmallIntegerField()),
                ('kind', models.CharField(choices=[('connected', 'Connected'), ('left', 'Left'), ('server_lost', 'Server Lost')], max_length=12)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='connection_events', to='games.match')),
            ],
        ),
        migrations.CreateModel(
            name='Room',
            fields=[
                ('id', models.CharField(max_length=13, primary_key=True, serialize=False)),
                ('game', models.CharField(max_length=40)),
                ('options', models.JSONField()),
                ('clock', models.JSONField(null=True)),
                ('private', models.BooleanField(verbose_name='private')),
                ('rated', models.BooleanField(verbose_name='rated')),
                ('first', models.SmallIntegerField(help_text='The seat that opens the first match.')),
                ('host', models.SmallIntegerField(default=0, help_text='A seat.')),
                ('barred', models.JSONField(default=list, help_text='The users whom a host removed.')),
                ('status', models.CharField(choices=[('waiting', 'Waiting'), ('playing', 'Playing'), ('finished', 'Finished')], max_length=8, verbose_name='status')),
                ('seq', models.IntegerField(default=0, verbose_name='changes')),
                ('revision', models.IntegerField(default=0, help_text='Counts the changes that do not raise seq.')),
                ('changed_at', models.BigIntegerField()),
                ('wake_at', models.BigIntegerField(help_text='When the referee must next look.', null=True)),
                ('away_window', models.IntegerField(help_text='Set while absence can forfeit.', null=True)),
                ('created_at', models.DateTimeField(auto_now_add=True, verbose_name='created')),
                ('match', models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='games.match', verbose_name='match')),
            ],
            options={
                'verbose_name': 'room',
                'verbose_name_plural': 'rooms',
            },
        ),
        migrations.CreateModel(
            name='Presence',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('process', models.CharField(blank=True, max_length=13)),
                ('left_at', models.BigIntegerField(null=True)),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='presences', to='games.room')),
            ],
        ),
        migrations.CreateModel(
            name='Move',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seq', models.IntegerField(verbose_name='number')),
                ('ply', models.IntegerField(help_text='How many plays and wakes stand after this change.')),
                ('kind', models.CharField(choices=[('seating', 'Change of seats'), ('start', 'Start of the game'), ('play', "A player's move"), ('wake', "The game's own step"), ('offer', 'Offer or answer'), ('takeback', 'Takeback'), ('end', 'End of the game')], max_length=8, verbose_name='kind')),
                ('seat', models.SmallIntegerField(null=True, verbose_name='seat')),
                ('action', models.TextField()),
                ('action_key', models.CharField(blank=True, help_text="Hash of the client's id.", max_length=32)),
                ('events', models.TextField()),
                ('patch', models.TextField(help_text='The change of state, as JSON Patch.')),
                ('rolls', models.TextField()),
                ('clocks', models.TextField(help_text="Each seat's milliseconds after this change.", verbose_name='clocks')),
                ('lag_credit', models.IntegerField(default=0, verbose_name='Lag credit (ms)')),
                ('at', models.DateTimeField(verbose_name='time')),
                ('match', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='moves', to='games.match', verbose_name='match')),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='games.room', verbose_name='room')),
            ],
            options={
                'verbose_name': 'move',
                'verbose_name_plural': 'moves',
            },
        ),
        migrations.AddField(
            model_name='match',
            name='room',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='matches', to='games.room', verbose_name='room'),
        ),
        migrations.CreateModel(
            name='Audience',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('count', models.IntegerField()),
                ('process', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='games.process')),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='games.room')),
            ],
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.SmallIntegerField(verbose_name='seat')),
                ('bot', models.TextField(blank=True, verbose_name='bot')),
                ('score', models.FloatField(default=0, help_text='1 for each win here, and ½ for each draw.', verbose_name='score')),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='games.room')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL, verbose_name='user')),
            ],
            options={
                'verbose_name': 'seat',
                'verbose_name_plural': 'seats',
            },
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat', models.SmallIntegerField(verbose_name='seat')),
                ('bot', models.TextField(blank=True, verbose_name='bot')),
                ('points', models.FloatField(help_text='1, ½ or 0, if the match counts.', null=True)),
                ('rating', models.IntegerField(help_text='Before the match, if it was rated.', null=True, verbose_name='rating')),
                ('rating_change', models.IntegerField(null=True, verbose_name='rating change')),
                ('match', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='players', to='games.match')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL, verbose_name='user')),
            ],
            options={
                'verbose_name': 'player',
                'verbose_name_plural': 'players',
                'constraints': [models.UniqueConstraint(fields=('match', 'seat'), name='player_once')],
            },
        ),
        migrations.CreateModel(
            name='Rating',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game', models.CharField(max_length=40)),
                ('value', models.IntegerField(default=1000)),
                ('rated_matches', models.IntegerField(default=0)),
                ('wins', models.IntegerField(default=0)),
                ('draws', models.IntegerField(default=0)),
                ('losses', models.IntegerField(default=0)),
                ('user', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'indexes': [models.Index(condition=models.Q(('rated_matches__gt', 0)), fields=['game', '-value'], name='rating_ladder')],
                'constraints': [models.UniqueConstraint(fields=('user', 'game'), name='rating_once')],
            },
        ),
        migrations.AddIndex(
            model_name='room',
            index=models.Index(condition=models.Q(('wake_at__isnull', False)), fields=['wake_at'], name='room_due'),
        ),
        migrations.AddIndex(
            model_name='room',
            index=models.Index(condition=models.Q(('away_window__isnull', False)), fields=['away_window'], name='room_timed'),
        ),
        migrations.AddIndex(
            model_name='room',
            index=models.Index(fields=['status', 'private', 'created_at'], name='room_listed'),
        ),
        migrations.AddIndex(
            model_name='room',
            index=models.Index(fields=['created_at'], name='room_newest'),
        ),
        migrations.AddIndex(
            model_name='presence',
            index=models.Index(condition=models.Q(('left_at', None)), fields=['process'], name='presence_open'),
        ),
        migrations.AddConstraint(
            model_name='presence',
            constraint=models.UniqueConstraint(fields=('room', 'user', 'process'), name='presence_once'),
        ),
        migrations.AddIndex(
            model_name='move',
            index=models.Index(fields=['match', 'seq'], name='move_history'),
        ),
        migrations.AddConstraint(
            model_name='move',
            constraint=models.UniqueConstraint(fields=('room', 'seq'), name='move_order'),
        ),
        migrations.AddConstraint(
            model_name='move',
            constraint=models.UniqueConstraint(condition=models.Q(('action_key', ''), _negated=True), fields=('room', 'seat', 'action_key'), name='move_once'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('ended_at', None), ('winners__isnull', True)), models.Q(('ended_at__isnull', False), ('winners__isnull', False)), _connector='OR'), name='match_ends_with_result'),
        ),
        migrations.AddConstraint(
            model_name='audience',
            constraint=models.UniqueConstraint(fields=('room', 'process'), name='audience_once'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('room', 'number'), name='seat_once'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('room', 'user'), name='seat_one_each'),
        ),
    ]
