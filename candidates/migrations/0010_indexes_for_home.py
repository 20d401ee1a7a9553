from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('candidates', '0009_word_filters_and_compression'),
        ('offers', '0004_publishing_and_questions'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='application',
            index=models.Index(fields=['offer', 'declined_at', 'created_at', 'phase', 'source'], name='open_applications'),
        ),
    ]
