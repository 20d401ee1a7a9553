"""`privacy` then works the last contact out from the history, which other apps hold."""

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("candidates", "0005_keys_of_withheld_files"),
        ("candidates", "0006_renumber_hired"),
    ]
    operations = [
        migrations.RenameField("candidate", "last_activity", "earlier_activity"),
        migrations.AlterField(
            "candidate", "earlier_activity", models.DateTimeField(db_index=True, null=True)
        ),
        migrations.AddField(
            "candidate",
            "last_contact",
            models.DateTimeField(db_index=True, default=django.utils.timezone.now),
        ),
    ]
