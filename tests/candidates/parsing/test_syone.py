import io
import json
import shutil
import subprocess
from datetime import date

import docx
import pytest
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm
from hypothesis import given, settings
from hypothesis import strategies as st

from candidates.parsing.exports import to_syone
from tests.candidates.parsing.parsed import courses, jobs, languages, parse
from tests.candidates.reading.files import Sheet
from tests.needs import missing
from tests.syone_files import EDUCATION_LABELS, JOB_LABELS, syone_docx

UNTIDY = {
    "name": "Gonçalo d'Almeida Exemplo",
    "summary": "Consultor com uma longa experiência em sistemas de pagamentos. " * 6,
    "jobs": [
        {
            "dates": "março de 2019 -\naté ao momento",
            "company": "Alfa",
            "sector": "Education",
            "title": "Programador\nSénior",
            "activities": "Company name checks for the bank.\nEducation\n"
            + "Apoio à equipa. " * 150,
            "software": "N/A",
        },
        {"dates": "2016 - 218", "title": "Tester"},
        {"dates": "2012; 2014-2015", "company": "Gama", "title": "Intern", "software": "C#, .NET"},
    ],
    "education": [
        [
            ("Dates (from to)", "2008/09"),
            (EDUCATION_LABELS["organisation"], "Universidade de Exemplo"),
            (EDUCATION_LABELS["qualification"], "Mestrado em Informática"),
            (EDUCATION_LABELS["subjects"], "Redes"),
            (EDUCATION_LABELS["qualification"], ""),
        ],
        {"dates": "2021 - present", "qualification": "PhD"},
    ],
    "languages": [("English", "Very Good", "", "Good"), ("French", "", "", "")],
    "technologies": {
        "Programming Languages": [
            ("C", "Very Good", "1Y6M", "2015 – 2016; 2021", "Drivers for card readers"),
            ("Visual Basic for Applications", "Basic", "3 years", "N/A", "N/A"),
        ],
        "Databases": [],
        "Tools": [
            ("Git", "Good", "", "", ""),
            ("Jira", "", "", "", ""),
            ("Vim", "", "ages", "", ""),
        ],
    },
    "footer": "Proprietary & Confidential\tPage 1 of 1\t2022-09-30",
}


def squashed(document):
    return json.loads(json.dumps(document), object_hook=_squashed_values)


def _squashed_values(fields):
    return {k: " ".join(v.split()) if isinstance(v, str) else v for k, v in fields.items()}


@pytest.mark.parametrize("name", ["cv.docx", "cv.pdf", "cv.json"])
def test_the_thesis_sample(outside_data, name):
    folder = outside_data / "thesis"
    cv = parse((folder / name).read_bytes(), received=date(2022, 10, 1))
    assert squashed(to_syone(cv)) == squashed(json.loads((folder / "cv.json").read_bytes()))
    assert cv.flags == []
    assert "Confidential" not in cv.text
    assert "Basic | Average" not in cv.text


@pytest.mark.parametrize("rows_to_a_table", [None, 1, 4, 99])
def test_an_untidy_cv_however_its_tables_are_cut(rows_to_a_table):
    cv = parse(syone_docx(**UNTIDY, rows_to_a_table=rows_to_a_table))
    assert (cv.format, cv.language, cv.dated) == ("syone", "pt", date(2022, 9, 30))
    assert jobs(cv) == [
        ("Programador Sénior", "Alfa", "2019-03..now"),
        ("Tester", "", "2016..?"),
        ("Intern", "Gama", "2012..2012 2014..2015"),
    ]
    assert (cv.jobs[0].sector.text, cv.jobs[0].technologies) == ("Education", None)
    assert courses(cv) == [
        ("Mestrado em Informática", "Universidade de Exemplo", "2008..2009", False),
        ("PhD", "", "2021..now", True),
    ]
    assert languages(cv) == [("English", "", "Very Good", "", "Good"), ("French", "", "", "", "")]
    assert [(skill.name.text, skill.group) for skill in cv.skills[::2]] == [
        ("C", "programming_languages"),
        ("Git", "tools"),
        ("Vim", "tools"),
    ]
    assert cv.skills[0].duration.text == "1Y6M"
    assert [flag.code for flag in cv.flags] == ["unreadable_dates", "unreadable_duration"]
    assert "other" not in [section.kind for section in cv.sections]


def restyled(data):
    """Narrow labels set to the right, and every cell centred on its row."""
    document, saved = docx.Document(io.BytesIO(data)), io.BytesIO()
    for table in document.tables:
        is_grid = len(table.columns) > 2
        table.autofit = is_grid
        if not is_grid:
            table.columns[0].width, table.columns[1].width = Cm(4.5), Cm(10.5)
        for row in table.rows:
            for index, cell in enumerate(row.cells):
                cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
                if is_grid:
                    cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
                else:
                    cell.width = table.columns[index].width
        for cell in [] if is_grid else table.columns[0].cells:
            cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT
    document.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("ending", "style"), [("pdf", bytes), ("pdf", restyled), ("doc", bytes), ("odt", bytes)]
)
def test_a_copy_saved_in_another_format_reads_the_same(tmp_path, ending, style):
    if not shutil.which("soffice"):
        missing("LibreOffice")
    original = tmp_path / "cv.docx"
    original.write_bytes(style(syone_docx(**UNTIDY)))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", ending, original]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    copy = parse(original.with_suffix(f".{ending}").read_bytes())
    assert squashed(to_syone(copy)) == squashed(to_syone(parse(original.read_bytes())))
    assert "Confidential" not in copy.text


def test_an_entry_without_dates_and_a_row_of_its_own_making():
    first = [(JOB_LABELS["company"], "Alfa"), ("Client", "Banco Kafka")]
    second = [("COMPANY NAME:", "Beta"), (JOB_LABELS["activities"], "One"), ("", "Two")]
    cv = parse(syone_docx(jobs=[first, second]))
    assert jobs(cv) == [("", "Alfa", ""), ("", "Beta", "")]
    assert "Banco Kafka" in cv.text[slice(*cv.jobs[0].span)]
    assert cv.jobs[1].description.text == "One\nTwo"


def test_similar_headings_over_free_text_are_not_this_template():
    text = "Ana\nEXECUTIVE SUMMARY\nVerbal skills\nPROFESSIONAL EXPERIENCE\nDev, Alfa, 2019 - 2020"
    assert parse(text).format != "syone"


WORDS = st.lists(st.sampled_from(["Java", "Tools", "gestão", "C++", "R&D", "Dates"]), min_size=1)
JOB = st.fixed_dictionaries(
    {"dates": st.just("2019 - 2020")},
    optional={key: WORDS.map(" ".join) for key in JOB_LABELS if key != "dates"},
)


@settings(max_examples=15)
@given(st.lists(JOB, min_size=1, max_size=3), st.integers(1, 7))
def test_whatever_is_typed_comes_out_and_survives_export(typed, rows_to_a_table):
    cv = parse(syone_docx(jobs=typed, rows_to_a_table=rows_to_a_table))
    exported = to_syone(cv)
    assert [
        (job["company_name"], job["occupation"], job["software_used"])
        for job in exported["professional_experience"]
    ] == [(job.get("company", ""), job.get("title", ""), job.get("software", "")) for job in typed]
    assert to_syone(parse(json.dumps(exported))) == exported


@pytest.mark.parametrize("label_drop", [0, 6], ids=["labels at the top", "labels centred"])
def test_a_printed_employer_that_wraps_before_the_word_education_stays_whole(label_drop):
    sheet = Sheet().section(57, 100, "PERSONAL INFORMATION", "NAME: Ana Exemplo")
    sheet.section(57, 150, "EXECUTIVE SUMMARY", "A teacher.")
    sheet.section(57, 200, "PROFESSIONAL EXPERIENCE")
    sheet.put(57, 230, JOB_LABELS["dates"]).put(220, 230, "2016 - 2018")
    sheet.put(57, 247 + label_drop, JOB_LABELS["company"])
    sheet.put(220, 247, "SCHOOL OF CONTINUING").put(220, 259, "EDUCATION")
    sheet.put(57, 276, JOB_LABELS["title"]).put(220, 276, "Tutor")
    (job,) = parse(sheet.getpdfdata()).jobs
    assert (job.employer.text, job.title.text) == ("SCHOOL OF CONTINUING EDUCATION", "Tutor")


def test_a_printed_sentence_with_the_footer_s_words_is_kept():
    summary = "Guarded proprietary and confidential data."
    sheet = Sheet().section(57, 100, "PERSONAL INFORMATION", "NAME: Ana Exemplo")
    sheet.section(57, 150, "EXECUTIVE SUMMARY", summary)
    sheet.section(57, 200, "PROFESSIONAL EXPERIENCE")
    sheet.put(57, 230, JOB_LABELS["company"]).put(220, 230, "Alfa")
    cv = parse(sheet.put(57, 800, "Proprietary & Confidential").getpdfdata())
    assert (cv.format, cv.summary.text) == ("syone", summary)
    assert "Confidential" not in cv.text
