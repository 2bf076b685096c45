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
            name='Club',
            fields=[
                ('id', models.CharField(max_length=13, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('about', models.TextField(blank=True, max_length=1000, verbose_name='description')),
                ('entry', models.CharField(choices=[('open', 'Anyone can join'), ('request', 'By request'), ('code', 'By code')], default='request', max_length=7, verbose_name='who can join')),
                ('code', models.CharField(max_length=8, unique=True)),
                ('speech', models.CharField(choices=[('free', 'Free chat'), ('phrases', 'Set phrases and emotes only'), ('nothing', 'No chat')], default='free', max_length=7, verbose_name='what can be said')),
                ('created_at', models.DateTimeField(auto_now_add=True, verbose_name='created')),
            ],
            options={
                'verbose_name': 'club',
                'verbose_name_plural': 'clubs',
            },
        ),
        migrations.CreateModel(
            name='Member',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('leader', 'Leader'), ('member', 'Member'), ('pupil', 'Pupil')], default='member', max_length=6, verbose_name='role')),
                ('joined_at', models.DateTimeField(auto_now_add=True, verbose_name='joined')),
                ('club', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='members', to='membership.club')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'verbose_name': 'member',
                'verbose_name_plural': 'members',
                'constraints': [models.UniqueConstraint(fields=('club', 'user'), name='member_once'), models.UniqueConstraint(condition=models.Q(('role', 'pupil')), fields=('user',), name='pupil_once')],
            },
        ),
    ]
