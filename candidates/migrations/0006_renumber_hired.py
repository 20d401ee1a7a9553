"""Offered takes the number that Hired had, so that phases stay in order."""

from django.db import migrations

WAS_HIRED, HIRED = 4, 5


def renumber(apps, schema_editor):
    applications = apps.get_model("candidates", "Application").objects
    merged = apps.get_model("candidates", "MergedApplication").objects
    for name in ("phase", "furthest_phase"):
        applications.filter(**{name: WAS_HIRED}).update(**{name: HIRED})
        for one in merged.filter(**{f"fields__{name}": WAS_HIRED}):
            merged.filter(pk=one.pk).update(fields={**one.fields, name: HIRED})


class Migration(migrations.Migration):
    dependencies = [("candidates", "0005_offered_phase")]
    operations = [migrations.RunPython(renumber)]
