import datetime
import io
import json
import zipfile

import docx
from hypothesis import given
from hypothesis import strategies as st

from audit.models import Event
from candidates.parsing.exports import to_syone
from candidates.parsing.pipeline import parse_bytes
from candidates.parsing.syone_word import anonymous, to_syone_docx
from tests.candidates.parsing.parsed import parse
from tests.people import add_person
from tests.syone_files import syone_docx
from tests.world import cv_text, make_offer

YEARS_LATER = datetime.date(2031, 6, 1)


def assert_reads_back(cv, name=""):
    again = parse_bytes(to_syone_docx(cv), received=YEARS_LATER).cv
    assert again.format == "syone", name
    assert to_syone(again) == to_syone(cv), name


def all_xml(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return b"".join(map(archive.read, archive.namelist())).decode(errors="ignore")


def test_the_sample_pool_reads_back_named_and_anonymous(sample):
    truth = json.loads((sample / "truth.json").read_bytes())
    for name in (name for name in truth if "scan" not in truth[name]["layout"]):
        cv = parse((sample / "cvs" / name).read_bytes())
        assert_reads_back(cv, name)
        assert_reads_back(anonymous(cv, "Applicant 7"), name)
        assert cv.person.name.text not in all_xml(to_syone_docx(anonymous(cv))), name


def test_real_cvs_read_back(outside_data):
    paths = [*sorted(outside_data.glob("graded/*/cvs/*"))[::3], outside_data / "thesis/cv.docx"]
    assert len(paths) > 50
    for path in paths:
        assert_reads_back(parse(path.read_bytes()), path.name)


words = st.sampled_from(
    ["Java", "Databases", "Tools", "Dates", "Education", "LANGUAGES", "Level", "N/A", "-", "<b>&",
     "Company Name", "José", "•", "=1+1", "and", "2019", "\n", "\t", "\x0b", "Verbal", "Age:"]
)  # fmt: skip
wording = st.lists(words, max_size=4).map(" ".join)
days = st.sampled_from(["", "2016", "2019-03", "2021-04-03", "2026", "2026-12", "present", "soon"])


def entries(ending, *fields):
    keys = {f"date_from_{ending}": days, f"date_to_{ending}": days}
    return st.lists(st.fixed_dictionaries(keys | dict.fromkeys(fields, wording)), max_size=3)


@given(
    jobs=entries("professional", "company_name", "occupation", "activities", "software_used"),
    courses=entries("education", "organisation", "subjects", "qualification"),
    tools=entries("tool", "name_tool", "level_tool", "description_tool"),
)
def test_generated_cvs_read_back(jobs, courses, tools):
    document = {
        "personal_information": {"name": "Ana Exemplo"},
        "professional_experience": jobs,
        "education": courses,
        "technologies": {"tools": tools},
    }
    cv = parse(json.dumps(document))
    again = parse_bytes(to_syone_docx(cv), received=cv.dated, as_of=cv.dated).cv
    assert to_syone(again) == to_syone(cv)


def test_a_job_that_was_to_end_later_is_still_current_when_read_after_that():
    assert_reads_back(parse(syone_docx(jobs=[{"dates": "2024 - March 2029", "title": "Tester"}])))


def test_skills_are_grouped_and_certificates_are_kept():
    more = "\nSKILLS\nJava, PostgreSQL, Jira\n\nCERTIFICATIONS\nOracle Certified Master, 2021\n"
    cv = parse(cv_text() + more)
    document = docx.Document(io.BytesIO(to_syone_docx(cv)))
    assert [row.cells[0].text for row in document.tables[-1].rows][1:] == [
        "Programming Languages", "Java", "Databases", "PostgreSQL", "Tools", "Jira",
    ]  # fmt: skip
    assert "Oracle Certified Master" in document.paragraphs[-1].text


def test_an_anonymous_file_says_nowhere_who_it_is():
    summary = "Ana Exemplo builds payment services. She answers at ana@example.com."
    written = all_xml(to_syone_docx(anonymous(parse(syone_docx(summary=summary)))))
    assert "[…] builds payment services." in written
    for secret in ("Exemplo", "ana@", "Female", ">31<", "█"):
        assert secret not in written


def test_the_pages_give_only_the_anonymous_file_under_blind_review(client, recruiter, manager):
    offer = make_offer(blind=True)
    person = add_person(cv_text("Rita Valente"), offer)
    application = person.applications.get()
    named, unnamed = (
        f"/candidates/{person.pk}/{name}.docx?application={application.pk}"
        for name in ("cv", "anonymous-cv")
    )
    client.force_login(recruiter)
    page = client.get(f"/applications/{application.pk}/").text
    assert unnamed in page and named not in page
    assert client.get(named).status_code == 403
    answer = client.get(unnamed)
    written = all_xml(answer.getvalue()) + answer["Content-Disposition"]
    assert f"Applicant {application.pk}" in written and "valente" not in written.lower()

    offer.blind = False
    offer.save()
    answer = client.get(named)
    assert "cv-rita-valente.docx" in answer["Content-Disposition"]
    assert to_syone(parse(answer.getvalue())) == to_syone(person.profile.cv)
    assert Event.objects.filter(action="exported", candidate_id=person.pk).count() == 2
    manager.shared_offers.add(offer)
    client.force_login(manager)
    assert client.get(unnamed).status_code == 403
