"""The suggested reasons for declining, stored in English so that reports can add them up."""

from django.utils.translation import gettext, gettext_noop

from candidates.models.applications import WITHDRAWN

SUGGESTED = (
    gettext_noop("Lacks a must-have"),
    gettext_noop("Not enough experience"),
    gettext_noop("Stronger candidates"),
    gettext_noop("Location or availability"),
    gettext_noop("Salary expectations"),
    gettext_noop("Withdrew"),
    gettext_noop("Did not reply"),
)


def suggested_reasons() -> list[str]:
    return [gettext(reason) for reason in SUGGESTED]


def reason_to_store(typed: str) -> str:
    return next((reason for reason in SUGGESTED if gettext(reason) == typed), typed)


def reason_label(stored: str) -> str:
    """A recruiter's own words stay as they were typed."""
    if stored == WITHDRAWN:
        return gettext("Withdrawn by the applicant")
    return gettext(stored) if stored in SUGGESTED else stored
