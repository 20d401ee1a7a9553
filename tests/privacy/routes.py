"""Every route of the product, and an installation in which each one leads somewhere."""

import io
import re
import uuid
from typing import NamedTuple

from django.contrib.auth.models import User
from django.urls import URLResolver, get_resolver

from audit.access import Role
from candidates.intake.receiving import receive
from candidates.intake.report import tally
from candidates.models import Application, MergeSuggestion, Phase
from candidates.people.corrections import editing
from offers.models import Offer
from recruit.api.root import api
from scoring.ranking import stored_rankings
from scoring.review import decisions, verdicts
from scoring.review.notes import add_note
from tests.careers.submissions import use_everything
from tests.services import wait_for
from tests.uploads import process_pending
from tests.world import cv_text


class Route(NamedTuple):
    pattern: str
    role: Role | None  # None: nobody gave it a rule
    method: str | None = None  # of an API operation

    def address(self, ids):
        """A placeholder is filled by its own name or, for a bare `pk`, the word before it."""

        def value(found):
            before, name = found[1] or "", found[2]
            return before + str(ids[name if name != "pk" else before.strip("/")])

        return "/" + re.sub(r"([\w-]+/)?[<{](?:\w+:)?(\w+)[>}]", value, self.pattern)


def all_routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(entry.pattern)
        view = getattr(entry, "callback", None)
        if isinstance(entry, URLResolver):
            if entry.namespace == "api":
                yield from api_routes(pattern)
            elif entry.namespace != "admin":
                yield from all_routes(entry.url_patterns, pattern)
        else:
            yield Route(pattern, getattr(view, "required_role", None))


def api_routes(prefix):
    for _, router in api._routers:
        for path, view in router.path_operations.items():
            for operation in view.operations:
                role = getattr(operation.view_func, "required_role", None)
                yield Route(prefix + path.lstrip("/"), role, operation.methods[0])


def admin_addresses(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from admin_addresses(entry.url_patterns, pattern)
        elif pattern.startswith("/admin/") and "(" not in pattern:
            yield re.sub(r"<[\w:]+>", "1", pattern)


def populate(offer, user, name="Rita Valente", word="Quarkus", file_name="cv"):
    """Use every feature that writes, on one person whose papers are full of `word`."""
    text = cv_text(name, f"Java {word} Developer", f"Java, {word}")
    text = text.replace("Alfa", word).replace("Minho", word) + f"\nSKILLS\nJava, {word}\n"
    letter = (
        f"{text.split('EXPERIENCE')[0]}Dear Sir or Madam,\n\nI am writing to apply for the "
        f"position that you advertised. I believe that my work with {word} would be of value to "
        f"your team. I look forward to hearing from you.\n\nYours faithfully,\n{name}"
    )
    papers = [text.replace("C1", "B1"), letter, text, text]
    others = [cv_text(other, since=2016) for other in ("Ana Lopes", "Rui Sousa", "Eva Matos")]
    sent = [(f"{file_name} {number}.txt", paper) for number, paper in enumerate(papers)]
    sent += [(f"other {number}.txt", paper) for number, paper in enumerate(others)]
    upload = receive(((n, io.BytesIO(t.encode())) for n, t in sent), offer=offer, user=user)
    process_pending()
    wait_for(lambda: not tally(upload).waiting, what="the files that a live worker took")

    application = Application.objects.get(candidate=upload.items.earliest("pk").file.candidate)
    person = application.candidate
    file = person.files.get(current=True)
    job = next(row for row in editing.rows_of(file) if row.part == "jobs")
    editing.change(file, job, {"employer": f"{word} Labs"}, user)
    note = add_note(application, f"Asked about {word}", user)
    application.clearances.create(
        licence=f"{word} permit", batch=uuid.uuid4(), author=user.username
    )
    manager, _ = User.objects.get_or_create(username="asked")
    verdicts.ask(offer, [application.pk], [manager], f"Does {name} know {word}?", user)
    verdicts.give(application, "maybe", f"{name} knows some {word}", manager)
    rest = dict(offer.applications.exclude(pk=application.pk).values_list("pk", "version"))
    decisions.decide(offer, rest, decisions.move_to(Phase.CONTACTED), user)
    decisions.decide(offer, {application.pk: 0}, decisions.decline(f"No {word}"), user)
    twin = Application.objects.get(pk=max(rest)).candidate
    suggestion, _ = MergeSuggestion.objects.get_or_create(earlier=person, later=twin, reason="text")
    Offer.objects.filter(pk=offer.pk).update(published=True, published_at=offer.created_at)
    stored_rankings.record_ranking(offer)
    message = application.messages.create(
        author=user.username, kind="free", language="en", state="failed", message_id=uuid.uuid4(),
        recipient=person.email, subject=word, body="Hello {name}", values={"name": name},
        server_reply=f"550 {person.email} is unknown",
    )  # fmt: skip
    application.replies.create(sender=person.email, subject=name, text=f"{word}\n{name}")
    return {
        **use_everything(application, name, word),
        **dict.fromkeys(["offers", "offer_id"], offer.pk),
        **dict.fromkeys(["applications", "application_id"], application.pk),
        **dict.fromkeys(["candidates", "candidate_id", "candidate"], person.pk),
        "upload_id": upload.pk,
        "item_id": upload.items.earliest("pk").pk,
        "file_id": file.pk,
        "suggestion_id": suggestion.pk,
        "decision": application.decisions.get().pk,
        "note": note.pk,
        "mail_id": 0,
        "message_id": message.pk,
        "batch": str(uuid.uuid4()),
        "chunk": 0,
        "page": 1,
        "tokens": 0,
        "token": "none",
        "file_type": "csv",
        "format": "jsonresume",
    }


def readable_addresses(ids):
    """Everything that answers a GET, and the pages that need a query to show anything."""
    offer = f"/offers/{ids['offers']}"
    chosen = f"{ids['applications']},{ids['applications'] + 1}"
    return [
        *(route.address(ids) for route in all_routes() if route.method in (None, "GET")),
        f"{offer}/compare/?ids={chosen}",
        f"{offer}/shortlist/?ids={chosen}",
        f"{offer}/?stage=declined",
        f"{offer}/ranking.xlsx",
        f"{offer}/write/?ids={chosen}&kind=declined",
        *(f"/reports/people/?figure={key}" for key in ("funnel-new", "reason-all", "rank-all")),
        f"/reports/?offer={ids['offers']}",
        "/pool/?text=java",
        "/roles/suggestions/?role=Java+Developer",
    ]
