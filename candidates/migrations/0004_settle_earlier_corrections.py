"""Corrections that an earlier release left with a former version stay there.

Carrying them over now would change a ranked CV unasked, and bring back any that were undone.
"""

from django.db import migrations


def settle(apps, schema_editor):
    corrections = apps.get_model("candidates", "Correction").objects
    for one in corrections.filter(file__current=False):
        corrections.filter(pk=one.pk).update(carried=[*one.values, "removed"])


class Migration(migrations.Migration):
    dependencies = [("candidates", "0003_interrupted_uploads")]
    operations = [migrations.RunPython(settle, migrations.RunPython.noop)]
