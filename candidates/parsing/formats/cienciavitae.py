"""CIÊNCIAVITAE XML, Portugal's academic CV."""

from candidates.parsing.builder import Context
from candidates.parsing.document import CV
from candidates.parsing.structured.composer import Composer
from candidates.parsing.structured.language_codes import language_name
from candidates.parsing.structured.periods import between, day_of, from_parts
from candidates.parsing.structured.tree import Node, local_name, xml_root
from candidates.reading.document import Document
from vocabulary.text.dates.values import Dates

_ONGOING, _ATTENDED = "1", "2"
_ABILITIES = {
    "reading": "read",
    "writing": "write",
    "speaking": "speak",
    "listening": "understand-spoken",
}


def parse(document: Document, context: Context) -> CV | None:
    root = xml_root(context.xml, "curriculum")
    identity = root.one("identifying-info")
    if not identity:
        return None
    stamp = day_of(root.text("last-modified-date"))
    composer = Composer("cienciavitae", stamp, root.text("language"))
    _person(composer, identity)
    composer.summary(identity.prose("resume"))
    for job in root.all("employments/employment"):
        composer.job(
            title=_label(job, "position-title", "position-type", "employment-category"),
            employer=job.text("institution/institution-name"),
            dates=_dates(job, current=True),
            other=job.prose("host-institutions/institution/institution-name"),
        )
    for course in root.all("degrees/degree"):
        status = course.text("degree-status/code")
        kind, name = course.text("degree-type"), course.text("degree-name")
        composer.education(
            degree=name if kind.lower() in name.lower() else ", ".join(filter(None, (kind, name))),
            institution=", ".join(course.texts("institutions/institution/institution-name")),
            dates=_dates(course, current=status == _ONGOING),
            subjects=course.prose("degree-major", "description", "thesis/thesis-title"),
            unfinished=status in (_ONGOING, _ATTENDED),
        )
    _languages(composer, identity)
    for domain in identity.all("domains-activity/domain-activity"):
        for name in domain.texts("research-classification", "topic", "keywords/keyword"):
            composer.skill(name)
    for project in root.all("fundings/funding"):
        composer.project(
            name=project.text("project-title"),
            dates=_dates(project, current=True),
            description=project.prose("project-description", "keywords/keyword"),
        )
    composer.note("publications", *_titles(root.one("outputs")))
    composer.note("other", *_titles(root.one("services")))
    composer.note("other", root.prose("distinctions/distinction/distinction-name"))
    return composer.finish()


def _label(entry: Node, *names: str) -> str:
    """A choice from a list holds its label, or a `value` and the `other-value` that was typed."""
    for choice in entry.all(*names):
        if label := choice.text("other-value", "value") or choice.text():
            return label
    return ""


def _dates(entry: Node, *, current: bool) -> Dates | None:
    start, end = from_parts(entry.one("start-date")), from_parts(entry.one("end-date"))
    return between(start, end, current=current and bool(start))


def _person(composer: Composer, identity: Node) -> None:
    person = identity.one("person-info")
    emails = sorted(identity.all("emails/email"), key=lambda e: not e.is_true("preferred-email"))
    composer.person(
        name=person.text("full-name") or " ".join(person.texts("names", "surnames")),
        emails=[email.text("email-address") for email in emails],
        phones=[
            " ".join(phone.texts("country-code", "local-number"))
            for phone in identity.all("phone-numbers/phone-number")
        ],
        links=identity.texts("web-addresses/web-address/url"),
        birth_date=from_parts(person.one("date-of-birth")),
        gender=person.text("gender"),
    )


def _languages(composer: Composer, identity: Node) -> None:
    for competency in identity.all("language-competencies/language-competency"):
        name = competency.text("language") or language_name(competency.text("language/code"))
        if competency.is_true("mother-tongue"):
            composer.language(name, level="Mother tongue")
        else:
            levels = {key: competency.text(f"{tag}/code") for key, tag in _ABILITIES.items()}
            composer.language(name, **levels)


def _titles(section: Node) -> list[str]:
    """Each kind of work names its title differently: article-title, book-title, title."""
    elements = section.content.iter("{*}*") if section else ()
    return [Node(e).prose() for e in elements if local_name(e.tag).endswith("title")]
