"""The published offers for feed readers (Atom) and for job boards (Indeed's XML)."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed, rfc2822_date
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from lxml.builder import E
from lxml.etree import tostring

from audit.access import Role, requires
from careers.models import Company
from careers.postings import xml_text
from careers.views.jobs import postings
from careers.views.pages import origin


@requires(Role.STRANGER)
@require_safe
def atom(request: HttpRequest) -> HttpResponse:
    name, site = xml_text(Company.public().name) or _("Careers"), origin(request)
    feed = Atom1Feed(
        title=name,
        link=site + reverse("careers:jobs"),
        description="",
        author_name=name,
        feed_url=site + request.path,
    )
    for one in postings():
        url = site + one.path
        feed.add_item(
            one.title, url, one.description, unique_id=url, categories=one.facts,
            pubdate=one.published_at, updateddate=one.published_at,
        )  # fmt: skip
    return HttpResponse(feed.writeString("utf-8"), content_type=feed.content_type)


@requires(Role.STRANGER)
@require_safe
def boards(request: HttpRequest) -> HttpResponse:
    company, site = Company.public(), origin(request)
    name = xml_text(company.name)
    jobs = [
        E.job(
            E.title(one.title),
            E.date(rfc2822_date(one.published_at)),
            E.referencenumber(str(one.id)),
            E.requisitionid(str(one.id)),
            E.url(site + one.path),
            E.company(name),
            E.sourcename(name),
            E.city(one.place),
            E.country(company.country),
            E.description(str(one.description)),
            E.salary(one.pay),
        )
        for one in postings()
    ]
    source = E.source(E.publisher(name), E.publisherurl(site + "/jobs/"), *jobs)
    xml = tostring(source, encoding="utf-8", xml_declaration=True)
    return HttpResponse(xml, content_type="application/xml; charset=utf-8")
