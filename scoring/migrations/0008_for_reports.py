from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('candidates', '0012_for_reports'),
        ('scoring', '0007_scans_and_decision_figures'),
    ]

    operations = [
        migrations.AddField(
            model_name='decision',
            name='out_of',
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddIndex(
            model_name='decision',
            index=models.Index(fields=['application', 'phase', 'declined', 'undone_at', 'made_at', 'rank', 'out_of'], name='moves_for_reports'),
        ),
    ]
