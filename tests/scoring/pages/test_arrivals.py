import datetime

from django.utils import timezone

from candidates.intake import receiving
from candidates.models import Upload
from tests import uploads
from tests.scoring.pages.conftest import url
from tests.world import bearer


def test_a_ranking_does_not_look_finished_before_its_upload_is(client, recruiter, offer):
    stamp = client.get(url("arrivals", offer)).json()
    upload = receiving.begin(offer=offer)
    assert client.get(url("arrivals", offer)).json() != stamp
    page = client.get(url("ranking", offer)).text
    assert "data-live" in page and "not complete" in page and "No CVs yet" not in page
    assert client.get(f"/api/offers/{offer.pk}/ranking", headers=bearer(recruiter)).json()[
        "sending"
    ]

    Upload.objects.update(arriving_at=timezone.now() - datetime.timedelta(hours=1))
    page = client.get(url("ranking", offer)).text
    assert "was interrupted" in page and upload.get_absolute_url() in page
    assert "data-live" not in page

    uploads.send({"cv.txt": uploads.cv_text()}, offer=offer)
    assert "was interrupted" not in client.get(url("ranking", offer)).text


def test_an_unreadable_file_that_is_sent_again_counts_once(client, offer):
    for _ in range(2):
        uploads.send({"broken.pdf": "%PDF-1.4", "empty.txt": ""}, offer=offer)
    assert "2 files could not be read" in client.get(url("ranking", offer)).text


def test_unreadable_files_with_the_same_bytes_count_as_the_report_counts_them(client, offer):
    for _ in range(2):
        uploads.send({"ana.pdf": "", "rui.pdf": ""}, offer=offer)
    assert "2 files could not be read" in client.get(url("ranking", offer)).text
