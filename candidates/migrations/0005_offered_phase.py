from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('candidates', '0004_settle_earlier_corrections'),
        ('offers', '0003_skills_label'),
    ]

    operations = [
        migrations.AddField(
            model_name='application',
            name='interview_at',
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name='application',
            name='furthest_phase',
            field=models.PositiveSmallIntegerField(choices=[(0, 'New'), (1, 'Analyzed'), (2, 'Contacted'), (3, 'Interviewed'), (4, 'Offered'), (5, 'Hired')], default=0),
        ),
        migrations.AlterField(
            model_name='application',
            name='phase',
            field=models.PositiveSmallIntegerField(choices=[(0, 'New'), (1, 'Analyzed'), (2, 'Contacted'), (3, 'Interviewed'), (4, 'Offered'), (5, 'Hired')], default=0),
        ),
        migrations.AddIndex(
            model_name='application',
            index=models.Index(condition=models.Q(('interview_at__isnull', False)), fields=['interview_at'], name='interviews'),
        ),
    ]
