"""A CV in other people's formats."""

import re
from typing import Any

from candidates.parsing.document import CV, Activity, Job, LanguageSkill, Skill, Value
from candidates.parsing.structured.composer import tidy
from offers.spec import TechnologyGroup
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.dates import iso, syone_bounds
from vocabulary.text.dates.values import Dates
from vocabulary.text.email_addresses import addresses_in

Json = dict[str, Any]

# The ending of each key in a group's rows, as in `name_osys`.
SYONE_GROUPS: dict[TechnologyGroup, str] = {
    "programming_languages": "programming",
    "databases": "database",
    "operating_systems": "osys",
    "tools": "tool",
}
_URL = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)+([/?#][\w./?#%&=+~@:-]*)?", re.ASCII)


def to_syone(cv: CV) -> Json:
    """The thesis's structured CV."""

    def bounds(dates: Dates | None, ending: str) -> Json:
        start, end = syone_bounds(dates, cv.dated)
        return {f"date_from_{ending}": start, f"date_to_{ending}": end}

    return {
        "personal_information": {
            "name": line_of(cv.person.name),
            "job": line_of(cv.person.headline),
            "age": line_of(cv.person.age),
            "gender": line_of(cv.person.gender),
        },
        "executive_summary": paragraphs_of(cv.summary),
        "professional_experience": [
            {
                **bounds(job.dates, "professional"),
                "company_name": line_of(job.employer),
                "occupation": line_of(job.title),
                "sector": line_of(job.sector),
                "activities": paragraphs_of(job.description),
                "software_used": line_of(job.technologies),
            }
            for job in cv.jobs
        ],
        "education": [
            {
                **bounds(course.dates, "education"),
                "organisation": line_of(course.institution),
                "subjects": paragraphs_of(course.subjects),
                "qualification": line_of(course.degree),
            }
            for course in cv.education
        ],
        "languages": [
            {
                "language": line_of(language.name),
                "reading": line_of(language.reading or language.level),
                "writing": line_of(language.writing or language.level),
                "speaking": line_of(language.speaking or language.level),
            }
            for language in cv.languages
        ],
        "technologies": {
            group: [
                {
                    f"name_{ending}": line_of(skill.name),
                    f"level_{ending}": line_of(skill.level),
                    **bounds(skill.dates, ending),
                    f"description_{ending}": paragraphs_of(skill.description),
                }
                for skill in cv.skills
                if syone_group(skill) == group
            ]
            for group, ending in SYONE_GROUPS.items()
        },
    }


def syone_group(skill: Skill) -> str:
    """The group that the CV gives it, or else the built-in list does, or else tools."""
    if skill.group:
        return skill.group
    term = builtin_lexicon().lookup("technology", skill.name.text)
    return term.group if term and term.group in SYONE_GROUPS else "tools"


def paragraphs_of(value: Value | None) -> str:
    """In the form that the Syone readers give, so that an export reads back unchanged."""
    return tidy(_text(value))


def line_of(value: Value | None) -> str:
    return paragraphs_of(value).replace("\n", " ")


def to_jsonresume(cv: CV) -> Json:
    """JSON Resume 1.0. Whatever the CV does not say is left out."""
    person = cv.person
    urls = [
        link.text if match[1] else f"https://{link.text}"
        for link in person.links
        if (match := _URL.fullmatch(link.text))
    ]
    return _filled(
        basics=_filled(
            name=_text(person.name),
            label=_text(person.headline),
            email=next((one for email in person.emails for one in addresses_in(email.text)), ""),
            phone=person.phones and person.phones[0].text,
            summary=_text(cv.summary),
            location=_filled(address=_text(person.address)),
            profiles=[{"url": url} for url in urls],
        ),
        work=[_work(job, period) for job in cv.jobs for period in _periods(job.dates)],
        education=[
            _filled(
                institution=_text(course.institution),
                studyType=_text(course.degree),
                courses=_text(course.subjects).splitlines(),
                **_extent(course.dates),
            )
            for course in cv.education
        ],
        certificates=[_certificate(certificate) for certificate in cv.certifications],
        projects=[
            _filled(
                name=_text(project.name),
                entity=_text(project.organisation),
                description=_text(project.description),
                **_extent(project.dates),
            )
            for project in cv.projects
        ],
        skills=[_skill(skill) for skill in cv.skills],
        languages=[_language(language) for language in cv.languages],
        meta={"lastModified": cv.dated.isoformat()},
    )


def _text(value: Value | None) -> str:
    return value.text if value else ""


def _filled(**fields: object) -> Json:
    return {key: value for key, value in fields.items() if value}


def _periods(dates: Dates | None) -> list[Json]:
    """A missing end date means "current" here, so a start with an unknown end ends at once."""
    periods = []
    for period in dates.periods if dates else ():
        end = None if period.current else period.end or period.start
        start = period.start
        periods.append(_filled(startDate=start and iso(start), endDate=end and iso(end)))
    return periods or [{}]


def _extent(dates: Dates | None) -> Json:
    periods = sorted(_periods(dates), key=lambda period: period.get("startDate", ""))
    return _filled(startDate=periods[0].get("startDate"), endDate=periods[-1].get("endDate"))


def _work(job: Job, period: Json) -> Json:
    return _filled(
        name=_text(job.employer),
        position=_text(job.title),
        location=_text(job.location),
        description=_text(job.sector),
        **period,
        summary=_text(job.description),
        highlights=_text(job.technologies).splitlines(),
    )


def _certificate(certificate: Activity) -> Json:
    extent = _extent(certificate.dates)
    return _filled(
        name=_text(certificate.name),
        issuer=_text(certificate.organisation),
        date=extent.get("startDate") or extent.get("endDate"),
    )


def _skill(skill: Skill) -> Json:
    return _filled(name=skill.name.text, level=_text(skill.level))


def _language(language: LanguageSkill) -> Json:
    levels = {
        ability: value.text
        for ability in ("listening", "reading", "speaking", "writing")
        if (value := getattr(language, ability))
    }
    detailed = ", ".join(f"{ability} {level}" for ability, level in levels.items())
    if len(set(levels.values())) == 1:
        detailed = next(iter(levels.values()))
    return _filled(language=language.name.text, fluency=_text(language.level) or detailed)
