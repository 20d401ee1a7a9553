import io

from django.urls import reverse

from candidates.intake.processing import process_pending
from candidates.intake.receiving import receive
from candidates.models import Candidate, StoredFile
from offers.models import Offer
from tests.world import cv_text


def test_sample_data_comes_and_goes_and_leaves_real_cvs(client, recruiter):
    client.force_login(recruiter)
    client.post(reverse("sample_load"))
    client.post(reverse("sample_load"))
    process_pending()
    assert [offer.applications.count() for offer in Offer.objects.all()] == [48, 48, 48]
    receive([("real.txt", io.BytesIO(cv_text().encode()))], offer=Offer.objects.first())
    process_pending()

    client.post(reverse("sample_remove"))
    assert not Offer.objects.exists()
    assert [str(person) for person in Candidate.objects.all()] == ["Rita Valente"]
    assert StoredFile.objects.count() == 1
