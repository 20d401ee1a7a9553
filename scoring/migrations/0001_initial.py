import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('candidates', '0001_initial'),
        ('offers', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='StoredRanking',
            fields=[
                ('offer', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='ranking', serialize=False, to='offers.offer')),
                ('ranked_at', models.DateTimeField()),
                ('moved_at', models.DateTimeField(null=True)),
                ('cause', models.CharField(blank=True, max_length=300)),
                ('inputs', models.JSONField()),
                ('order', models.BinaryField()),
                ('previous_order', models.BinaryField(default=b'')),
            ],
        ),
        migrations.CreateModel(
            name='Decision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('batch', models.UUIDField(db_index=True)),
                ('author', models.CharField(max_length=150)),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('undone_by', models.CharField(blank=True, max_length=150)),
                ('undone_at', models.DateTimeField(null=True)),
                ('phase', models.PositiveSmallIntegerField(choices=[(0, 'New'), (1, 'Analyzed'), (2, 'Contacted'), (3, 'Interviewed'), (4, 'Hired')])),
                ('declined', models.BooleanField()),
                ('reason', models.TextField(blank=True)),
                ('before', models.JSONField()),
                ('score', models.FloatField(null=True)),
                ('rank', models.PositiveIntegerField(null=True)),
                ('settings', models.JSONField()),
                ('explanation', models.JSONField(null=True)),
                ('application', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='decisions', to='candidates.application')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='TextRun',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('method', models.CharField(max_length=200)),
                ('wanted', models.BooleanField(default=False)),
                ('lease_until', models.DateTimeField(null=True)),
                ('finished_at', models.DateTimeField(null=True)),
                ('question', models.CharField(blank=True, max_length=64)),
                ('applicants', models.CharField(blank=True, max_length=64)),
                ('problem', models.TextField(blank=True)),
                ('findings', models.JSONField(default=dict)),
                ('offer', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='text_runs', to='offers.offer')),
            ],
        ),
        migrations.CreateModel(
            name='LikenessStudy',
            fields=[
            ],
            options={
                'verbose_name_plural': 'likeness study',
                'proxy': True,
                'default_permissions': ['view'],
                'indexes': [],
                'constraints': [],
            },
            bases=('scoring.textrun',),
        ),
        migrations.CreateModel(
            name='TextScore',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('percent', models.FloatField()),
                ('profile', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='text_scores', to='candidates.profile')),
                ('run', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='scores', to='scoring.textrun')),
            ],
        ),
        migrations.CreateModel(
            name='TextVector',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=300)),
                ('version', models.CharField(max_length=100)),
                ('revision', models.BigIntegerField()),
                ('document_digest', models.CharField(max_length=64)),
                ('data', models.BinaryField()),
                ('profile', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='text_vectors', to='candidates.profile')),
            ],
        ),
        migrations.CreateModel(
            name='TitleVector',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('title', models.CharField(max_length=300, unique=True)),
                ('vector', models.BinaryField(default=b'')),
                ('holder', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='title_vectors', to='candidates.profile')),
            ],
        ),
        migrations.CreateModel(
            name='Visit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seen_at', models.DateTimeField()),
                ('offer', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='visits', to='offers.offer')),
                ('top', models.ManyToManyField(related_name='+', to='candidates.candidate')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.AddConstraint(
            model_name='textrun',
            constraint=models.UniqueConstraint(fields=('offer', 'method'), name='one_text_run'),
        ),
        migrations.AddConstraint(
            model_name='textvector',
            constraint=models.UniqueConstraint(fields=('kind', 'profile'), name='one_text_vector'),
        ),
        migrations.AddConstraint(
            model_name='visit',
            constraint=models.UniqueConstraint(fields=('user', 'offer'), name='one_visit'),
        ),
    ]
