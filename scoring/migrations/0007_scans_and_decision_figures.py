import candidates.models.fields
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('candidates', '0011_unsettled_submissions'),
        ('scoring', '0006_indexes_for_home'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='ScanWords',
            fields=[
                ('file', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='+', serialize=False, to='candidates.storedfile')),
                ('asked_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('begun_at', models.DateTimeField(null=True)),
                ('document', candidates.models.fields.CompressedField(default=b'')),
            ],
            options={
                'verbose_name_plural': 'words on scanned pages',
            },
        ),
        migrations.RemoveIndex(
            model_name='decision',
            name='recent_decisions',
        ),
        migrations.AddField(
            model_name='decision',
            name='explain_revision',
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='decision',
            name='figures',
            field=models.JSONField(null=True),
        ),
        migrations.AddIndex(
            model_name='decision',
            index=models.Index(fields=['made_at', 'phase', 'undone_at', 'application'], name='decisions_by_date'),
        ),
        migrations.AddIndex(
            model_name='decision',
            index=models.Index(condition=models.Q(('explain_revision__isnull', False)), fields=['explain_revision', 'id'], name='unexplained_decisions'),
        ),
        migrations.AddIndex(
            model_name='verdict',
            index=models.Index(fields=['application', 'manager'], name='own_verdicts'),
        ),
    ]
