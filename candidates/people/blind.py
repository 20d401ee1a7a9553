"""Blind review: who is shown without their identity."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audit.access import Role, Visitor, role_of, visible
from candidates.models import (
    Application,
    Candidate,
    FileKind,
    Phase,
    Source,
    StoredFile,
    UploadItem,
)
from candidates.parsing.masking import MASK

# Whatever else follows a name's last dot could be a surname.
PLAIN_SUFFIXES = {
    ".pdf", ".doc", ".docx", ".odt", ".rtf", ".txt", ".html", ".xml", ".json", ".zip", ".jpg",
    ".jpeg", ".png", ".tif", ".tiff", ".eml", ".msg",
}  # fmt: skip
WITHHELD = gettext_lazy("Applicant under blind review")
# The same rule as `is_masked`, for filtering applications.
MASKED = Q(offer__blind=True, furthest_phase__lt=Phase.CONTACTED)


def is_masked(application: Application) -> bool:
    return application.offer.blind and application.furthest_phase < Phase.CONTACTED


def alias(application: Application) -> str:
    """A label that does not lead to the person's other pages."""
    return _("Applicant %(number)s") % {"number": application.pk}


def shown_name(application: Application, *, anonymous: bool = False) -> str:
    hide = anonymous or is_masked(application)
    return alias(application) if hide else str(application.candidate)


def masked_name(number: int, name: str) -> str:
    suffix = PurePosixPath(name).suffix.lower()
    label = _("File %(number)s") % {"number": number}
    return label + (suffix if suffix in PLAIN_SUFFIXES else "") if name else ""


def sent_blind(file_ids: Iterable[int]) -> set[int]:
    """Those of nobody's files that came to a blind offer, so may name one of its people."""
    items = UploadItem.objects.filter(file__in=file_ids, upload__offer__blind=True)
    return set(items.values_list("file", flat=True))


def shown_files(files: Iterable[StoredFile], *, hide: bool = False) -> list[tuple[StoredFile, str]]:
    """Files that belong to nobody, each with the name under which it may be listed."""
    listed = list(files)
    masked = sent_blind([file.pk for file in listed])
    return [
        (file, masked_name(file.pk, file.name) if hide or file.pk in masked else file.name)
        for file in listed
    ]


def even_masks(text: str) -> str:
    """Give every blacked-out stretch one length, since the length of a name is a clue to it."""
    return re.sub(f"{MASK}+", MASK * 4, text)


def hidden_behind(user: Visitor, candidate_ids: Iterable[int]) -> dict[int, Application]:
    """For each person whom `user` knows only from blind review, an application that hides them.

    A recruiter also knows whoever was uploaded to the talent pool, or added to offers from it.
    Closing an offer names nobody: only contact does, or the end of its blind review.
    """
    masked = Application.objects.filter(MASKED, candidate__in=candidate_ids).values("candidate")
    rows = Application.objects.filter(candidate__in=masked).select_related("offer")
    pooled = UploadItem.objects.filter(
        file__candidate=OuterRef("candidate"), file__kind=FileKind.CV,
        upload__offer=None, upload__candidate=None,
    )  # fmt: skip
    grouped = defaultdict(list)
    for one in visible(user, rows, "offer").annotate(pooled=Exists(pooled)).order_by("pk"):
        grouped[one.candidate_id].append(one)
    recruits = role_of(user) >= Role.RECRUITER
    hidden: dict[int, Application] = {}
    for candidate_id, applications in grouped.items():
        # Adding them to one blind offer from the pool must not name them while another hides them.
        in_the_pool = any(one.pooled for one in applications) or all(
            one.source == Source.POOL for one in applications
        )
        if all(map(is_masked, applications)) and not (recruits and in_the_pool):
            hidden[candidate_id] = applications[0]
    return hidden


def masking_application(user: Visitor, candidate: Candidate) -> Application | None:
    return hidden_behind(user, [candidate.pk]).get(candidate.pk)
