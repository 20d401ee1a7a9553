import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ('actor', models.CharField(max_length=150)),
                ('action', models.CharField(choices=[('viewed', 'Viewed'), ('exported', 'Exported'), ('corrected', 'Corrected'), ('decided', 'Decided'), ('erased', 'Erased'), ('changed', 'Changed'), ('imported', 'Imported')], max_length=20)),
                ('offer_id', models.BigIntegerField(db_index=True, null=True, verbose_name='offer')),
                ('candidate_id', models.BigIntegerField(db_index=True, null=True, verbose_name='candidate')),
                ('detail', models.TextField(blank=True)),
            ],
            options={
                'verbose_name': 'log entry',
                'verbose_name_plural': 'log',
            },
        ),
        migrations.CreateModel(
            name='Policy',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('retention_months', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('reranking_paused', models.BooleanField(default=False)),
            ],
            options={
                'verbose_name': 'retention and scheduling',
                'verbose_name_plural': 'retention and scheduling',
            },
        ),
        migrations.CreateModel(
            name='ApiToken',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100)),
                ('digest', models.CharField(editable=False, max_length=64, unique=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('last_used', models.DateField(null=True)),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='api_tokens', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'verbose_name': 'API token',
                'ordering': ['-pk'],
            },
        ),
    ]
