"""What an offer's form asks and tells, in the active language."""

import time

import msgspec
from django.http import Http404

from careers import guards
from careers.models import Company
from careers.notices import consent_wording, notice
from localisation.choosing import active_language
from offers.models import Offer

# Less than a ticket must wait, so that what is kept is never older than the sender's page.
KEPT_SECONDS = guards.QUICKEST_SECONDS / 2


class FormTerms:
    def __init__(self, offer: Offer) -> None:
        self.read_at = time.monotonic()
        self.offer, self.company = offer, Company.read()
        self.questions = list(offer.questions.asked())
        self.notice, self.consent_wording = notice(self.company), consent_wording(self.company)
        asked = [(one.pk, one.text, one.kind, one.choices) for one in self.questions]
        self.digest = guards.keyed_hash(
            msgspec.json.encode([self.notice, self.consent_wording, asked])
        )


_kept: dict[tuple[int, str], FormTerms] = {}


def read_terms(offer_id: int) -> FormTerms:
    key = offer_id, active_language()
    offer = Offer.objects.public().defer("requirements").filter(pk=offer_id).first()
    if not offer:
        _kept.pop(key, None)
        raise Http404
    _kept[key] = terms = FormTerms(offer)
    return terms


def recent_terms(offer_id: int) -> FormTerms:
    """For a form that is being sent. In a rush, reading them would be a third of the work."""
    kept = _kept.get((offer_id, active_language()))
    is_recent = kept and time.monotonic() - kept.read_at < KEPT_SECONDS
    return kept if kept and is_recent else read_terms(offer_id)
