"""Find each person's last contact. A later stored date stays, so that nobody is erased sooner."""

from django.db import migrations
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce, Greatest

CONTACTED = 2


def find_last_contacts(apps, schema_editor):
    people = apps.get_model("candidates", "Candidate").objects
    sent = apps.get_model("candidates", "UploadItem").objects.filter(file__candidate=OuterRef("pk"))
    moves = apps.get_model("scoring", "Decision").objects.filter(
        application__candidate=OuterRef("pk"), phase__gte=CONTACTED, declined=False, undone_at=None
    )

    def latest(rows, field):
        return Coalesce(Subquery(rows.order_by(f"-{field}").values(field)[:1]), "created_at")

    contact = Greatest(latest(sent, "upload__created_at"), latest(moves, "made_at"))
    people.update(last_contact=Greatest(contact, "created_at"))
    people.filter(earlier_activity__lte=F("last_contact")).update(earlier_activity=None)
    # A CV was stamped when it had been read, a moment after it came.
    same_day = people.filter(earlier_activity__date=F("last_contact__date"))
    same_day.update(last_contact=F("earlier_activity"), earlier_activity=None)


class Migration(migrations.Migration):
    dependencies = [
        ("privacy", "0002_lookup"),
        ("candidates", "0007_last_contact"),
        ("scoring", "0002_clearances"),
    ]
    operations = [migrations.RunPython(find_last_contacts, migrations.RunPython.noop)]
