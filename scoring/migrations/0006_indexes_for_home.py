from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('candidates', '0010_indexes_for_home'),
        ('scoring', '0005_verdicts'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='decision',
            index=models.Index(fields=['phase', 'made_at'], name='recent_decisions'),
        ),
    ]
