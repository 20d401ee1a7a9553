import io

from django.urls import reverse

from candidates.intake.receiving import receive
from candidates.models import Candidate, StoredFile
from offers.models import Offer
from scoring.review.notes import add_note
from tests.needs import readable_samples
from tests.uploads import process_pending
from tests.world import cv_text


def test_sample_data_comes_and_goes_and_leaves_what_is_real(client, recruiter):
    client.force_login(recruiter)
    client.post(reverse("sample_load"))
    client.post(reverse("sample_load"))
    process_pending()
    applicants = sorted(offer.applications.count() for offer in Offer.objects.all())
    assert applicants == [12, *[readable_samples()] * 3]
    tried_out = Offer.objects.first()
    receive([("real.txt", io.BytesIO(cv_text().encode()))], offer=tried_out)
    process_pending()
    add_note(tried_out.applications.get(candidate__sample=False), "Call her", recruiter)

    client.post(reverse("sample_remove"))
    assert list(Offer.objects.values_list("pk", "sample")) == [(tried_out.pk, False)]
    assert tried_out.applications.get().notes.get().text == "Call her"
    assert [str(person) for person in Candidate.objects.all()] == ["Rita Valente"]
    assert StoredFile.objects.count() == 1
