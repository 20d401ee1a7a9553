from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('scoring', '0002_clearances'),
    ]

    operations = [
        migrations.AlterField(
            model_name='decision',
            name='phase',
            field=models.PositiveSmallIntegerField(choices=[(0, 'New'), (1, 'Analyzed'), (2, 'Contacted'), (3, 'Interviewed'), (4, 'Offered'), (5, 'Hired')]),
        ),
    ]
