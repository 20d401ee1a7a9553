"""The last contact with a person, from which their retention period counts.

Contact is a CV or an answer from them, a message to them, or a move to Contacted or beyond.
Notes, corrections, merges and the like are not: the person knows nothing of those.
"""

from collections.abc import Iterable
from datetime import datetime

from django.utils import timezone

from candidates.models import Candidate


def note_contact(candidate_ids: Iterable[int], at: datetime | None = None) -> None:
    at = at or timezone.now()
    Candidate.objects.filter(pk__in=candidate_ids, last_contact__lt=at).update(last_contact=at)
