from audit.models import Event
from candidates.models import Answer, Application, Candidate, Note, Upload
from offers.models import Offer
from tests import uploads
from tests.privacy.routes import populate
from tests.scoring.pages.conftest import decide, new_offer, url
from tests.world import make_offer


def test_the_page_says_what_goes_and_people_stay(client, offer, applicants):
    other = Application.objects.create(offer=new_offer(), candidate=applicants[0].candidate)
    decide(client, applicants[:2], "advance")
    client.post(url("add_note", applicants[0]), {"text": "Call on Monday"})
    client.get(url("ranking", offer))
    page = client.get(url("delete_offer", offer)).text
    assert "4 applications, with 2 decisions, 1 note" in page
    assert Offer.objects.count() == 2

    client.post(url("delete_offer", offer))
    assert list(Application.objects.all()) == [other]
    assert (Candidate.objects.count(), Note.objects.count()) == (4, 0)
    assert Event.objects.filter(offer_id=offer.pk, detail__startswith="offer deleted").exists()
    assert "Zambujal" in client.get(url("pool")).text


def test_someone_whom_another_offer_hides_stays_hidden(client):
    doomed, other = new_offer(blind=True), new_offer(blind=True)
    uploads.send({"cv.txt": uploads.cv_text(), "broken.pdf": "%PDF-1.4"}, offer=doomed)
    uploads.send({"cv.txt": uploads.cv_text()}, offer=other)
    assert "will be named in the talent pool" in client.get(url("delete_offer", doomed)).text
    client.post(url("delete_offer", doomed))
    assert Candidate.objects.get().name not in client.get(url("pool")).text
    assert [item.name for item in Upload.objects.get(offer=None).items.all()] == ["broken.pdf"]


def test_the_page_names_the_answers_and_the_careers_page(client, recruiter):
    offer = make_offer()
    populate(offer, recruiter)
    page = client.get(url("delete_offer", offer)).text
    assert f"Its questions, with the {Answer.objects.count()} answer" in page
    assert "Its careers page." in page
