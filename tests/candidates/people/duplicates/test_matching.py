import pytest

from candidates.models import (
    Candidate,
    MatchKey,
    MergeSuggestion,
    Note,
    Phase,
    Profile,
    Removal,
    StoredFile,
)
from candidates.people import overrides, versions
from candidates.people.duplicates.fingerprints import name_words, same_name
from candidates.people.duplicates.keys import CV_BUCKET
from candidates.people.duplicates.merging import merge
from offers.models import Offer
from tests.uploads import counts, cv_text, invented_words, send

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("João da Silva", "SILVA, Joao", True),
        ("Ana Vale", "Dra. Ana Maria Vale", True),
        ("A. M. Vale", "Ana Maria Vale", True),
        ("Ana Vale", "Rui Vale", False),
        ("Ana Maria Vale", "Ana Sofia Vale", False),
        ("Ana", "Ana Vale", False),
        ("", "", False),
    ],
)
def test_names(one, other, same):
    assert same_name(name_words(one), name_words(other)) is same


def test_equal_text_is_one_person_whatever_its_case_and_spacing():
    text = cv_text(email="")
    upload = send({"a.txt": text, "b.txt": text.replace("billing ", "BILLING   ")})
    assert counts(upload) == (1, 1, 0, 0)
    assert Candidate.objects.get().files.count() == 2


def test_a_later_cv_with_the_same_name_and_address_becomes_current():
    send({"old.txt": cv_text()})
    upload = send({"new.txt": cv_text("Ana M. Vale", "Ana.Vale@example.org", stack="Scala")})
    candidate = Candidate.objects.get()
    assert counts(upload) == (0, 1, 0, 0)
    assert "Scala" in candidate.profile.cv.text
    assert dict(candidate.files.values_list("name", "current")) == {
        "old.txt": False,
        "new.txt": True,
    }


@pytest.mark.parametrize("step", [1, -1])
def test_of_two_sent_together_the_one_with_the_later_job_stands(step):
    files = [("old.txt", cv_text(since=2015)), ("new.txt", cv_text(since=2022))]
    send(dict(files[::step]))
    assert StoredFile.objects.get(current=True).name == "new.txt"
    assert "2022" in Profile.objects.get().cv.text


@pytest.mark.parametrize(("since", "current"), [(2019, "later.txt"), (2015, "undated.txt")])
def test_a_dated_cv_that_comes_later_stands_unless_it_lacks_the_latest_job(since, current):
    send({"undated.txt": cv_text(since=2019)})
    send({"later.txt": cv_text(since=since, stack="Scala") + "\nLast updated: 15 January 2025\n"})
    assert StoredFile.objects.get(name="later.txt").cv.dated_by == "document"
    assert StoredFile.objects.get(current=True).name == current


def test_a_cv_sent_from_a_candidates_page_is_theirs():
    send({"old.txt": cv_text()})
    candidate = Candidate.objects.get()
    send({"new.txt": cv_text("Ana Reis", "reis@example.org")}, candidate=candidate)
    assert Candidate.objects.get().name == "Ana Reis"


def test_a_namesake_with_another_address_is_another_person():
    upload = send({"a.txt": cv_text(), "b.txt": cv_text(email="vale@example.com", seed=2)})
    assert counts(upload) == (2, 0, 0, 0)
    assert not MergeSuggestion.objects.exists()


def test_an_agencys_address_merges_nobody():
    people = [("Ana Vale", 1), ("Rui Paz", 2), ("Ana Vale", 3)]
    send({f"{seed}.txt": cv_text(name, "jobs@agency.example", seed=seed) for name, seed in people})
    assert Candidate.objects.count() == 3
    assert MergeSuggestion.objects.get().later.name == "Ana Vale"


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        (cv_text("Ana Reis", "reis@example.org", seed="Ana Vale"), "text"),
        (cv_text(email="", seed=2), "name"),
        (cv_text("Ana Reis"), "email"),
    ],
)
def test_doubts_are_offered_and_never_merged(second, reason):
    assert counts(send({"a.txt": cv_text(), "b.txt": second})) == (2, 0, 0, 0)
    assert MergeSuggestion.objects.get().reason == reason


def test_a_template_used_by_many_does_not_make_all_pairs():
    names = [" ".join(invented_words(number, 2)).title() for number in range(30)]
    send({f"{name}.txt": cv_text(name, "jobs@agency.example", seed=1) for name in names})
    keys = list(MatchKey.objects.values_list("key", flat=True))
    assert max(map(keys.count, keys)) == CV_BUCKET
    assert 29 <= MergeSuggestion.objects.count() <= 3 * 29


def test_merging_keeps_everything_and_a_selected_cv_outlives_a_rejected_copy():
    offer, other_offer = (Offer.objects.create(title=title) for title in "AB")
    send({"selected.txt": cv_text()}, offer=offer)
    for target in (offer, other_offer):
        send({"rejected.txt": cv_text(email="new@example.org")}, offer=target)
    kept, merged = Candidate.objects.order_by("pk")
    kept.applications.update(phase=Phase.CONTACTED, furthest_phase=Phase.CONTACTED)
    merged.applications.update(phase=Phase.ANALYZED, furthest_phase=Phase.ANALYZED)
    Note.objects.create(application=merged.applications.get(offer=offer), text="Seen")
    merge(kept, merged)
    assert Candidate.objects.get() == kept and Removal.objects.get().pk == merged.pk
    assert (versions.current_file(kept).name, kept.files.count()) == ("selected.txt", 2)
    application = offer.applications.get()
    assert (application.phase, application.notes.get().text) == (Phase.CONTACTED, "Seen")
    assert other_offer.applications.get().candidate == kept


def test_a_version_can_be_split_off_again():
    offer = Offer.objects.create(title="A")
    send({"a.txt": cv_text(), "b.txt": cv_text(seed=2)}, offer=offer)
    overrides.split_off(StoredFile.objects.get(current=False))
    assert Profile.objects.count() == offer.applications.count() == 2


def test_a_version_that_is_split_off_takes_its_application_along():
    first, second = Offer.objects.create(title="A"), Offer.objects.create(title="B")
    send({"a.txt": cv_text()}, offer=first)
    send({"b.txt": cv_text(seed=2)}, offer=second)
    overrides.split_off(StoredFile.objects.get(name="a.txt"))
    for offer, name in ((first, "a.txt"), (second, "b.txt")):
        assert [one.candidate.files.get().name for one in offer.applications.all()] == [name]
