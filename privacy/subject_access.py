"""Everything held about one person, as a ZIP."""

import zipfile
from collections import defaultdict
from typing import IO, Any

import msgspec
from django.contrib.admin.utils import NestedObjects
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.text import slugify

from audit.models import Event
from candidates.intake import originals
from candidates.models import Candidate, UploadItem
from privacy.score_account import score_account


def write_archive(candidate: Candidate, target: IO[bytes], *, with_sex: bool = True) -> None:
    """Recruiters get it without the sex that the person declared, which is for counts alone."""
    records = _records(candidate)
    sex_withheld = not with_sex and bool(records.pop("declared sex", []))
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        left_out = []
        archive.writestr("records.json", msgspec.json.format(msgspec.json.encode(records)))
        for file in candidate.files.all():
            name = f"files/{file.pk}-{_safe_name(file.name)}"
            try:
                archive.writestr(name, originals.load(file.sha256))
            except originals.Damaged:
                left_out.append(name)
        archive.writestr(
            "README.txt",
            render_to_string(
                "privacy/readme.txt", {"left_out": left_out, "sex_withheld": sex_withheld}
            ),
        )
        for application in candidate.applications.select_related("offer__profile"):
            name = f"{application.offer_id}-{slugify(application.offer.title)}.txt"
            archive.writestr(f"scores/{name}", score_account(application))
            sent, replies = application.messages.exclude(sent_at=None), application.replies.all()
            if sent or replies:
                text = render_to_string("mail/history.txt", {"sent": sent, "replies": replies})
                archive.writestr(f"messages/{name}", text)


@translation.override(None)  # the tables' names are keys
def _records(candidate: Candidate) -> dict[str, list[dict[str, Any]]]:
    # Whatever a deletion would take is theirs, so a table added later is never forgotten here.
    collector = NestedObjects(using=DEFAULT_DB_ALIAS)
    collector.collect([candidate])
    rows: list[Model] = [row for found in collector.model_objs.values() for row in found]
    rows += UploadItem.objects.filter(file__candidate=candidate)
    rows += Event.objects.filter(candidate_id=candidate.pk)
    records = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.pk):
        values = {field.attname: getattr(row, field.attname) for field in row._meta.fields}
        if values.get("document"):
            values["document"] = msgspec.json.decode(values["document"])
        records[str(row._meta.verbose_name_plural)].append(values)
    return records


def _safe_name(name: str) -> str:
    return "".join(letter if letter.isalnum() or letter in " .-" else "_" for letter in name)[-100:]
