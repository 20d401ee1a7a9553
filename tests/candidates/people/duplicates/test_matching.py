import pytest
from django.contrib.auth.models import User

from candidates.models import (
    Candidate,
    MatchKey,
    MergeSuggestion,
    Profile,
    StoredFile,
)
from candidates.people.corrections import editing
from candidates.people.duplicates.fingerprints import same_name
from candidates.people.duplicates.keys import CV_BUCKET
from tests.uploads import counts, cv_text, invented_words, letter, send
from vocabulary.text.person_names import name_words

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


@pytest.mark.parametrize(
    ("name", "email"), [("Ana Vale", "new@example.org"), ("Ana Reis", "ana.vale@example.org")]
)
def test_a_cv_sent_from_a_candidates_page_is_theirs(name, email):
    send({"old.txt": cv_text()})
    send({"new.txt": cv_text(name, email, seed=2)}, candidate=Candidate.objects.get())
    assert list(Candidate.objects.values_list("name", "email")) == [(name, email)]


def test_another_persons_cv_on_a_candidates_page_raises_a_question():
    send({"old.txt": cv_text()})
    upload = send(
        {"new.txt": cv_text("Rui Paz", "rui@example.org")}, candidate=Candidate.objects.get()
    )
    question = MergeSuggestion.objects.get()
    assert (question.earlier.name, question.later.name) == ("Ana Vale", "Rui Paz")
    assert "another name" in upload.items.get().reason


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


@pytest.mark.parametrize("address", ["jobs@agency.example", "{}@example.org"])
def test_people_who_share_a_template_are_not_offered_for_merging(address):
    names = [" ".join(invented_words(number, 2)).title() for number in range(30)]
    send({f"{name}.txt": cv_text(name, address.format(name[:7]), seed=1) for name in names})
    keys = list(MatchKey.objects.values_list("key", flat=True))
    assert max(map(keys.count, keys)) == CV_BUCKET
    assert not MergeSuggestion.objects.exists()


def test_nor_when_they_share_a_first_name_or_a_surname():
    names = [
        f"{first} {last}" for first in ("Ana", "Rui", "Eva") for last in ("Paz", "Vale", "Reis")
    ]
    for number, name in enumerate(names):
        text = cv_text(name, f"p{number}@example.org", seed=1, since=2014 + number)
        send({"cv.txt": text + " ".join(invented_words(number, 2 * number))})
        assert MergeSuggestion.objects.count() == (number == 1)  # two could be one who married


def correct_name(name):
    file = StoredFile.objects.get(current=True)
    editing.change(file, editing.rows_of(file)[0], {"name": name}, User(username="eva"))


def test_a_corrected_name_finds_the_persons_other_papers():
    send({"misread.txt": cv_text("Clara Neves"), "early.txt": letter("Ana Vale")})
    correct_name("Ana Vale")
    send({"new.txt": cv_text(since=2022, seed=2), "late.txt": letter("Ana M. Vale")})
    assert Candidate.objects.get().files.count() == 4


def test_a_revision_that_is_misread_as_before_is_still_theirs():
    send({"misread.txt": cv_text("Clara Neves")})
    correct_name("Ana Vale")
    send({"revised.txt": cv_text("Clara Neves", stack="Scala")})
    assert Candidate.objects.get().name == "Ana Vale"


def test_correcting_a_name_reveals_that_someone_is_on_file_twice():
    send({"misread.txt": cv_text("Clara Neves")})
    misread = StoredFile.objects.get()
    send({"new.txt": cv_text(seed=2)})
    assert not MergeSuggestion.objects.exists()
    editing.change(misread, editing.rows_of(misread)[0], {"name": "Ana Vale"}, User(username="eva"))
    assert MergeSuggestion.objects.get().reason == "email"
