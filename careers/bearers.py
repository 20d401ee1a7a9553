"""Whoever holds an applicant's link, and how far it reaches.

Every link reaches what was sent with it. It reaches the person on file only once its address is
proven and is theirs. No page may differ between the two, or it would tell who is on file.
"""

import uuid
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from candidates.models import Application, Candidate, StoredFile, Submission
from candidates.people.duplicates.strangers import is_address_of, owner_by_address
from candidates.people.versions import current_file
from careers import links
from localisation.sentences import storable
from offers.models import Offer

APPLICANT = storable("(applicant)")  # in the log and the history; no account can have this name


def as_user() -> User:
    return User(username=APPLICANT)


@dataclass
class Bearer:
    file: StoredFile
    offer: Offer | None
    submission: Submission | None  # None for someone whom a recruiter uploaded
    mailed_to: str = ""

    @property
    def proven_address(self) -> str:
        """Opening a mailed link proves nothing about a submission: anyone may have sent it."""
        confirmed = not self.submission or self.submission.proven_address == self.mailed_to
        return self.mailed_to if confirmed else ""

    @property
    def reaches_person(self) -> bool:
        return reaches_person(self.proven_address, self.file)

    @property
    def same_address(self) -> QuerySet[Submission]:
        """The other submissions that give the proven address, whoever's candidate they made."""
        if not self.proven_address:
            return Submission.objects.none()
        sent = Submission.objects.filter(email=self.proven_address).exclude(file=None)
        return sent.exclude(pk=self.submission.pk) if self.submission else sent

    @property
    def unmerged_cv(self) -> StoredFile | None:
        """That of the same person on file, while joining the two waits for a recruiter."""
        if not self.submission or not self.submission.filed or not self.reaches_person:
            return None
        owner = owner_by_address(self.submission)
        return current_file(Candidate.objects.get(pk=owner)) if owner else None

    @property
    def application(self) -> Application | None:
        if self.submission:
            return self.submission.application
        return Application.objects.filter(offer=self.offer, candidate__files=self.file).first()

    @property
    def link_fields(self) -> dict[str, Any]:
        """The fields that tell this link's requests and corrections from those of others."""
        return {"file": self.file, "submission": self.submission, "offer": self.offer}


def reaches_person(address: str, file: StoredFile) -> bool:
    return bool(address and file.candidate_id and is_address_of(address, file.candidate_id))


def bearer_of(content: links.LinkContent) -> Bearer | None:
    """None once what the link led to is gone."""
    if content.application:
        return _uploaded_person(content.application, content.address)
    found = Submission.objects.select_related("file", "offer").filter(
        key=uuid.UUID(bytes=content.submission)
    )
    if (submission := found.first()) and submission.file:
        return Bearer(submission.file, submission.offer, submission, content.address)
    return None


def _uploaded_person(mark: tuple[int, int], address: str) -> Bearer | None:
    application = Application.objects.filter(pk=mark[0]).first()
    if not application or links.mark_of(application) != mark:
        return None
    file = current_file(application.candidate)
    if not file or not reaches_person(address, file):
        return None
    return Bearer(file, application.offer, None, address)
