"""Find people, and files that belong to nobody, by name."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from django.db.models import Q, QuerySet

from audit.access import Visitor
from candidates.models import Candidate, FileKind, MatchKey, StoredFile, Submission, UploadItem
from candidates.people import blind
from candidates.people.duplicates.keys import contact_keys, identity_of
from vocabulary.text.folding import fold
from vocabulary.text.person_names import Name, name_words

MOST_MATCHES = 20


class Leftovers(NamedTuple):
    """What bears a name and belongs to no candidate, so that erasing one does not reach it."""

    files: list[StoredFile]
    refused: list[UploadItem]  # never stored: only the name is on file

    def __bool__(self) -> bool:
        return bool(self.files or self.refused)


def called(text: str) -> QuerySet[Candidate]:
    """Everyone, hidden or not, with this address on a CV or form, or every word in their name."""
    if "@" in text:
        keys = MatchKey.objects.filter(key__in=contact_keys("cv", [], [text.casefold()]))
        found = Q(email__iexact=text) | Q(pk__in=keys.values("file__candidate"))
        typed = Submission.objects.filter(email=text.casefold())
        found |= Q(pk__in=typed.values("file__candidate"))
    else:
        found = Q(*(("search_name__contains", word) for word in fold(text).split()))
    return Candidate.objects.filter(found).order_by("-pk") if found else Candidate.objects.none()


def known_to(user: Visitor, text: str) -> list[Candidate]:
    found = list(called(text)[:MOST_MATCHES])
    hidden = blind.hidden_behind(user, [one.pk for one in found])
    return [one for one in found if one.pk not in hidden]


def leftovers_of(candidate: Candidate) -> Leftovers:
    cvs = candidate.files.filter(kind=FileKind.CV).exclude(identity=b"").only("identity")
    identities = [identity_of(file) for file in cvs]
    names = {name_words(candidate.name), *(one.name for one in identities)}
    return leftovers(names, {email for one in identities for email in one.emails})


def leftovers(names: Iterable[Name], emails: Iterable[str]) -> Leftovers:
    """Documents that mention one of these or were sent from one, and files that are named so."""
    ends, emails = {(name[0], name[-1]) for name in names if name}, list(emails)
    sent = Submission.objects.filter(email__in=emails)
    mentions = MatchKey.objects.filter(key__in=contact_keys("mention", ends, emails))
    lines = UploadItem.objects.exclude(name="").values_list("pk", "name")
    # Each half has its index, where one join would read every line of every upload.
    unowned = lines.filter(file__in=StoredFile.objects.filter(candidate=None))
    named = [
        pk
        for pk, path in chain(lines.filter(file=None), unowned)
        if any(first in (folded := fold(path)) and last in folded for first, last in ends)
    ]
    items = UploadItem.objects.filter(pk__in=named).order_by("pk")
    files = StoredFile.objects.filter(
        Q(pk__in=mentions.values("file"))
        | Q(pk__in=items.values("file"))
        | Q(pk__in=sent.values("file")),
        candidate=None,
    )
    files = files.defer("document", "identity").order_by("pk")
    return Leftovers(list(files), list(items.filter(file=None).select_related("upload__offer")))
