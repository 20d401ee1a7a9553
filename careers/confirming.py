"""Let a submission speak for the person: at the word of their mailbox, or of a recruiter."""

from django.contrib.auth.models import User
from django.db import transaction

from audit.log import Action, record, record_each
from candidates.intake import submitting
from candidates.models import Candidate, MergeSuggestion, PoolClock, Scope, Submission
from candidates.people import pool_consent
from candidates.people.contact import note_contact
from candidates.people.duplicates import merging, strangers, suggestions
from careers import withdrawing
from careers.bearers import APPLICANT, as_user
from localisation.sentences import storable


@transaction.atomic
def prove_address(submission: Submission, address: str) -> None:
    """If the address is someone's on file, and the name agrees, the CV becomes their version."""
    PoolClock.lock()
    submission.refresh_from_db()
    if not submission.filed or submission.proven_address:
        return
    submission.proven_address = address
    submission.save(update_fields=["proven_address"])
    assert submission.file
    person = submission.file.candidate
    if not person or not strangers.is_address_of(address, person.pk):
        return
    if owner := strangers.owner_by_address(submission):
        _join(Candidate.objects.get(pk=owner), person)
    confirm(submission, as_user())


def _join(owner: Candidate, person: Candidate) -> None:
    if merging.overrules_recruiter(owner, person):  # the decline may only mean "a double"
        suggestions.suggest(person.pk, {owner.pk: MergeSuggestion.Reason.CLAIM})
        return
    merging.merge(owner, person, APPLICANT)
    detail = storable("merged %(merged)d into %(kept)d", merged=person.pk, kept=owner.pk)
    record_each(as_user(), Action.CORRECTED, [owner.pk, person.pk], detail=detail)


@transaction.atomic
def confirm(submission: Submission, user: User) -> None:
    """Its answers, its documents, its consent and its withdrawal now count."""
    PoolClock.lock()
    unconfirmed = Submission.objects.filter(pk=submission.pk, scope__lt=Scope.PERSON)
    if unconfirmed.update(scope=Scope.PERSON) and submission.upload:
        submitting.share_documents(submission.upload)
    submission = Submission.objects.select_related("file").get(pk=submission.pk)
    assert submission.file
    if person := submission.file.candidate_id:
        pool_consent.refresh([person])
        note_contact([person])
    detail = storable("submission %(number)d confirmed", number=submission.pk)
    record(user, Action.CHANGED, offer_id=submission.offer_id, candidate_id=person, detail=detail)
    withdrawing.follow(submission)
