import io
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
import pytest
from django.conf import settings
from msgspec.structs import astuple
from PIL import Image

from audit.models import Event
from candidates.intake.processing import own_sandbox
from candidates.reading import page_images
from privacy.erasure import erase
from scoring.models import ScanWords
from scoring.review import original
from tests.needs import need_ocr
from tests.scoring.pages.conftest import decide, url
from tests.uploads import send
from tests.world import cv_text

TITLE = "Java Developer"
TOP, LEFT, STEP = 780, 60, 22  # in points, of an A4 page


def pdf(text=None, rotation=0):
    """Each line of the text at a known place."""
    lines = (text or cv_text()).splitlines()
    shown = "".join(f"({line}) Tj T* " for line in lines)
    stream = f"BT /F 12 Tf {STEP} TL {LEFT} {TOP} Td {shown}ET"
    source = f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Rotate {rotation}/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length {len(stream)}>> stream
{stream}
endstream endobj
trailer <</Root 1 0 R>>
%%EOF"""
    return source.encode()


def scan():
    with closing(pdfium.PdfDocument(pdf())) as document:
        document[0].render(scale=3).to_pil().save(picture := io.BytesIO(), "PNG")
    return picture.getvalue()


def applied(offer, data):
    send({"cv": data}, offer=offer)
    return offer.applications.get()


def marks(client, application):
    """The boxes of each quoted passage, by its words."""
    text = application.candidate.profile.cv.text
    (page,) = client.get(url("pages", application)).context["original"].pages
    return {text[start:end]: boxes for (start, end), boxes in page.marks}


def assert_on_the_title(box):
    baseline = 1 - (TOP - 4 * STEP) / 842
    assert box.top < baseline - 0.005 and baseline - 0.002 < box.bottom < box.top + 0.03
    assert (box.left, box.right) == pytest.approx((LEFT / 595, (LEFT + 83) / 595), abs=0.015)


def test_a_pdf_is_shown_with_each_quotation_marked_where_it_is_printed(client, offer):
    one = applied(offer, pdf())
    assert url("pages", one) in client.get(url("application", one)).text
    assert_on_the_title(*marks(client, one)[TITLE])
    answer = client.get(url("page_image", one, 1))
    assert Image.open(io.BytesIO(answer.content)).format == "JPEG"
    assert "no-store" in answer["Cache-Control"]
    assert Event.objects.get(detail="page 1 of the original").candidate_id == one.candidate_id
    for page in (0, 2, 10**30):
        assert client.get(url("page_image", one, page)).status_code == 404


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_words_lie_on_the_ink_however_the_page_is_turned(rotation):
    data = pdf(rotation=rotation)
    ink = np.asarray(Image.open(io.BytesIO(page_images.page_as_jpeg(data, 0))).convert("L")) < 128
    covered = np.zeros_like(ink)
    height, width = ink.shape
    for box in (word.box for word in page_images.survey(data).words):
        rows = slice(int(box.top * height), int(box.bottom * height) + 1)
        covered[rows, int(box.left * width) : int(box.right * width) + 1] = True
    assert covered[ink].mean() > 0.9 and covered.mean() < 0.1


def test_words_are_found_where_they_are_on_a_scan_that_lies_on_its_side():
    need_ocr()
    data = pdf("\n".join(cv_text().splitlines()[:6]), rotation=90)
    printed, seen = (
        next(astuple(word.box) for word in words if word.text == "payments")
        for words in (page_images.survey(data).words, page_images.recognised_words(data, 0))
    )
    assert seen == pytest.approx(printed, abs=0.02)


def test_a_scan_is_shown_at_once_and_marked_by_the_worker(client, offer):
    need_ocr()
    one = applied(offer, scan())
    assert "data-pending" in client.get(url("pages", one)).text
    assert client.get(url("page_image", one, 1)).status_code == 200
    original.recognise(ScanWords.objects.get().pk, own_sandbox())
    assert_on_the_title(*marks(client, one)[TITLE])
    erase([one.candidate_id], None, "asked")
    assert not ScanWords.objects.exists()


def test_blind_review_withholds_the_pages_until_contact(client, offer):
    offer.blind = True
    offer.save()
    one = applied(offer, pdf())
    addresses = url("pages", one), url("page_image", one, 1)
    assert addresses[0] not in client.get(url("application", one)).text
    assert [client.get(address).status_code for address in addresses] == [403, 403]
    decide(client, [one], "contacted")
    assert [client.get(address).status_code for address in addresses] == [200, 200]


def test_drawing_pages_stores_nothing(client, offer):
    def stored():
        return set(settings.MEDIA_ROOT.rglob("*"))

    one = applied(offer, pdf())
    before = stored()
    assert marks(client, one) and client.get(url("page_image", one, 1)).content
    assert stored() == before and not ScanWords.objects.exists()


def test_other_files_and_damaged_copies_leave_the_text_to_read(client, offer, applicants):
    assert url("pages", applicants[0]) not in client.get(url("application", applicants[0])).text
    send({"cv": pdf()}, offer=offer)
    one = offer.applications.latest("pk")
    (settings.MEDIA_ROOT / one.candidate.files.get().path).write_bytes(b"%PDF-1.4 cut short")
    assert "missing or damaged" in client.get(url("pages", one)).text
    assert "card payments" in client.get(url("application", one)).text
