from itertools import permutations

import pytest

from candidates.models import Candidate, FileKind, Phase, Profile, StoredFile
from candidates.people import blind, overrides
from offers.models import Offer
from scoring.talent.matching import add_from_pool
from tests.uploads import counts, cv_text, letter, send

pytestmark = pytest.mark.django_db


def owner(name="letter.txt"):
    candidate = StoredFile.objects.get(name=name).candidate
    return candidate and candidate.email


@pytest.mark.parametrize("order", list(permutations(["cv.txt", "letter.txt"])))
@pytest.mark.parametrize("together", [True, False])
def test_a_letter_finds_its_candidate_in_any_order(order, together):
    files = {"cv.txt": cv_text(), "letter.txt": letter("Ana Maria do Vale")}
    for names in [order] if together else [order[:1], order[1:]]:
        send({name: files[name] for name in names})
    assert owner() == "ana.vale@example.org"
    assert Profile.objects.count() == 1


@pytest.mark.parametrize("order", list(permutations(["a.txt", "b.txt", "letter.txt"])))
@pytest.mark.parametrize("email", ["", "vale@example.com"])
def test_between_namesakes_only_an_address_decides(order, email):
    files = {
        "a.txt": cv_text(),
        "b.txt": cv_text(email="vale@example.com", seed=2),
        "letter.txt": letter(email=email),
    }
    send({name: files[name] for name in order})
    assert owner() == (email or None)


def test_an_address_with_an_apostrophe_is_the_same_in_a_letter():
    email = "ana.d'vale@example.org"
    send({"cv.txt": cv_text(email=email), "letter.txt": letter(email=email)})
    assert owner() == email


def test_a_namesake_who_comes_later_takes_nothing():
    send({"a.txt": cv_text(), "letter.txt": letter()})
    send({"b.txt": cv_text(email="vale@example.com", seed=2)})
    assert owner() == "ana.vale@example.org"


def test_a_recruiter_overrules_the_kind_both_ways():
    offer = Offer.objects.create(title="Developer")
    upload = send({"cv.txt": cv_text(), "letter.txt": letter("Rui Paz")}, offer=offer)
    file = StoredFile.objects.get(name="letter.txt")
    overrides.set_kind(file, FileKind.CV)
    assert counts(upload) == (2, 0, 0, 0)
    assert offer.applications.count() == Profile.objects.count() == 2
    overrides.set_kind(file, FileKind.OTHER)
    assert counts(upload) == (1, 0, 1, 0)
    assert offer.applications.count() == Candidate.objects.count() == 1


def test_setting_a_cv_aside_keeps_decisions():
    offer = Offer.objects.create(title="Developer")
    send({"cv.txt": cv_text()}, offer=offer)
    offer.applications.update(phase=Phase.CONTACTED, furthest_phase=Phase.CONTACTED)
    overrides.set_kind(StoredFile.objects.get(), FileKind.OTHER)
    assert not Profile.objects.exists()
    overrides.set_kind(StoredFile.objects.get(), FileKind.CV)
    assert Profile.objects.get().candidate.applications.get().phase == Phase.CONTACTED


def test_setting_a_cv_aside_keeps_an_application_from_the_talent_pool(recruiter):
    offer = Offer.objects.create(title="Developer")
    send({"cv.txt": cv_text()})
    add_from_pool(offer, [Candidate.objects.get().pk], recruiter)
    before = list(offer.applications.values())
    for kind in (FileKind.OTHER, FileKind.CV):
        overrides.set_kind(StoredFile.objects.get(), kind)
    assert list(offer.applications.values()) == before and Profile.objects.exists()


def test_setting_a_cv_aside_does_not_name_someone_under_blind_review(recruiter):
    offer = Offer.objects.create(title="Developer", blind=True)
    send({"cv.txt": cv_text(), "letter.txt": letter()}, offer=offer)
    overrides.set_kind(StoredFile.objects.get(name="cv.txt"), FileKind.OTHER)
    assert blind.masking_application(recruiter, Candidate.objects.get())


def test_calling_an_attached_letter_a_cv_says_what_is_ranked(client, recruiter):
    send({"cv.txt": cv_text(), "letter.txt": letter()})
    file = StoredFile.objects.get(name="letter.txt")
    overrides.set_owner(file, file.candidate)
    client.force_login(recruiter)
    page = client.post(f"/files/{file.pk}/change/", {"action": "cv"}, follow=True).text
    assert StoredFile.objects.get(current=True).name == "cv.txt"
    assert "other CV is still the one that is ranked" in page
