"""Offered takes the number that Hired had, in decisions and in what their Undo would restore."""

from django.db import migrations

WAS_HIRED, HIRED = 4, 5


def renumber(apps, schema_editor):
    decisions = apps.get_model("scoring", "Decision").objects
    decisions.filter(phase=WAS_HIRED).update(phase=HIRED)
    for name in ("phase", "furthest_phase"):
        for one in decisions.filter(**{f"before__{name}": WAS_HIRED}).only("before"):
            decisions.filter(pk=one.pk).update(before={**one.before, name: HIRED})


class Migration(migrations.Migration):
    dependencies = [("scoring", "0003_offered_phase"), ("candidates", "0006_renumber_hired")]
    operations = [migrations.RunPython(renumber)]
