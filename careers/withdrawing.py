"""An applicant withdraws, or leaves the talent pool, and takes either back."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from audit.log import Action, record, record_each
from candidates.models import (
    Application,
    PoolClock,
    PoolObjection,
    Source,
    Submission,
    UploadItem,
)
from candidates.models.applications import WITHDRAWN
from candidates.people import pool_consent
from careers.bearers import Bearer, as_user
from careers.models import ApplicantRequest
from localisation.sentences import storable
from scoring.review import decisions

CONSENT_RESTORED = storable("talent pool: consent restored")
CONSENT_ENDED = storable("talent pool: consent taken back")


def has_withdrawn(bearer: Bearer) -> bool:
    if bearer.submission:
        return bool(bearer.submission.withdrawn_at)
    return bool((application := bearer.application) and application.decline_reason == WITHDRAWN)


def set_withdrawn(bearer: Bearer, withdrawn: bool) -> None:
    """Where the link does not speak for the application, a recruiter is asked instead."""
    if submission := bearer.submission:
        with transaction.atomic():
            PoolClock.lock()  # a worker may be filing it
            submission.refresh_from_db()
            since = submission.withdrawn_at or timezone.now()
            submission.withdrawn_at = since if withdrawn else None
            submission.save(update_fields=["withdrawn_at"])
    if not (application := bearer.application):
        return
    asking: dict[str, Any] = bearer.link_fields | {
        "kind": ApplicantRequest.Kind.WITHDRAWAL,
        "closed_at": None,
    }
    if bearer.reaches_person or (submission and _speaks_for(submission, application)):
        _decide(application, withdrawn)
    elif withdrawn:
        ApplicantRequest.objects.get_or_create(**asking)
    else:
        ApplicantRequest.objects.filter(**asking).delete()


def follow(submission: Submission) -> None:
    """A submission has been confirmed. If it is the latest, its word on withdrawing stands."""
    application = submission.application
    if application and _stands(submission, application):
        _decide(application, bool(submission.withdrawn_at))


def _stands(submission: Submission, application: Application) -> bool:
    return Submission.objects.of(application).last_counted().contains(submission)


def _speaks_for(submission: Submission, application: Application) -> bool:
    """Not if the application is there for another reason too."""
    uploaded = UploadItem.objects.filter(
        upload__offer=application.offer_id,
        upload__source=Source.UPLOAD,
        file__candidate=application.candidate_id,
    )
    by_recruiter = application.source in (Source.UPLOAD, Source.POOL) or uploaded.exists()
    return not by_recruiter and _stands(submission, application)


def _decide(application: Application, withdrawn: bool) -> None:
    """A recruiter's decline stands either way."""
    if withdrawn and not application.declined_at:
        change = decisions.decline(WITHDRAWN)
    elif not withdrawn and application.decline_reason == WITHDRAWN:
        change = decisions.reinstate
    else:
        return
    seen = {application.pk: application.version}
    if decisions.decide(application.offer, seen, change, as_user()).conflicts:
        application.refresh_from_db()
        _decide(application, withdrawn)


def stays_in_pool(bearer: Bearer) -> bool | None:
    """What this link was told. None if it came without consent, and has not objected since."""
    submission = bearer.submission
    if not submission:
        return bool(bearer.file.candidate and bearer.file.candidate.in_pool)
    return False if submission.consent_withdrawn_at else submission.pool_consent or None


@transaction.atomic
def set_in_pool(bearer: Bearer, stays: bool) -> None:
    """Leaving ends this link's consent, and every one that was given under its proven address.

    If the link reaches the person, it ends every other ground too.
    """
    PoolClock.lock()
    bearer.file.refresh_from_db(fields=["candidate"])
    person, files = bearer.file.candidate_id, [bearer.file]
    if not stays:
        _end_consents(bearer.same_address)
    if bool(stays_in_pool(bearer)) == stays and (stays or not bearer.reaches_person):
        return
    if submission := bearer.submission:
        submission.consent_withdrawn_at = None if stays else timezone.now()
        submission.save(update_fields=["consent_withdrawn_at"])
    if bearer.reaches_person:
        files.extend(filter(None, [bearer.unmerged_cv]))
        for file in files:
            PoolObjection.objects.filter(file__candidate=file.candidate_id).delete()
            if not stays:
                file.pool_objections.create()
    pool_consent.refresh([file.candidate_id for file in files if file.candidate_id])
    detail = CONSENT_RESTORED if stays else CONSENT_ENDED
    record(as_user(), Action.CHANGED, candidate_id=person, detail=detail)


def _end_consents(submissions: QuerySet[Submission]) -> None:
    given = submissions.filter(pool_consent=True, consent_withdrawn_at=None)
    people = set(given.values_list("file__candidate", flat=True)) - {None}
    given.update(consent_withdrawn_at=timezone.now())
    pool_consent.refresh(people)
    record_each(as_user(), Action.CHANGED, people, detail=CONSENT_ENDED)
