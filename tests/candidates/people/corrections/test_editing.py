import copy
import json

import pytest

from candidates import tasks
from candidates.models import Profile, StoredFile
from candidates.parsing.masking import masked
from candidates.parsing.values import wordings
from candidates.people.corrections import editing
from candidates.people.corrections.applying import corrected
from candidates.people.corrections.forms import EntryForm
from offers.models import Offer
from offers.spec import OfferSpec, TechnologyRequirement
from scoring.ranking.rankings import rank_offer
from tests.uploads import cv_text, process_pending, send

pytestmark = pytest.mark.django_db


@pytest.fixture
def offer():
    offer = Offer()
    offer.spec = OfferSpec(
        title="Developer", technologies=(TechnologyRequirement("Scala", years=4),)
    )
    offer.save()
    send({"cv.txt": cv_text()}, offer=offer)
    return offer


@pytest.fixture
def file(offer):
    return StoredFile.objects.get()


def row(file, part, position=0):
    return [one for one in editing.rows_of(file) if one.part == part][position]


def score(offer):
    return float(rank_offer(offer).scores.total[0])


def current():
    return Profile.objects.get().cv


def test_the_rank_follows_each_correction_and_its_undoing(offer, file, recruiter):
    without = score(offer)
    editing.change(
        file, row(file, "jobs"), {"description": "Built services with Scala."}, recruiter
    )
    full = score(offer)
    editing.change(file, row(file, "jobs"), {"dates": "01/2024 - 12/2024"}, recruiter)
    assert without < score(offer) < full
    editing.undo(file, file.corrections.get(), recruiter)
    assert score(offer) == without
    assert current() == file.cv


def test_replaced_and_removed_wording_earns_nothing(offer, file, recruiter):
    offer.spec = OfferSpec(title="Vacancy", technologies=(TechnologyRequirement("Java", years=4),))
    offer.save()
    assert score(offer) > 0
    editing.change(file, row(file, "jobs"), {"description": "Built services."}, recruiter)
    assert score(offer) == 0
    editing.undo(file, file.corrections.get(), recruiter)
    editing.remove(file, row(file, "jobs"), recruiter)
    assert score(offer) == 0


def test_new_wording_stands_in_the_text(file, recruiter):
    job = {"title": "Tester", "dates": "2010 - 2011"}
    editing.change(file, editing.find_row(file, "jobs-new"), job, recruiter)
    editing.change(file, row(file, "languages"), {"level": "C2"}, recruiter)
    editing.change(file, row(file, "dated"), {"dated": "2025-03-01"}, recruiter)
    cv = current()
    added = next(section for section in cv.sections if section.kind == "corrections")
    assert cv.text[slice(*added.span)].split("\n") == ["Tester", "2010 - 2011", "C2"]
    assert all(cv.text[slice(*one.span)] == one.text for one in wordings(cv.jobs[-1]))
    assert (str(cv.dated), cv.dated_by) == ("2025-03-01", "given")


def test_a_replaced_name_stays_hidden_in_blind_review(file, recruiter):
    editing.change(file, row(file, "person"), {"name": "Rita Reis", "emails": ""}, recruiter)
    assert Profile.objects.get().candidate.name == "Rita Reis"
    assert not {"Ana", "Vale", "Rita", "Reis"} & set(masked(current()).text.split())


def test_supplying_what_was_not_found_takes_its_flag_away(recruiter):
    send({"cv.txt": cv_text(name="", email="")})
    file = StoredFile.objects.get()
    assert Profile.objects.get().flagged
    typed = EntryForm("person", {}, {"name": "Ana Vale", "emails": "ana@example.org"})
    assert typed.is_valid()
    editing.change(file, row(file, "person"), typed.changes, recruiter)
    assert not Profile.objects.get().flagged
    editing.undo(file, file.corrections.get(), recruiter)
    assert [flag.code for flag in current().flags] == ["no_name"]


def test_corrections_survive_parsing_again(file, recruiter):
    editing.change(file, row(file, "jobs", 1), {"title": "Team Lead"}, recruiter)
    before = current()
    StoredFile.objects.update(parser_version="0")
    tasks.sweep()
    process_pending()
    assert StoredFile.objects.get().parser_version != "0"
    assert current() == before


def test_a_correction_follows_its_entry_when_a_parser_reads_it_differently(file, recruiter):
    editing.change(file, row(file, "jobs", 1), {"title": "Team Lead"}, recruiter)
    corrections = list(file.corrections.all())
    reordered = copy.deepcopy(file.cv)
    reordered.jobs.reverse()
    reordered.jobs[0].employer, reordered.jobs[0].location = None, reordered.jobs[0].employer
    titles = [job.title.text for job in corrected(reordered, corrections).jobs]
    assert titles == ["Team Lead", "Software Engineer"]
    del reordered.jobs[0]
    kept = corrected(reordered, corrections).jobs[-1]
    assert (kept.title.text, kept.dates.text) == ("Team Lead", "01/2012 - 12/2013")


def test_odd_characters_can_be_stored_and_corrected(recruiter):
    resume = {"basics": {"name": "Ana\0 Vale"}, "work": [{"name": "Al\0fa", "position": "QA"}]}
    send({"c\0v\u202e.json": json.dumps(resume)})
    file = StoredFile.objects.get(name="cv.json")
    editing.change(file, row(file, "jobs"), {"title": "Tester"}, recruiter)
    assert [job.title.text for job in current().jobs] == ["Tester"]


@pytest.mark.parametrize(
    ("part", "field", "text"),
    [
        ("jobs", "dates", "1 week 2018"),
        ("jobs", "title", "Lead at ████"),
        ("jobs", "title", "a\0b"),
        ("skills", "duration", "ages"),
        ("person", "emails", "ana@example"),
        ("person", "emails", "ana@example.org\r\nana@example.com, vale@example.com"),
        ("languages", "level", "zorblax"),
        ("dated", "dated", "2999-01-01"),
    ],
)
def test_wording_that_the_ranking_cannot_read_is_refused(part, field, text):
    assert list(EntryForm(part, {}, {"name": "Java", field: text}).errors) == [field]
