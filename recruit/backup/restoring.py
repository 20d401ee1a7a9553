"""Bring a backup back: all of it or none of it, and without those erased since."""

import shutil
import uuid
import zipfile
import zlib
from pathlib import Path

import msgspec
from django.conf import settings
from django.contrib.auth.models import User
from django.db import DatabaseError, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Max

from audit.log import Action, record
from audit.models import Event
from candidates.intake import originals
from candidates.models import Candidate, ErasedKey, PoolClock, Removal, StoredFile
from candidates.people.erased import remember_again
from careers.erasing import erase_forms_again
from careers.mailbox.restoring import erased_mail, keep_out
from careers.messages import states
from careers.restoring import keep_out_of_pool, pool_departures
from localisation.sentences import storable
from offers.models import Offer
from privacy.erasure import erase_again, scrub
from privacy.models import Erasure
from recruit.backup.access import current_access, keep_withdrawn
from recruit.backup.manifest import FILES, FORMAT, MANIFEST, Manifest
from recruit.backup.tables import replace_tables, reset_sequences
from recruit.command_error import CommandError
from recruit.migrating import migrate


def restore(source: Path, *, overwrite: bool) -> int:
    """Returns how many people were erased again."""
    try:
        archive = zipfile.ZipFile(source)
        manifest = _checked_manifest(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, msgspec.DecodeError) as error:
        raise CommandError(f"{source} is damaged or is not a Recruit backup: {error}") from error
    try:
        migrate()
    except DatabaseError as error:
        raise CommandError(
            f"the database cannot be opened ({error}). If it is damaged, move it away first."
        ) from error
    if not overwrite and any(model.objects.exists() for model in (User, Offer, StoredFile)):
        raise CommandError("this installation holds data. Add --overwrite to replace it.")

    erasures, erased_keys = list(Erasure.objects.all()), list(ErasedKey.objects.all())
    later_events = list(Event.objects.filter(at__gt=manifest.made_at).order_by("pk"))
    old_files = _stored_files()
    access, mail, departures = current_access(), erased_mail(), pool_departures()
    with archive:
        originals.mark_loose(manifest.files)  # cleared away later if the restore fails
        originals.put_all((sha256, archive.read(FILES + sha256)) for sha256 in manifest.files)
        # SQLite changes its schema inside a transaction only if this is off beforehand.
        with connection.constraint_checks_disabled(), transaction.atomic():
            replace_tables(archive, manifest)
            for event in later_events:
                event.pk = None
            Event.objects.bulk_create(later_events)
            _keep_numbers_unused()
            keep_withdrawn(access)
            states.after_restore()
            keep_out(mail)
            keep_out_of_pool(departures)
            PoolClock.objects.update(epoch=uuid.uuid4())
            record(
                None,
                Action.IMPORTED,
                detail=storable(
                    "backup of %(time)s restored", time=format(manifest.made_at, "%F %R")
                ),
            )
            remember_again(erased_keys)
            erased = _erase_again(erasures)
            originals.delete_after_commit(old_files - _stored_files())
    shutil.rmtree(Path(settings.DATA_DIR) / "index", ignore_errors=True)
    scrub()
    return erased


def _checked_manifest(archive: zipfile.ZipFile) -> Manifest:
    """Read the whole archive before anything is touched."""
    manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
    known = MigrationLoader(None).graph.nodes
    if manifest.format > FORMAT or not known.keys() >= set(manifest.migrations):
        raise CommandError(f"a newer Recruit ({manifest.version}) made this backup. Upgrade first.")
    for sha256 in manifest.files:
        if originals.checksum(archive.read(FILES + sha256)) != sha256:
            raise zipfile.BadZipFile("a file does not match its checksum")
    for table in manifest.tables.values():
        for part in table.parts:
            archive.read(part)
    return manifest


def _stored_files() -> set[str]:
    return set(StoredFile.objects.values_list("sha256", flat=True))


def _keep_numbers_unused() -> None:
    """The log speaks of people and offers by number, so a number must never be given twice."""
    logged = Event.objects.aggregate(candidate=Max("candidate_id"), offer=Max("offer_id"))
    removed = Removal.objects.aggregate(candidate=Max("pk"))["candidate"]
    highest = ((Candidate, max(logged["candidate"] or 0, removed or 0)), (Offer, logged["offer"]))
    for model, number in highest:
        if number and not model.objects.filter(pk__gte=number).exists():
            placeholder = model.objects.create(pk=number)
            reset_sequences([model])
            placeholder.delete()


def _erase_again(erasures: list[Erasure]) -> int:
    known = set(Erasure.objects.values_list("pk", flat=True))
    later = [erasure for erasure in erasures if erasure.pk not in known]
    erase_forms_again(later)
    return erase_again(later)
