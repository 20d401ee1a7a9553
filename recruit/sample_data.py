"""Load the invented pool into an empty installation, and remove it again."""

import io
from pathlib import Path

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from audit.access import Role, requires
from candidates.intake.receiving import receive
from candidates.models import Candidate, PoolClock, Upload, UploadItem
from candidates.people.removal import delete_unowned_items
from offers.editing import save_offer
from offers.models import Offer
from offers.syone import read_offer
from privacy.erasure import erase

SAMPLE = Path(__file__).parent / "sample"
OFFERS = ("frontend", "data-engineer", "java-backend")


@requires(Role.RECRUITER)
@require_POST
def load(request: HttpRequest) -> HttpResponse:
    offers = []
    with transaction.atomic():
        PoolClock.lock()  # a double click loads it once
        if Offer.objects.filter(sample=True).exists():
            return redirect("home")
        for name in OFFERS:
            offer = Offer(sample=True)
            offer.spec = read_offer((SAMPLE / "offers" / f"{name}.json").read_bytes())
            save_offer(offer, request.user)
            offers.append(offer)
    for offer in offers:
        files = (
            (path.name, io.BytesIO(path.read_bytes())) for path in sorted(SAMPLE.glob("cvs/*"))
        )
        receive(files, offer=offer, user=request.user, sample=True)
    messages.success(request, "Sample data added: three offers and 48 invented CVs.")
    return redirect(offers[-1])


@requires(Role.RECRUITER)
@require_POST
def remove(request: HttpRequest) -> HttpResponse:
    """Real CVs that were uploaded to a sample offer stay in the talent pool."""
    uploads = Upload.objects.filter(sample=True)
    delete_unowned_items(UploadItem.objects.filter(upload__in=uploads))
    uploads.delete()
    invented = Candidate.objects.filter(sample=True).values_list("pk", flat=True)
    erase(list(invented), request.user, "sample data")
    Offer.objects.filter(sample=True).delete()
    messages.success(request, "Sample data removed.")
    return redirect("home")
