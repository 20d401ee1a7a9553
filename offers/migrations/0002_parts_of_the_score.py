import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('offers', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='weightprofile',
            name='duties',
            field=models.FloatField(default=35, validators=[django.core.validators.MinValueValidator(0)]),
        ),
        migrations.AddField(
            model_name='weightprofile',
            name='focus',
            field=models.FloatField(default=15, validators=[django.core.validators.MinValueValidator(0)]),
        ),
        migrations.AddField(
            model_name='weightprofile',
            name='level',
            field=models.FloatField(default=10, validators=[django.core.validators.MinValueValidator(0)]),
        ),
        migrations.AddField(
            model_name='weightprofile',
            name='requirements',
            field=models.FloatField(default=40, validators=[django.core.validators.MinValueValidator(0)]),
        ),
    ]
