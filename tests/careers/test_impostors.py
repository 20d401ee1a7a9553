"""Typing someone's address, or writing it in a CV, neither replaces their CV nor reaches it."""

import io
import re
import zipfile

import pytest

from candidates.models import (
    Application,
    Candidate,
    FileKind,
    MergeSuggestion,
    Source,
    StoredFile,
    Submission,
)
from candidates.people.corrections import editing
from careers.links import mailed_link
from careers.messages.addressing import addressees
from careers.models import ApplicantRequest
from tests.careers.submissions import apply, mailed, person_of, press, submitted
from tests.mails import eml
from tests.uploads import letter, send
from tests.world import cv_text, make_offer

HERS, OTHER = "rita.valente@example.com", "impostor@example.org"
REAL = cv_text(stack="Java, Realware")
NEWER = cv_text(stack="Cobol", since=2024)
WITH_BOTH = NEWER.replace(HERS, f"{HERS} | {OTHER}")


@pytest.fixture
def rita(published):
    send({"Rita's own name.txt": REAL}, offer=published)
    return Candidate.objects.get()


def mail_with(texts):
    return eml({name: text.encode() for name, text in texts.items()})


def reply_address(application):
    return addressees([application])[application.pk].address


def is_untouched(person):
    person = Candidate.objects.get(pk=person.pk)
    standing = not person.applications.exclude(declined_at=None).exists()
    return "Realware" in person.profile.cv.text and person.in_pool and standing


def everything_behind(client, link):
    download = zipfile.ZipFile(io.BytesIO(client.get(f"{link}data/").content))
    files = [name + download.read(name).decode() for name in download.namelist()]
    return "".join([*files, *(client.get(link + page).text for page in ("", "cv/", "cv/jobs/1/"))])


@pytest.mark.parametrize(("cv", "typed"), [(NEWER, HERS), (WITH_BOTH, OTHER), (REAL + " ", OTHER)])
def test_a_cv_in_her_name_replaces_nothing_and_reaches_nothing(client, published, rita, cv, typed):
    links = [apply(client, published, cv, email=typed)]
    if typed == OTHER:
        links.append(mailed())
        press(client, links[1], "confirm")
    for link in links:
        for action in ("confirm", "data", "leave_pool", "erasure"):
            press(client, link, action)
        assert ("Realware" in everything_behind(client, link)) == ("Realware" in cv)
    assert is_untouched(rita) and rita.files.count() == 1
    assert MergeSuggestion.objects.get().reason == MergeSuggestion.Reason.CLAIM


def test_nor_does_one_that_comes_by_mail_with_a_letter_about_her(published, rita):
    attached = {"cv.txt": NEWER, "reference.txt": letter("Rita Valente", HERS)}
    sent = submitted(published, mail_with(attached), HERS, source=Source.MAIL, file_name="a.eml")
    assert is_untouched(rita) and rita.files.count() == 1
    assert person_of(sent).files.filter(kind=FileKind.OTHER, name="reference.txt").exists()


def test_nor_one_that_comes_in_one_mail_with_her_own_file(published, rita):
    both = mail_with({"hers.txt": REAL, "new.txt": NEWER})
    submitted(published, both, OTHER, source=Source.MAIL, file_name="a.eml")
    assert is_untouched(rita) and Candidate.objects.count() == 2


def test_a_cv_in_her_name_attracts_none_of_her_documents(client, published, rita):
    send({"reference.txt": letter("Rita Valente", HERS)})
    apply(client, published, NEWER)
    assert rita.files.count() == 2


def test_a_cv_that_was_planted_first_does_not_become_hers(client, published):
    apply(client, published, WITH_BOTH, email=OTHER)
    press(client, mailed(), "confirm")
    send({"cv.txt": REAL}, offer=published)
    apply(client, published, REAL + "\nSKILLS\nGit")
    press(client, mailed(), "confirm")
    hers = person_of(Submission.objects.last())
    assert is_untouched(hers) and hers.files.count() == 2
    assert hers != person_of(Submission.objects.first())


def test_whoever_first_sends_her_file_cannot_join_it_to_one_of_their_own(client, published):
    for cv in (WITH_BOTH, REAL):
        apply(client, published, cv, email=OTHER)
        press(client, mailed(), "confirm")
    apply(client, make_offer(published=True), REAL)
    assert "Realware" in person_of(Submission.objects.last()).profile.cv.text


def test_her_own_file_reaches_neither_her_record_nor_her_application(
    client, published, rita, recruiter
):
    file = rita.files.get()
    job = next(row for row in editing.rows_of(file) if row.part == "jobs")
    editing.change(file, job, {"employer": "Corrected Ltd"}, recruiter)
    apply(client, published, REAL, email=OTHER)
    link = mailed()
    for action in ("confirm", "data", "leave_pool", "erasure"):
        press(client, link, action)
    assert is_untouched(rita)
    assert reply_address(rita.applications.get()) == HERS

    client.force_login(recruiter)
    for request in ApplicantRequest.objects.filter(kind="data"):
        client.post(f"/requests/{request.pk}/", {"action": "release"})
    shown = everything_behind(client, link)
    assert not any(secret in shown for secret in ("Corrected Ltd", "own name", "records.json"))
    client.post(
        f"/requests/{ApplicantRequest.objects.get(kind='erasure').pk}/", {"action": "erase"}
    )
    assert is_untouched(rita) and rita.applications.exists() and not Submission.objects.exists()


def test_an_application_that_was_made_with_her_file_is_answered_at_her_address(client, rita):
    other = make_offer(published=True)
    apply(client, other, REAL, email=OTHER)
    assert reply_address(other.applications.get()) == HERS


@pytest.mark.parametrize("cv", [NEWER, REAL], ids=["another file", "the same file"])
def test_no_page_tells_whether_she_is_on_file(client, published, cv):
    def pages():
        shown = apply(client, published, cv, email=OTHER, pool_consent="on")
        link, seen = mailed(), []
        for address in (shown, link):
            seen += [client.get(address + page).text for page in ("", "cv/", "cv/person/1/")]
        for action in ("confirm", "withdraw", "return", "leave_pool", "data", "erasure"):
            seen.append(press(client, link, action))
        return [re.sub(r'nonce="[^"]+"|application/[\w-]+', "", page) for page in seen]

    unknown = pages()
    Submission.objects.get().file.candidate.delete()
    send({"cv.txt": REAL}, offer=published)
    assert pages() == unknown


def test_opening_the_mailed_link_confirms_nothing_and_its_button_does(client, published, rita):
    shown = apply(client, published, NEWER)
    link = mailed()
    assert "Did you send this application?" in client.get(link).text
    assert is_untouched(rita)

    for _ in range(2):
        assert "Address confirmed" in press(client, link, "confirm")

    assert "Cobol" in Candidate.objects.get().profile.cv.text
    assert rita.files.count() == 2 and Application.objects.count() == 1
    press(client, shown, "leave_pool")  # which is still not her proven link
    assert Candidate.objects.get().in_pool and "Realware" not in everything_behind(client, shown)


def test_her_address_does_not_make_another_persons_cv_hers(client, published, rita):
    apply(client, published, cv_text("Rui Sousa").replace("rui.sousa@example.com", HERS))
    press(client, mailed(), "confirm")
    assert is_untouched(rita) and Candidate.objects.count() == 2


def test_she_can_say_that_it_was_not_her(client, published, rita, recruiter):
    shown = apply(client, published, NEWER, pool_consent="on")
    assert "sent by someone else" in press(client, mailed(), "disown")
    press(client, shown, "keep")
    press(client, shown, "return")
    assert Submission.objects.get().application.declined_at

    client.force_login(recruiter)
    client.post(f"/requests/{ApplicantRequest.objects.get().pk}/", {"action": "erase"})
    assert Candidate.objects.get() == rita and is_untouched(rita)
    assert client.get(shown).status_code == 404


def test_without_mail_a_recruiter_confirms_a_waiting_version(client, published, rita, recruiter):
    apply(client, published, NEWER)
    client.force_login(recruiter)
    assert "To confirm" in client.get("/").text
    compare = f"/duplicates/{MergeSuggestion.objects.get().pk}/"
    assert compare in client.get(f"/applications/{Submission.objects.get().application.pk}/").text
    client.post(compare, {"action": "merge"})
    assert "Cobol" in Candidate.objects.get().profile.cv.text
    assert "To confirm" not in client.get("/").text


def test_or_the_answers_that_came_with_the_same_file(client, published, recruiter):
    nights = f"q{published.questions.create(text='Nights?', failing=['no']).pk}"
    first = apply(client, published, REAL, **{nights: "no"})
    apply(client, published, REAL, **{nights: "yes"})
    client.force_login(recruiter)
    page = f"/applications/{Application.objects.get().pk}/"
    assert "Set apart" in client.get(page).text and "Waits for" in client.get(page).text

    client.post(f"/requests/submissions/{Submission.objects.last().pk}/", {"action": "confirm"})

    assert "Set apart" not in client.get(page).text
    press(client, first, "withdraw")  # which no longer speaks for the application
    assert not Application.objects.get().declined_at
    assert "Withdraws" in client.get("/requests/").text


def test_a_link_mailed_to_an_address_that_is_not_hers_reaches_nothing(client, rita):
    application = rita.applications.get()
    assert client.get(mailed_link(application, OTHER)).status_code == 404
    link = mailed_link(application, HERS.upper())
    assert "Realware" in client.get(f"{link}cv/").text and "rita" not in link
    Application.objects.update(created_at="2030-01-01T00:00Z")  # the id is another's now
    assert client.get(link).status_code == 404


def test_erasing_what_was_sent_takes_a_merged_version_and_leaves_her(
    client, published, rita, recruiter
):
    link = apply(client, published, NEWER)
    client.force_login(recruiter)
    client.post(f"/duplicates/{MergeSuggestion.objects.get().pk}/", {"action": "merge"})
    press(client, link, "erasure")
    client.post(
        f"/requests/{ApplicantRequest.objects.get(kind='erasure').pk}/", {"action": "erase"}
    )
    assert Candidate.objects.get() == rita and is_untouched(rita)
    assert StoredFile.objects.count() == Application.objects.count() == 1


def test_and_an_application_that_was_made_with_her_file(client, rita, recruiter):
    other = make_offer(published=True)
    press(client, apply(client, other, REAL, email=OTHER), "erasure")
    client.force_login(recruiter)
    request = f"/requests/{ApplicantRequest.objects.get().pk}/"
    assert "Its CV stays" in client.post(request, {"action": "erase"}, follow=True).text
    assert is_untouched(rita) and not other.applications.exists()
