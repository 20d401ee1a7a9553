"""What people and programs ask of a filled installation."""

from collections.abc import Callable
from itertools import cycle
from random import Random
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlencode, urlsplit

import lxml.html
from django.contrib import admin
from django.contrib.auth.models import User
from django.test import Client
from django.urls import NoReverseMatch, reverse

from audit.tokens import issue
from benchmarks.speed.installation import ROOT
from candidates.intake.receiving import receive
from candidates.models import Application, StoredFile, Submission, Upload
from careers.links import mailed_link
from offers.models import Offer
from offers.weights import GROUPS, SECTIONS
from tests.uploads import process_pending

HTMX = {"HX-Request": "true"}
PDF = ROOT / "recruit/sample/cvs/cv46.pdf"


class Ask(NamedTuple):
    path: str
    data: dict[str, Any] = {}
    method: str = "get"
    headers: dict[str, str] = {}


def signed_in(name: str = "admin") -> Client:
    """Its requests go through the whole of Django, in this process."""
    user = User.objects.get(username=name)
    client = Client(SERVER_NAME="localhost", headers={"Authorization": f"Bearer {issue(user, '')}"})
    client.force_login(user)
    return client


def send(client: Client, ask: Ask) -> None:
    more: dict[str, Any] = {"follow": ask.method == "get"}
    if ask.method != "get" and ask.path.startswith("/api/"):
        more["content_type"] = "application/json"
    response = getattr(client, ask.method)(ask.path, ask.data, headers=ask.headers, **more)
    assert response.status_code < 400, (ask.path, response, response.getvalue()[:200])
    response.getvalue()


def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


def on_offer(offer: Offer, random: Random) -> dict[str, Callable[[], Ask]]:
    applications, pk = list(offer.applications.order_by("-pk")[:150]), offer.pk

    def anyone() -> Application:
        return random.choice(applications)

    def slide() -> Ask:
        weights = {name: random.randint(1, 100) for name in (*SECTIONS, *GROUPS)}
        return Ask(url("scoring:ranking", pk), weights, headers=HTMX)

    def decide(by_api: bool = False) -> Ask:
        one = Application.objects.get(pk=anyone().pk)
        phase = "new" if one.phase else "analyzed"
        if by_api:
            form = {"phase": phase, "version": one.version}
            return Ask(f"/api/applications/{one.pk}/decisions", form, "post")
        form = {"applications": one.pk, "versions": one.version, "decision": phase}
        return Ask(url("scoring:decide", pk), form, "post", HTMX)

    def compare() -> Ask:
        ids = ",".join(str(one.pk) for one in random.sample(applications, 4))
        return Ask(url("scoring:compare", pk), {"ids": ids})

    # The pool's ranking is kept for an offer's next visit, so a first look needs another offer.
    other_offers = cycle(Offer.objects.order_by("-pk").values_list("pk", flat=True))
    note = {"text": "Call on Monday."}
    tfidf = {"method": "tfidf"}  # embedding thousands of applicants first would take minutes
    return {
        "ranking": lambda: Ask(url("scoring:ranking", pk)),
        "ranking, searched": lambda: Ask(url("scoring:ranking", pk), {"q": "java", "page": 2}),
        "ranking, sorted": lambda: Ask(url("scoring:ranking", pk), {"sort": "technologies"}),
        "board": lambda: Ask(url("scoring:board", pk)),
        "slider": slide,
        "select all": lambda: Ask(url("scoring:matching", pk)),
        "opened row": lambda: Ask(url("scoring:explanation", anyone().pk), headers=HTMX),
        "application": lambda: Ask(url("scoring:application", anyone().pk)),
        "compare four": compare,
        "picture": lambda: Ask(url("scoring:picture", pk)),
        "review": lambda: Ask(url("scoring:review", pk)),
        "shortlist": lambda: Ask(url("scoring:shortlist", pk)),
        "pool ranked": lambda: Ask(url("scoring:offer_pool", pk)),
        "pool ranked, first look": lambda: Ask(url("scoring:offer_pool", next(other_offers))),
        "second opinion, TF-IDF": lambda: Ask(url("similarity:second_opinion", pk), tfidf),
        "second look": lambda: Ask(url("similarity:second_look", pk)),
        "offer form": lambda: Ask(url("offers:edit", pk)),
        "upload": lambda: Ask(url("candidates:offer_upload", pk)),
        "candidate": lambda: Ask(url("candidates:detail", anyone().candidate_id)),
        "correction form": lambda: Ask(url("candidates:correct", anyone().candidate_id)),
        "best offers": lambda: Ask(url("scoring:best_offers", anyone().candidate_id)),
        "API offer": lambda: Ask(f"/api/offers/{pk}"),
        "API ranking": lambda: Ask(f"/api/offers/{pk}/ranking"),
        "API application": lambda: Ask(f"/api/applications/{anyone().pk}"),
        "API candidate": lambda: Ask(f"/api/candidates/{anyone().candidate_id}"),
        "note": lambda: Ask(url("scoring:add_note", anyone().pk), note, "post", HTMX),
        "decision": decide,
        "API decision": lambda: decide(by_api=True),
    }


def elsewhere() -> dict[str, Ask]:
    upload, file = Upload.objects.latest("pk").pk, StoredFile.objects.latest("pk").pk
    facts = {"technology": "Java", "years": 3, "language": "English", "degree": 3}
    return {
        "home": Ask(url("home")),
        "verdict queue": Ask(url("scoring:verdict_queue")),
        "pool": Ask(url("scoring:pool")),
        "pool, by words": Ask(url("scoring:pool"), {"text": "ana"}),
        "pool, by facts": Ask(url("scoring:pool"), facts),
        "new offer": Ask(url("offers:new")),
        "completion": Ask(url("vocabulary:complete"), {"kind": "technology", "q": "ja"}),
        "hints": Ask(url("offers:hints"), {"kind": "role", "name": "Java Developer"}),
        "role suggestions": Ask(url("similarity:suggest_roles"), {"role": "Java Developer"}),
        "upload to the pool": Ask(url("candidates:upload")),
        "upload report": Ask(url("candidates:report", upload)),
        "upload report, last page": Ask(url("candidates:report", upload), {"page": 10**6}),
        "file": Ask(url("candidates:file", file)),
        "nobody's files": Ask(url("candidates:unowned")),
        "duplicates": Ask(url("candidates:duplicates")),
        "reports": Ask(url("reports:overview")),
        "reports: a figure's people": Ask(url("reports:people"), {"figure": "funnel-new"}),
        "reports: the ranking": Ask(url("reports:ranking")),
        "reports: impact ratios": Ask(url("reports:impact")),
        "reports: register": Ask(url("reports:register")),
        "health": Ask(url("health")),
        "API offers": Ask("/api/offers"),
        "API candidates": Ask("/api/candidates"),
        "API upload": Ask(f"/api/uploads/{upload}"),
        "API upload's files": Ask(f"/api/uploads/{upload}/files"),
    }


def offer_form_sent(client: Client, offer: int) -> Ask:
    """As it was opened just now, since a form that is sent twice counts once."""
    page = lxml.html.fromstring(client.get(address := url("offers:edit", offer)).text)
    fields = max((form.form_values() for form in page.forms), key=len)
    return Ask(address, parse_qs(urlencode(fields)), "post")


def on_one_person(client: Client, ids: dict[str, Any]) -> dict[str, Ask]:
    """Changes that can be made again and again, and pages that need more than their address.

    `ids` are those of `tests.privacy.routes.populate`.
    """
    offer, one, form = ids["offers"], ids["applications"], Submission.objects.latest("pk")
    own = urlsplit(mailed_link(form, form.email)).path
    everyone = ",".join(map(str, Application.objects.values_list("pk", flat=True)[:25]))
    document = client.get(f"/api/offers/{offer}").json()["document"]
    unanswered = Offer.objects.get(pk=offer).questions.create(text="Can you drive?").pk
    asked = {"applications": one, "managers": User.objects.get(username="asked").pk}
    return {
        "offer preview": offer_form_sent(client, offer)._replace(path=url("offers:preview")),
        "weights saved": Ask(url("scoring:weights", offer), {"reset": 1}, "post"),
        "verdict asked": Ask(url("scoring:ask", offer), asked, "post"),
        "interview": Ask(url("scoring:interview", one), {"remove": 1}, "post"),
        "added from the pool": Ask(url("scoring:add", offer), {"ids": ids["candidates"]}, "post"),
        "write to 25": Ask(f"/offers/{offer}/write/", {"ids": everyone, "kind": "declined"}),
        "applicant's page": Ask(own),
        "applicant's CV": Ask(f"{own}cv/"),
        "applicant's correction form": Ask(f"{own}cv/jobs/1/"),
        "API new offer": Ask("/api/offers", {"document": document}, "post"),
        "API offer changed": Ask(f"/api/offers/{offer}", {"top": 5}, "patch"),
        "API question changed": Ask(
            f"/api/offers/{offer}/questions/{unanswered}", {"text": "Do you drive?"}, "patch"
        ),
        "API interview": Ask(f"/api/applications/{one}/interview", {"at": None}, "put"),
    }


def on_a_pdf(offer: Offer) -> dict[str, Ask]:
    """The installation's own originals are text files, which have no pages to draw."""
    with PDF.open("rb") as file:
        upload = receive([(PDF.name, file)], offer=offer, user=User.objects.get(username="admin"))
    process_pending()
    one = offer.applications.get(candidate=upload.items.get().file.candidate).pk
    return {
        "original's highlights": Ask(url("scoring:pages", one)),
        "original's page image": Ask(url("scoring:page_image", one, 1)),
    }


def in_admin() -> dict[str, Ask]:
    """Every list, and the form of its first row."""
    log = url("admin:audit_event_changelist")
    asks = {
        "admin": Ask(url("admin:index")),
        "admin: log, by account": Ask(log, {"q": "admin"}),
        "admin: log, by number": Ask(log, {"q": "77"}),
        "admin: retention preview": Ask(
            url("admin:audit_policy_changelist"), {"retention_months": 6}, "post"
        ),
    }
    for model in admin.site._registry:
        meta, name = model._meta, f"admin:{model._meta.app_label}_{model._meta.model_name}"
        asks[f"admin: {meta.verbose_name_plural}"] = Ask(url(f"{name}_changelist"))
        kind = {"kind": model.KIND} if hasattr(model, "KIND") else {}
        if first := model.objects.filter(**kind).first():
            try:
                asks[f"admin: one {meta.verbose_name}"] = Ask(url(f"{name}_change", first.pk))
            except NoReverseMatch:
                continue
    return asks
