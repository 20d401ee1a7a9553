"""JSON Resume, current and old."""

from candidates.parsing.builder import Context
from candidates.parsing.document import CV, SectionKind
from candidates.parsing.structured.composer import Composer
from candidates.parsing.structured.periods import between, day_of
from candidates.parsing.structured.tree import Node
from candidates.reading.document import Document
from vocabulary.text.dates.values import Dates

_NOTES: dict[str, SectionKind] = {
    "volunteer": "volunteering",
    "awards": "other",
    "publications": "publications",
    "interests": "interests",
    "references": "references",
}
_OWN_PATHS = ("basics/name", "basics/email", "work/position", "education/institution")


def parse(document: Document, context: Context) -> CV | None:
    root = next((root for root in map(Node, context.json) if root.text(*_OWN_PATHS)), None)
    if not root:
        return None
    composer = Composer("jsonresume", day_of(root.text("meta/lastModified")))
    _basics(composer, root.one("basics"))
    for job in root.all("work"):
        composer.job(
            title=job.text("position"),
            employer=job.text("name", "company"),
            dates=_dates(job, context),
            location=job.text("location"),
            sector=job.text("description"),
            description=job.prose("summary", "highlights"),
            technologies=", ".join(job.texts("keywords")),
        )
    for course in root.all("education"):
        composer.education(
            degree=", ".join(course.texts("studyType", "area")),
            institution=course.text("institution"),
            dates=_dates(course, context),
            subjects=course.prose("courses"),
            other=course.prose("summary"),
        )
    for certificate in root.all("certificates"):
        composer.certification(
            name=certificate.text("name"),
            organisation=certificate.text("issuer"),
            dates=between(certificate.text("date"), certificate.text("date")),
        )
    for project in root.all("projects"):
        details = project.prose("description", "summary", "roles", "highlights")
        composer.project(
            name=project.text("name"),
            organisation=project.text("entity"),
            dates=_dates(project, context),
            description=f"{details}\n{', '.join(project.texts('keywords'))}",
        )
    for skill in root.all("skills"):
        for name in skill.texts("name", "keywords") or skill.texts():
            composer.skill(name, level=skill.text("level"))
    for language in root.all("languages"):
        name = language.text("language", "name") or language.text()
        composer.language(name, level=language.text("fluency", "level"))
    for key, kind in _NOTES.items():
        composer.note(kind, *("\n".join(entry.leaves()) for entry in root.all(key)))
    return composer.finish()


def _basics(composer: Composer, basics: Node) -> None:
    place = basics.one("location")
    address = place.texts("address", "postalCode", "city", "region", "countryCode")
    composer.person(
        name=basics.text("name"),
        headline=basics.text("label"),
        emails=basics.texts("email"),
        phones=basics.texts("phone"),
        links=basics.texts("url", "website", "profiles/url"),
        address=", ".join(address) or place.text(),
    )
    composer.summary(basics.prose("summary"))


def _dates(entry: Node, context: Context) -> Dates | None:
    start = entry.text("startDate")
    return between(
        start, entry.text("endDate"), current=bool(start), month_first=context.month_first
    )
