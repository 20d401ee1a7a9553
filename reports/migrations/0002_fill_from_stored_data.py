"""What reports need of the CVs and decisions that were stored before there were reports."""

from bisect import bisect_right
from collections import defaultdict

from django.db import migrations

from candidates.models.pool import decode_cv
from candidates.parsing.stated_sex import stated_sex

INTERVIEWED = 3


def note_stated_sexes(apps, schema_editor):
    documents = apps.get_model("candidates", "Profile").objects.values_list("pk", "document")
    sexes = {pk: stated_sex(decode_cv(one)) for pk, one in documents.iterator() if b'"gender"' in one}
    for pk, sex in sexes.items():
        apps.get_model("candidates", "Candidate").objects.filter(pk=pk).update(stated_sex=sex)


def count_applicants_at_each_move(apps, schema_editor):
    decisions = apps.get_model("scoring", "Decision").objects
    arrivals = defaultdict(list)
    applications = apps.get_model("candidates", "Application").objects.order_by("created_at")
    for offer, created_at in applications.values_list("offer", "created_at").iterator():
        arrivals[offer].append(created_at)
    moves = decisions.filter(phase__gte=INTERVIEWED, rank__isnull=False)
    for pk, offer, made_at, rank in moves.values_list("pk", "application__offer", "made_at", "rank"):
        decisions.filter(pk=pk).update(out_of=max(rank, bisect_right(arrivals[offer], made_at)))


class Migration(migrations.Migration):
    dependencies = [
        ("reports", "0001_initial"),
        ("candidates", "0012_for_reports"),
        ("scoring", "0008_for_reports"),
    ]
    operations = [
        migrations.RunPython(note_stated_sexes, migrations.RunPython.noop),
        migrations.RunPython(count_applicants_at_each_move, migrations.RunPython.noop),
    ]
