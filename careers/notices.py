"""The privacy notice and the wording of the consent, in the active language."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from audit.models import Policy
from careers.models import Company
from localisation.choosing import active_language


def notice(company: Company) -> str:
    """The admin's text, between facts that are kept elsewhere and so cannot go out of date."""
    paragraphs = [
        company.name
        and _("%(company)s is responsible for the data that you send.") % {"company": company.name},
        company.notices.get(active_language()) or built_in_notice(),
        _retention(Policy.read().retention_months),
        company.contact
        and _("For anything about your data, write to %(address)s.") % {"address": company.contact},
    ]
    return "\n\n".join(filter(None, paragraphs))


def consent_wording(company: Company) -> str:
    return company.consents.get(active_language()) or built_in_consent()


def built_in_notice() -> str:
    return "\n\n".join(
        (
            _(
                "We use your CV, your contact details and your answers to assess your application "
                "and to write to you about it, as steps before a possible contract. Without them "
                "we cannot consider you. Only our recruiters and the managers for this vacancy "
                "see them."
            ),
            _(
                "Software reads your CV and ranks the applications by how well the experience, "
                "education, languages and skills in them match this job. An essential "
                "requirement that is missing, or an answer to a question, can place an application "
                "below the rest. The software declines nobody: a person makes every decision."
            ),
            _(
                "After applying you get a private link. With it you can see what was read from "
                "your CV, send a correction, withdraw, take back your consent, and ask for your "
                "data or its erasure. You may also ask how your application was ranked, object to "
                "or restrict the use of your data, and complain to your data protection authority."
            ),
        )
    )


def built_in_consent() -> str:
    return _(
        "Keep my CV in the talent pool, and consider me for other vacancies. I can take this back "
        "at any time."
    )


def _retention(months: int | None) -> str:
    if not months:
        return _("Your data is kept until you ask for its erasure, or until we no longer need it.")
    return ngettext(
        "Your data is erased %(months)d month after our last contact with you, unless you are "
        "still being considered for an open vacancy.",
        "Your data is erased %(months)d months after our last contact with you, unless you are "
        "still being considered for an open vacancy.",
        months,
    ) % {"months": months}
