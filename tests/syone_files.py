"""Word files in the Syone template, for tests."""

import io

import docx

JOB_LABELS = {
    "dates": "Dates (from to)",
    "company": "Company Name",
    "sector": "Type of business or sector",
    "title": "Occupation or position held",
    "activities": "Main activities and responsibilities",
    "software": "Software and Environments used",
}
EDUCATION_LABELS = {
    "dates": "Dates (from to)",
    "organisation": "Name and type of organization providing education and training",
    "subjects": "Principal subjects / occupational skills covered",
    "qualification": "Title of qualification awarded",
}
JOBS = (
    {
        "dates": "March 2019 - Present",
        "company": "Alfa Sistemas",
        "sector": "Banking",
        "title": "Java Developer",
        "activities": "Built the services that settle card payments.\nReviewed the team's code.",
        "software": "Java, Spring, PostgreSQL",
    },
)
EDUCATION = (
    {
        "dates": "2014 - 2017",
        "organisation": "University of Minho",
        "qualification": "Bachelor in Computer Science",
    },
)
LANGUAGES = (("Portuguese", "Native", "Native", "Native"), ("English", "Good", "Good", "Average"))
TECHNOLOGIES = {
    "Programming Languages": [("Java", "Very Good", "5Y", "2019-2024", "N/A")],
    "Databases": [("PostgreSQL", "Good", "3Y", "2019-2022", "N/A")],
}


def syone_docx(
    name="Ana Exemplo",
    job="Java Developer",
    age="31",
    gender="Female",
    summary="The consultant builds and runs payment services.",
    jobs=JOBS,
    education=EDUCATION,
    languages=LANGUAGES,
    technologies=TECHNOLOGIES,
    footer="Proprietary & Confidential",
    rows_to_a_table=None,
):
    """Jobs and education are dicts like JOBS and EDUCATION, or lists of (label, value) rows.

    Each entry has its own table, unless `rows_to_a_table` cuts the tables somewhere else.
    """
    document = docx.Document()
    document.sections[0].footer.paragraphs[0].text = footer
    document.add_heading("PERSONAL INFORMATION")
    personal = {"NAME": name, "JOB DESCRIPTION": job, "AGE": age, "GENDER": gender}
    for label, value in personal.items():
        document.add_paragraph(f"{label}: {value}")
    document.add_heading("EXECUTIVE SUMMARY")
    document.add_paragraph(summary)
    document.add_heading("PROFESSIONAL EXPERIENCE")
    _add_entries(document, jobs, JOB_LABELS, rows_to_a_table)
    document.add_heading("EDUCATION")
    _add_entries(document, education, EDUCATION_LABELS, rows_to_a_table)

    document.add_heading("LANGUAGES")
    header = ("Other Languages", "Reading Skills", "Writing Skills", "Verbal Skills")
    _add_table(document, [header, *languages])
    document.add_paragraph("Language: Basic | Average | Good | Very Good | Native")

    document.add_heading("TECHNOLOGIES")
    rows = [("Technology", "Level", "Duration", "Date", "Detail Description")]
    for group, members in technologies.items():
        rows += [(group,), *members]
    _add_table(document, rows)
    document.add_paragraph("Level: Basic | Average | Good | Very Good | Advanced")
    document.add_paragraph("Duration: X Months | X Years")
    document.add_paragraph("Date: Year(s) you worked with the technology (e.g. 2015 – 2016; 2021)")
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def _add_entries(document, entries, labels, rows_to_a_table):
    tables = [
        [(label, entry[key]) for key, label in labels.items() if key in entry]
        if isinstance(entry, dict)
        else entry
        for entry in entries
    ]
    if rows_to_a_table:
        rows = [row for table in tables for row in table]
        tables = [rows[i : i + rows_to_a_table] for i in range(0, len(rows), rows_to_a_table)]
    for rows in tables:
        _add_table(document, rows)
        document.add_paragraph()


def _add_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]), style="Table Grid")
    for row, texts in zip(table.rows, rows, strict=True):
        cells = row.cells
        if len(texts) == 1:
            cells[0].merge(cells[-1])
        for cell, text in zip(cells, texts, strict=False):
            first, *others = text.split("\n")
            cell.text = first
            for paragraph in others:
                cell.add_paragraph(paragraph)
