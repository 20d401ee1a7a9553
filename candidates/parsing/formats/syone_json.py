"""Syone JSON: the structured CV of Rocha's thesis."""

from candidates.parsing.builder import Context
from candidates.parsing.document import CV
from candidates.parsing.exports import SYONE_GROUPS
from candidates.parsing.structured.composer import Composer, tidy
from candidates.parsing.structured.periods import between
from candidates.parsing.structured.tree import Node
from candidates.reading.document import Document
from vocabulary.text.dates.values import Dates


def parse(document: Document, context: Context) -> CV | None:
    roots = (root for root in map(Node, context.json) if _is_cv(root))
    if not (root := next(roots, None)):
        return None
    composer = Composer("syone_json")
    person = root.one("personal_information")
    composer.person(
        name=person.text("name"),
        headline=person.text("job"),
        age=person.text("age"),
        gender=person.text("gender"),
    )
    composer.summary(root.text("executive_summary"))
    for job in root.all("professional_experience"):
        composer.job(
            title=job.text("occupation"),
            employer=job.text("company_name"),
            dates=_dates(job, context, "professional"),
            sector=job.text("sector"),
            description="\n".join(job.texts("activities")),
            technologies=", ".join(job.texts("software_used")),
        )
    for course in root.all("education"):
        composer.education(
            degree=course.text("qualification"),
            institution=course.text("organisation", "organization"),
            dates=_dates(course, context, "education"),
            subjects="\n".join(course.texts("subjects")),
        )
    for language in root.all("languages"):
        levels = {ability: language.text(ability) for ability in ("reading", "writing", "speaking")}
        composer.language(language.text("language"), **levels)
    for group, ending in SYONE_GROUPS.items():
        for row in root.all(f"technologies/{group}"):
            composer.skill(
                row.text(f"name_{ending}"),
                group,
                level=row.text(f"level_{ending}"),
                dates=_dates(row, context, ending),
                description=row.text(f"description_{ending}"),
            )
    return composer.finish()


def _is_cv(root: Node) -> bool:
    """An offer shares some of the keys, but none about a person or an employer."""
    return bool(
        root.all("personal_information/name", "executive_summary")
        or root.all("professional_experience/company_name")
    )


def _dates(entry: Node, context: Context, ending: str) -> Dates | None:
    start, end = (tidy(entry.text(f"date_{side}_{ending}")) for side in ("from", "to"))
    return between(start, end, month_first=context.month_first)
