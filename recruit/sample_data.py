"""Load the invented pool into an empty installation, and remove it again."""

import io
from pathlib import Path

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from candidates.intake.receiving import receive
from candidates.models import (
    Application,
    Candidate,
    FileKind,
    PoolClock,
    StoredFile,
    Upload,
    UploadItem,
)
from candidates.people.removal import delete_unowned_items
from localisation.sentences import storable
from offers.editing import save_offer
from offers.models import Offer
from offers.syone import read_offer
from privacy.erasure import erase
from scoring.review.offer_deletion import delete_offer

SAMPLE = Path(__file__).parent / "sample"
# Each offer receives the CVs of its own pool.
OFFERS = (
    (SAMPLE / "nursing", "ward-nurse"),
    (SAMPLE, "frontend"),
    (SAMPLE, "data-engineer"),
    (SAMPLE, "java-backend"),
)


@requires(Role.RECRUITER)
@require_POST
def load(request: HttpRequest) -> HttpResponse:
    offers = []
    with transaction.atomic():
        PoolClock.lock()  # a double click loads it once
        if Offer.objects.filter(sample=True).exists():
            return redirect("home")
        for pool, name in OFFERS:
            offer = Offer(sample=True)
            offer.spec = read_offer((pool / "offers" / f"{name}.json").read_bytes())
            save_offer(offer, request.user)
            offers.append(offer)
    for offer, (pool, _name) in zip(offers, OFFERS, strict=True):
        files = ((path.name, io.BytesIO(path.read_bytes())) for path in sorted(pool.glob("cvs/*")))
        receive(files, offer=offer, user=request.user, sample=True)
    messages.success(request, _("Sample data added: four offers and 60 invented CVs."))
    return redirect(offers[-1])


@requires(Role.RECRUITER)
@require_POST
def remove(request: HttpRequest) -> HttpResponse:
    """An offer that real people applied to stays, as an ordinary one, with all about them."""
    with transaction.atomic():
        PoolClock.lock()
        uploads = Upload.objects.filter(sample=True)
        titles = _keep_what_is_real()
        delete_unowned_items(UploadItem.objects.filter(upload__in=uploads))
        uploads.delete()
        for offer in Offer.objects.filter(sample=True):
            delete_offer(offer, user_of(request))
        invented = Candidate.objects.filter(sample=True).values_list("pk", flat=True)
        erase(list(invented), request.user, storable("sample data"), unread_too=False)
    stayed = _("Sample data removed. These offers have real applicants, and stay: %(titles)s.")
    done = stayed % {"titles": ", ".join(titles)} if titles else _("Sample data removed.")
    messages.success(request, done)
    return redirect("home")


def _keep_what_is_real() -> list[str]:
    """Take the mark off whatever has met real CVs, and return the titles of those offers."""
    real_cvs = StoredFile.objects.filter(kind=FileKind.CV, items__upload__sample=False)
    real_cvs = real_cvs.exclude(items__upload__sample=True)
    Candidate.objects.filter(sample=True, files__in=real_cvs).update(sample=False)
    real_files = UploadItem.objects.filter(upload__sample=False).exclude(name="")
    sent_to = real_files.exclude(file__candidate__sample=True).values("upload__offer")
    applied_to = Application.objects.filter(candidate__sample=False).values("offer")
    kept = Offer.objects.filter(Q(pk__in=sent_to) | Q(pk__in=applied_to), sample=True)
    titles = [offer.title for offer in kept]
    kept.update(sample=False)
    return titles
