import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('account', '0009_emailaddress_unique_primary_email'),
        ('accounts', '0001_initial'),
        ('auth', '0012_alter_user_first_name_max_length'),
    ]

    operations = [
        migrations.CreateModel(
            name='QueuedMail',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('confirmation', 'Confirmation'), ('password_reset', 'Password Reset')], max_length=20)),
                ('language', models.CharField(max_length=10)),
                ('queued_at', models.DateTimeField()),
                ('due_at', models.DateTimeField(db_index=True)),
                ('failures', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.AddField(
            model_name='user',
            name='caseless_look_key',
            field=models.TextField(db_index=True, default='', editable=False),
        ),
        migrations.AddField(
            model_name='user',
            name='look_is_unique',
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name='user',
            name='look_key',
            field=models.TextField(db_index=True, default='', editable=False),
        ),
        migrations.AddConstraint(
            model_name='user',
            constraint=models.UniqueConstraint(condition=models.Q(('look_is_unique', True)), fields=('look_key',), name='user_look_key_once'),
        ),
        migrations.AddConstraint(
            model_name='user',
            constraint=models.UniqueConstraint(condition=models.Q(('look_is_unique', True)), fields=('caseless_look_key',), name='user_caseless_look_key_once'),
        ),
        migrations.AddField(
            model_name='queuedmail',
            name='address',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='account.emailaddress'),
        ),
        migrations.AddConstraint(
            model_name='queuedmail',
            constraint=models.UniqueConstraint(fields=('address', 'kind'), name='queued_mail_once'),
        ),
    ]
