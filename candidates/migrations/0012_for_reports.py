from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('candidates', '0011_unsettled_submissions'),
        ('offers', '0004_publishing_and_questions'),
    ]

    operations = [
        migrations.AddField(
            model_name='candidate',
            name='stated_sex',
            field=models.CharField(blank=True, db_default='', max_length=10),
        ),
        migrations.AddIndex(
            model_name='application',
            index=models.Index(fields=['furthest_phase', 'source', 'created_at'], name='funnel'),
        ),
    ]
