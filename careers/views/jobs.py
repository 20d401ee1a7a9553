"""The list of vacancies, and one vacancy with its form."""

import json
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from audit.access import Role, requires
from audit.full_disk import free_bytes
from careers import arrivals, guards, links
from careers.forms.application import ApplicationForm
from careers.models import Company
from careers.postings import Posting
from careers.terms import read_terms, recent_terms
from careers.views.pages import kept_language, origin, page, refusal
from offers.models import Offer


def postings() -> list[Posting]:
    public = Offer.objects.public().defer("requirements").order_by("-published_at", "-pk")
    return [Posting(offer) for offer in public]


@requires(Role.STRANGER)
@require_safe
def jobs(request: HttpRequest) -> HttpResponse:
    return page(request, "jobs", {"postings": postings()})


@requires(Role.STRANGER)
@require_http_methods(["GET", "HEAD", "POST"])
def job(request: HttpRequest, offer_id: int) -> HttpResponse:
    if request.method != "POST":
        response = _job_page(request, ApplicationForm(read_terms(offer_id)))
        # Back then finds the same ticket, so that sending again counts once.
        response["Cache-Control"] = "private, no-cache"
        return response
    terms, client = recent_terms(offer_id), guards.client_of(request)
    if guards.is_over_limit(terms.company, client):
        response = refusal(request, HTTPStatus.TOO_MANY_REQUESTS)
        response["Retry-After"] = int(guards.RATE_PERIOD.total_seconds())
        return response
    if free_bytes() < guards.LEAST_FREE_BYTES:
        return refusal(request, HTTPStatus.INSUFFICIENT_STORAGE)
    form = ApplicationForm(terms, request.POST, request.FILES)
    if form.is_valid() and form.ticket:
        data = form.cleaned_data["cv"].read()
        try:
            key = arrivals.store(terms.offer, form.sent(), data, form.ticket.number, client)
        except arrivals.TicketSpent:
            form.renew_ticket()
            form.add_error(
                None, _("You have applied from this page already. To apply anew, send it again.")
            )
        else:
            link = links.shown_link(key) + kept_language(request)
            return HttpResponseRedirect(link, status=HTTPStatus.SEE_OTHER)
    return _job_page(request, form)


def _job_page(request: HttpRequest, form: ApplicationForm) -> HttpResponse:
    posting, company = Posting(form.terms.offer), form.terms.company
    data = json.dumps(posting.structured_data(company, origin(request)))
    context = {
        "posting": posting,
        "form": form,
        "url": origin(request) + posting.path,
        "structured_data": SafeString(data.replace("<", "\\u003c")),
        "most_bytes": guards.MAX_CV_BYTES,
        "quickest_seconds": guards.QUICKEST_SECONDS,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    return page(request, "job", context, status, company)


@requires(Role.STRANGER)
@require_safe
def logo(request: HttpRequest) -> HttpResponse:
    company = Company.public()
    if not company.logo_digest:
        raise Http404
    cached = {"Cache-Control": "public, max-age=86400"}
    return HttpResponse(bytes(company.logo), content_type="image/png", headers=cached)
