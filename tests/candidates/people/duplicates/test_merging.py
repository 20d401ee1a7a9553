import random

import pytest
from django.urls import reverse
from django.utils import timezone

from candidates.models import (
    Application,
    Candidate,
    FormerVersion,
    Merge,
    MergeSuggestion,
    Note,
    Phase,
    Profile,
    Removal,
    StoredFile,
)
from candidates.people import overrides, versions
from candidates.people.corrections import editing
from candidates.people.duplicates import merging
from offers.models import Offer
from scoring.models import Decision
from scoring.review import decisions
from scoring.review.interviews import set_interview
from scoring.review.notes import add_note
from scoring.talent.matching import add_from_pool
from tests.uploads import cv_text, letter, send
from tests.world import make_offer

pytestmark = pytest.mark.django_db


def file(name):
    return StoredFile.objects.get(name=f"{name}.txt")


def owner(name):
    return file(name).candidate


def application(name, offer):
    return offer.applications.get(candidate=owner(name))


def decide(name, offer, change, user):
    one = application(name, offer)
    return decisions.decide(offer, {one.pk: one.version}, change, user).decisions


def story(name, offer):
    one = application(name, offer)
    return one.phase, one.decline_reason, [note.text for note in one.notes.all()]


def everything():
    fields = ("pk", "offer", "candidate", "phase", "furthest_phase", "declined_at", "source")
    return [
        sorted(rows)
        for rows in (
            Candidate.objects.values_list("pk", "name", "email", "created_at", "sample"),
            StoredFile.objects.values_list("pk", "candidate", "current", "corrections"),
            Application.objects.values_list(*fields, "decline_reason", "created_at"),
            Note.objects.values_list("pk", "application"),
            Decision.objects.values_list("pk", "application", "phase"),
            MergeSuggestion.objects.values_list("earlier", "later", "reason"),
            [(one.pk, one.cv.text) for one in Profile.objects.all()],
        )
    ]


@pytest.fixture
def offer(recruiter):
    """An engineer who was interviewed, with a letter, and a namesake whose CV is newer."""
    offer = make_offer()
    send(
        {"engineer.txt": cv_text(), "letter.txt": letter(email="ana.vale@example.org")}, offer=offer
    )
    send({"namesake.txt": cv_text(email="", seed=2, since=2022, stack="Excel")}, offer=offer)
    decide("engineer", offer, decisions.move_to(Phase.INTERVIEWED), recruiter)
    add_note(application("engineer", offer), "Strong", recruiter)
    return offer


def merge(*names):
    return merging.merge(*map(owner, names), "eva")


def test_merging_keeps_everything_and_a_selected_cv_outlives_a_rejected_copy():
    offer, other_offer = (Offer.objects.create(title=title) for title in "AB")
    send({"selected.txt": cv_text()}, offer=offer)
    for target in (offer, other_offer):
        send({"rejected.txt": cv_text(email="new@example.org")}, offer=target)
    kept, merged = Candidate.objects.order_by("pk")
    kept.applications.update(phase=Phase.CONTACTED, furthest_phase=Phase.CONTACTED)
    merged.applications.update(phase=Phase.ANALYZED, furthest_phase=Phase.ANALYZED)
    Note.objects.create(application=merged.applications.get(offer=offer), text="Seen")
    merging.merge(kept, merged, "eva")
    assert Candidate.objects.get() == kept and Removal.objects.get().pk == merged.pk
    assert (versions.current_file(kept).name, kept.files.count()) == ("selected.txt", 2)
    assert story("selected", offer) == (Phase.CONTACTED, "", ["Seen"])
    assert other_offer.applications.get().candidate == kept


@pytest.mark.parametrize("order", [("engineer", "namesake"), ("namesake", "engineer")])
@pytest.mark.parametrize("way", ["undo", "engineer", "namesake"])
def test_both_are_as_before_however_a_merge_is_taken_back(offer, recruiter, order, way):
    cv = file("engineer")
    skills = editing.find_row(cv, "skills-new")
    editing.change(cv, skills, {"name": "Fortran"}, recruiter)
    before = everything()
    record = merge(*order)
    assert "Fortran" in Profile.objects.get().cv.text
    if way == "undo":
        merging.undo(record)
    else:
        overrides.split_off(file(way))
    assert everything() == before
    assert MergeSuggestion.objects.get().dismissed == (way != "undo")
    assert not Merge.objects.exists() and not Removal.objects.exists()


def test_what_is_done_while_merged_follows_the_cv_that_was_shown(offer, recruiter):
    record = merge("engineer", "namesake")
    assert file("namesake").current
    add_note(application("engineer", offer), "Only Excel", recruiter)
    (declined,) = decide("engineer", offer, decisions.decline("No Java"), recruiter)
    second = make_offer()
    add_from_pool(second, [owner("engineer").pk], recruiter)
    versions.make_current(file("engineer"))
    add_note(application("engineer", offer), "Java after all", recruiter)
    third = make_offer()
    send({"newer.txt": cv_text(since=2023)}, offer=third)

    merging.undo(record)
    assert story("engineer", offer) == (Phase.INTERVIEWED, "", ["Strong", "Java after all"])
    assert story("namesake", offer) == (Phase.NEW, "No Java", ["Only Excel"])
    assert second.applications.get().candidate == owner("namesake")
    assert third.applications.get().candidate == owner("engineer") == owner("newer")
    assert file("newer").current and file("namesake").current
    decisions.undo(offer, declined.batch, recruiter)
    assert story("namesake", offer) == (Phase.NEW, "", ["Only Excel"])


@pytest.mark.parametrize("seed", range(6))
def test_any_merges_can_be_undone_in_any_order(recruiter, seed):
    chance, offers = random.Random(seed), [make_offer(), make_offer()]
    for name in "abcd":
        for offer in chance.sample(offers, chance.randint(1, 2)):
            send({f"{name}.txt": cv_text(email="", seed=name)}, offer=offer)
            change = chance.choice([decisions.advance, decisions.decline(name)])
            decide(name, offer, change, recruiter)
            add_note(application(name, offer), name, recruiter)
    before = everything()
    for _ in range(3):
        merging.merge(*chance.sample(list(Candidate.objects.order_by("pk")), 2), "eva")
    for people in (2, 3, 4):
        merging.undo(chance.choice(list(Merge.objects.all())))
        assert Profile.objects.count() == people
    assert everything() == before


@pytest.mark.parametrize("pressed_on", ["first", "second"])
@pytest.mark.parametrize("history", [True, False])
def test_parting_versions_leaves_each_their_own_notes_and_decisions(recruiter, pressed_on, history):
    offer = make_offer()
    send({"first.txt": cv_text(), "letter.txt": letter()}, offer=offer)
    decide("first", offer, decisions.move_to(Phase.INTERVIEWED), recruiter)
    add_note(application("first", offer), "Strong", recruiter)
    send({"second.txt": cv_text(seed=2)}, offer=offer)
    add_note(application("first", offer), "Another career?", recruiter)
    if not history:  # as release 0.1.0 stored it
        FormerVersion.objects.all().delete()
    overrides.split_off(file(pressed_on))
    assert story("first", offer) == (Phase.INTERVIEWED, "", ["Strong"])
    assert story("second", offer) == (Phase.NEW, "", ["Another career?"])
    assert owner("letter") == owner("first") and Profile.objects.count() == 2


def test_a_version_that_is_split_off_takes_its_application_along():
    first, second = Offer.objects.create(title="A"), Offer.objects.create(title="B")
    send({"a.txt": cv_text()}, offer=first)
    send({"b.txt": cv_text(seed=2)}, offer=second)
    overrides.split_off(file("a"))
    for offer, name in ((first, "a.txt"), (second, "b.txt")):
        assert [one.candidate.files.get().name for one in offer.applications.all()] == [name]


def test_every_link_from_before_a_merge_leads_somewhere(offer, recruiter, manager, client):
    person, applied = owner("namesake").pk, application("namesake", offer).pk
    links = [
        f"/candidates/{person}/",
        f"/candidates/{person}/correct/?application={applied}",
        f"/candidates/{person}/merge/?with={owner('engineer').pk}",
        f"/candidates/{owner('engineer').pk}/merge/?with={person}",
        f"/applications/{applied}/",
        f"/duplicates/{MergeSuggestion.objects.get().pk}/",
    ]
    merge("engineer", "namesake")
    client.force_login(recruiter)
    for link in links:
        assert client.get(link, follow=True).status_code == 200, link
    client.force_login(manager)
    assert client.get(links[0]).status_code == 404


def test_undoing_twice_counts_once(offer, recruiter, client):
    record = merge("engineer", "namesake")
    client.force_login(recruiter)
    for _ in range(2):
        page = client.post(reverse("candidates:undo_merge"), {"merge": record.pk}, follow=True)
    assert "undone already" in page.text and Candidate.objects.count() == 2


def test_an_interview_outlives_a_merge_and_returns_with_its_undo(offer, recruiter):
    at = timezone.now().replace(microsecond=0)
    set_interview(application("namesake", offer), at, recruiter)
    record = merge("engineer", "namesake")
    assert application("engineer", offer).interview_at == at
    merging.undo(record)
    dates = [application(name, offer).interview_at for name in ("engineer", "namesake")]
    assert dates == [None, at]
