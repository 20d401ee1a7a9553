"""Put what was read in its place: a new candidate, a version, or an attachment."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

import msgspec
from django.db import transaction

from candidates.intake import queue, submitting
from candidates.intake.readings import Reading
from candidates.models import (
    Application,
    Candidate,
    FileKind,
    MatchKey,
    MergeSuggestion,
    Outcome,
    PoolClock,
    Profile,
    Source,
    StoredFile,
    UploadItem,
)
from candidates.people import erased, pool_consent, profiles, versions
from candidates.people.contact import note_contact
from candidates.people.corrections import carrying
from candidates.people.duplicates import attachments, strangers
from candidates.people.duplicates.keys import KeyIndex, cv_keys, identity_of
from candidates.people.duplicates.matching import could_be, suggest_merges
from candidates.people.duplicates.rematching import rematch
from candidates.people.duplicates.suggestions import suggest
from localisation.sentences import storable

# Two may be joined in a report's line, which is then translated sentence by sentence.
SAME_FILE = storable("The same file was sent before.")
SAME_TEXT = storable("It has the same text as a CV on file.")
NEWER = " ".join(
    [storable("A newer CV of someone on file."), storable("It is now their current version.")]
)
OLDER = " ".join(
    [
        storable("An older CV of someone on file."),
        storable("It is kept, and the newer one is ranked."),
    ]
)
DOUBTFUL = storable(
    "It may not be a CV, so this person's other CV is still the one that is ranked."
)
LEFT_BEHIND = storable(
    "Some corrections of the earlier version do not fit it: see the candidate's page."
)
NOT_THEIRS = " ".join(
    [
        storable("It has another name, so it was not added to this person."),
        storable("Are they the same?"),
    ]
)


class Result(NamedTuple):
    """A leased file with its reading or its error; with neither when it was read before."""

    file: StoredFile
    reading: Reading | None = None
    profile: Profile | None = None
    error: str = ""


@transaction.atomic
def file_all(results: list[Result]) -> None:
    PoolClock.lock()
    # Fresh rows: a file may have been erased, overruled or taken over while it was being read.
    files = queue.held(result.file for result in results).in_bulk()
    for result in results:
        if result.error and result.file.pk in files and not files[result.file.pk].kind:
            queue.fail(files.pop(result.file.pk), result.error)
    results = [result for result in results if result.file.pk in files]
    MatchKey.objects.filter(file__in=[one.file.pk for one in results if one.reading]).delete()
    unsettled = (
        UploadItem.objects.filter(file__in=files)
        .select_related("upload")
        .defer("upload__chunks")
        .order_by("pk")
    )
    filing = Filing(
        [item for item in unsettled if item.outcome in (Outcome.WAITING, Outcome.FAILED)]
    )
    identities = [result.reading.identity for result in results if result.reading]
    filing.index.load(
        key for one in identities for key in cv_keys(one) | attachments.mention_keys(one)
    )
    for result in results:
        filing.take(files[result.file.pk], result.reading, result.profile)
    filing.save()
    StoredFile.objects.filter(pk__in=files.keys() - filing.withheld).update(
        error="", **queue.OFF_THE_QUEUE
    )


class Filing:
    """One transaction's work. What no later file of it depends on is written at the end."""

    def __init__(self, items: list[UploadItem]) -> None:
        self.items = defaultdict(list)
        for item in items:
            self.items[item.file_id].append(item)
        self.index = KeyIndex()
        self.new_profiles: dict[int, Profile] = {}
        self.applications: dict[tuple[int, int], Application] = {}
        self.outcomes: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.remarks: dict[int, str] = {}  # by file, for its line in the report
        self.senders: dict[datetime, set[int]] = defaultdict(set)  # by when they sent it
        self.withheld: set[int] = set()
        self.last_erasure = erased.last_erasure()

    def take(self, file: StoredFile, reading: Reading | None, profile: Profile | None) -> None:
        if reading is None:
            if not file.candidate_id and self._give_to_sender(file):
                _save(file)
            self.settle(file, SAME_FILE)
            return
        before = file.kind
        was_cv = before == FileKind.CV
        file.document = msgspec.json.encode(reading.cv)
        file.identity = msgspec.msgpack.encode(reading.identity)
        if not file.kind_chosen:
            # A new parser never takes a ranked person out of the ranking.
            file.kind = FileKind.CV if was_cv else reading.kind
            file.kind_unsure = reading.kind_unsure or file.kind != reading.kind
        predates_an_erasure = self.last_erasure and file.received_at <= self.last_erasure
        if predates_an_erasure and before != file.kind and erased.withhold(file):
            self.withheld.add(file.pk)
        elif was_cv:
            _save(file)
            self.index.add(file, cv_keys(reading.identity))
            if file.current:
                self._rank(file)
            else:
                rematch(file, versions.corrected_cv(file).person)
            self.settle(file, SAME_FILE)
        elif before and before != file.kind:
            self.place_again(file)
        else:
            self.place(file, profile, repeat=SAME_FILE if before else "")

    def place_again(self, file: StoredFile) -> None:
        """The file's kind has changed, and with it the outcome of every upload that it was in."""
        self.items[file.pk] = list(file.items.select_related("upload").order_by("pk"))
        self.place(file)

    def place(self, file: StoredFile, profile: Profile | None = None, repeat: str = "") -> None:
        """Find the file's owner."""
        if not file.owner_chosen:
            self._give_to_sender(file)
        if file.kind == FileKind.CV:
            uploads = [item.upload for item in self.items[file.pk]]
            sample = bool(uploads) and all(upload.sample for upload in uploads)
            self.settle(file, self._place_cv(file, profile, sample), placed=True)
        elif file.from_stranger:
            file.owner_chosen = True  # it goes with the CV that it came with, whomever it names
            _save(file)
            self.index.add(file, attachments.Mentions(file).keys("mention"))
            self.settle(file, repeat)
        else:
            _save(file)
            self.index.add(file, attachments.Mentions(file).keys("mention"))
            attachments.attach(file, self.index)
            self.settle(file, repeat)

    def _give_to_sender(self, file: StoredFile) -> bool:
        """A file that was sent from a candidate's page is theirs."""
        for item in self.items[file.pk]:
            if item.upload.candidate_id:
                file.candidate_id, file.owner_chosen = item.upload.candidate_id, True
                return True
        return False

    def _place_cv(self, file: StoredFile, profile: Profile | None, sample: bool) -> str:
        identity = identity_of(file)
        keys = cv_keys(identity)
        related = self.index.cvs(keys)
        unvetted = file.from_stranger and not file.kind_chosen
        file.owner_chosen &= not unvetted
        owner = file.candidate_id if file.owner_chosen else None
        mistaken_for = owner if owner and not _could_be_theirs(file, owner) else None
        if mistaken_for:
            owner, file.owner_chosen = None, False
        file.candidate_id = owner or strangers.owner_of(file, identity, related)
        if file.candidate_id:
            repeat = self._add_version(file)
        else:
            cv, repeat = file.cv, ""
            file.candidate = Candidate.objects.create(sample=sample, **profiles.contact_fields(cv))
            file.current = True
            _save(file)
            if profile and not submitting.name_as_typed(file, cv):
                profile.candidate = file.candidate
                self.new_profiles[profile.pk] = profile
            else:
                self._rank(file)
        assert file.candidate_id is not None
        self.index.add(file, keys)
        if mistaken_for and mistaken_for != file.candidate_id:
            suggest(file.candidate_id, {mistaken_for: MergeSuggestion.Reason.PAGE})
            self.remarks[file.pk] = NOT_THEIRS
        if file.from_stranger:
            strangers.suggest_claimed(file.candidate_id, identity, related)
        else:
            attachments.attach_waiting(identity, self.index)
        suggest_merges(file.candidate_id, identity, related)
        return repeat

    def _add_version(self, file: StoredFile) -> str:
        _save(file)
        assert file.candidate is not None
        current = versions.current_file(file.candidate)
        if current is None:
            self._rank(file)
            return ""
        same_text = current.identity and identity_of(current).text == identity_of(file).text
        if not versions.is_newer(file, current):
            doubtful = file.kind_unsure and not current.kind_unsure
            return SAME_TEXT if same_text else DOUBTFUL if doubtful else OLDER
        self._rank(file)
        if carrying.left_behind(file):
            self.remarks[file.pk] = LEFT_BEHIND
        return SAME_TEXT if same_text else NEWER

    def _rank(self, file: StoredFile) -> None:
        self.new_profiles.pop(file.candidate_id or 0, None)
        versions.make_current(file)

    def settle(self, file: StoredFile, repeat: str, *, placed: bool = False) -> None:
        """Tell each upload what became of the file. `repeat` says why the pool gained nothing.

        "Ranked" means that the offer or the pool that it was sent to has one more row.
        """
        for item in self.items[file.pk]:
            offer_id, submitted = item.upload.offer_id, item.upload.source != Source.UPLOAD
            if file.kind != FileKind.CV:
                outcome = Outcome.DUPLICATE if repeat else Outcome.OTHER
            elif submitted and file.candidate_id:
                applied = submitting.file_cv(item.upload, file, brought=placed)
                outcome = Outcome.RANKED if applied else Outcome.DUPLICATE
            elif offer_id and file.candidate_id:
                applied = self._apply(offer_id, file.candidate_id, is_new=not repeat)
                outcome = Outcome.RANKED if applied else Outcome.DUPLICATE
            else:
                outcome = Outcome.DUPLICATE if repeat else Outcome.RANKED
            reason = f"{repeat} {self.remarks.get(file.pk, '')}".strip()
            self.outcomes[outcome, reason].append(item.pk)
            if file.candidate_id:
                self.senders[item.upload.created_at].add(file.candidate_id)
            if item.upload.source == Source.MAIL:
                submitting.share_documents(item.upload)
            repeat, placed = SAME_FILE, False

    def _apply(self, offer_id: int, candidate_id: int, is_new: bool) -> bool:
        fields = {"offer_id": offer_id, "candidate_id": candidate_id}
        if (offer_id, candidate_id) in self.applications:
            return False
        if not is_new and Application.objects.filter(**fields).exists():
            return False
        self.applications[offer_id, candidate_id] = Application(**fields)
        return True

    def save(self) -> None:
        self.index.save()
        pool_consent.refresh(set().union(*self.senders.values()))
        profiles.save_all(list(self.new_profiles.values()))
        Application.objects.bulk_create(self.applications.values(), ignore_conflicts=True)
        for (outcome, reason), ids in self.outcomes.items():
            UploadItem.objects.filter(pk__in=ids).update(outcome=outcome, reason=reason)
        for sent_at, senders in self.senders.items():
            note_contact(senders, sent_at)  # filing it again, as after a split, is no contact


def _could_be_theirs(file: StoredFile, candidate_id: int) -> bool:
    """A CV can be added on the wrong page, and would then rename whoever's page that is."""
    cvs = StoredFile.objects.filter(candidate=candidate_id, kind=FileKind.CV).exclude(pk=file.pk)
    known = [identity_of(one) for one in cvs.exclude(identity=b"").only("identity")]
    new = identity_of(file)
    return file.kind_chosen or not known or any(could_be(new, old) for old in known)


def _save(file: StoredFile) -> None:
    fields = ["candidate", "owner_chosen", "current", "kind", "kind_unsure", "identity", "document"]
    file.save(update_fields=fields)
