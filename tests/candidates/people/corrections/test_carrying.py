from importlib import import_module

import pytest
from django.apps import apps

from candidates.models import Correction, Profile, StoredFile
from candidates.people import overrides, versions
from candidates.people.corrections import carrying, editing
from tests.uploads import cv_text, send

FIRST = cv_text(email="ana.vale@example.org\n+351 915 123 456")


def row(part, position=0):
    return [one for one in editing.rows_of(current()) if one.part == part][position]


def current():
    return StoredFile.objects.get(current=True)


def summary():
    cv = Profile.objects.get().cv
    skills = [skill.name.text for skill in cv.skills]
    return cv.person.name.text, [job.title.text for job in cv.jobs], skills


def flagged():
    return carrying.LEFT_BEHIND in [flag.code for flag in Profile.objects.get().cv.flags]


@pytest.fixture
def corrected(recruiter):
    send({"first.txt": FIRST})
    editing.change(current(), row("person"), {"name": "Ana Maria Vale"}, recruiter)
    editing.change(current(), row("jobs"), {"title": "Data Engineer"}, recruiter)
    editing.remove(current(), row("jobs", 1), recruiter)
    editing.change(
        current(), editing.find_row(current(), "skills-new"), {"name": "Spark"}, recruiter
    )
    return summary()


@pytest.mark.parametrize(
    "newer", [FIRST.replace("456", "457"), FIRST + "\n\n\n", FIRST.replace("B1", "C1")]
)
def test_corrections_of_unchanged_entries_are_carried_over(corrected, newer):
    upload = send({"newer.txt": newer})
    assert current().name == "newer.txt"
    assert (
        summary() == corrected == ("Ana Maria Vale", ["Data Engineer"], ["Git", "Linux", "Spark"])
    )
    assert not flagged() and "corrections" not in upload.items.get().reason


def test_the_rest_are_reported_until_they_are_made_again(corrected, client, recruiter):
    upload = send({"newer.txt": FIRST.replace("billing", "pricing")})
    assert summary() == ("Ana Maria Vale", ["Software Engineer"], ["Git", "Linux", "Spark"])
    assert flagged() and "corrections" in upload.items.get().reason
    client.force_login(recruiter)
    page = client.get(current().candidate.get_absolute_url()).text
    assert "Title was corrected to <q>Data Engineer</q>" in page
    editing.change(current(), row("jobs"), {"title": "Lead Data Engineer"}, recruiter)
    assert not flagged()


def test_one_that_was_left_behind_returns_when_its_entry_does(corrected):
    send({"second.txt": FIRST.replace("billing", "pricing")})
    send({"third.txt": FIRST.replace("456", "457")})
    assert summary() == corrected and not flagged()


def test_a_carried_correction_that_is_undone_stays_undone(corrected, recruiter):
    send({"second.txt": FIRST.replace("456", "457")})
    editing.undo(current(), row("jobs").correction, recruiter)
    send({"third.txt": FIRST.replace("456", "458")})
    assert summary()[1] == ["Software Engineer"] and not flagged()


def test_switching_between_versions_doubles_nothing(corrected):
    send({"second.txt": FIRST.replace("456", "457")})
    for name in ("first.txt", "second.txt", "first.txt"):
        versions.make_current(StoredFile.objects.get(name=name))
        assert summary() == corrected and not flagged()


def test_someone_elses_cv_gives_them_back(corrected):
    send({"second.txt": FIRST.replace("456", "457")})
    stranger = overrides.split_off(current())
    assert not stranger.files.get().corrections.exists()
    assert StoredFile.objects.get(name="first.txt").corrections.count() == 4


def test_an_upgrade_leaves_earlier_versions_corrections_where_they_were(corrected):
    send({"second.txt": FIRST.replace("456", "457")})
    current().corrections.all().delete()
    Correction.objects.update(carried=[])  # as the column starts out
    import_module("candidates.migrations.0004_settle_earlier_corrections").settle(apps, None)
    versions.refresh(current().candidate)
    assert not current().corrections.exists() and not flagged()
