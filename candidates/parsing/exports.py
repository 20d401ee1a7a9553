"""A CV in other people's formats."""

import re
from typing import Any

from candidates.parsing.document import CV, Activity, Job, LanguageSkill, Skill, Value
from offers.spec import TechnologyGroup
from vocabulary.text.dates import iso, syone_bounds
from vocabulary.text.dates.values import Dates

Json = dict[str, Any]

# The ending of each key in a group's rows, as in `name_osys`.
SYONE_GROUPS: dict[TechnologyGroup, str] = {
    "programming_languages": "programming",
    "databases": "database",
    "operating_systems": "osys",
    "tools": "tool",
}
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")
_URL = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)+([/?#][\w./?#%&=+~@:-]*)?", re.ASCII)


def to_syone(cv: CV) -> Json:
    """The thesis's structured CV. A skill that the CV puts in no group is listed under tools."""

    def bounds(dates: Dates | None, ending: str) -> Json:
        start, end = syone_bounds(dates, cv.dated)
        return {f"date_from_{ending}": start, f"date_to_{ending}": end}

    return {
        "personal_information": {
            "name": _text(cv.person.name),
            "job": _text(cv.person.headline),
            "age": _text(cv.person.age),
            "gender": _text(cv.person.gender),
        },
        "executive_summary": _text(cv.summary),
        "professional_experience": [
            {
                **bounds(job.dates, "professional"),
                "company_name": _text(job.employer),
                "occupation": _text(job.title),
                "sector": _text(job.sector),
                "activities": _text(job.description),
                "software_used": _text(job.technologies),
            }
            for job in cv.jobs
        ],
        "education": [
            {
                **bounds(course.dates, "education"),
                "organisation": _text(course.institution),
                "subjects": _text(course.subjects),
                "qualification": _text(course.degree),
            }
            for course in cv.education
        ],
        "languages": [
            {
                "language": language.name.text,
                "reading": _text(language.reading or language.level),
                "writing": _text(language.writing or language.level),
                "speaking": _text(language.speaking or language.level),
            }
            for language in cv.languages
        ],
        "technologies": {
            group: [
                {
                    f"name_{ending}": skill.name.text,
                    f"level_{ending}": _text(skill.level),
                    **bounds(skill.dates, ending),
                    f"description_{ending}": _text(skill.description),
                }
                for skill in cv.skills
                if (skill.group or "tools") == group
            ]
            for group, ending in SYONE_GROUPS.items()
        },
    }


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
            email=next((email.text for email in person.emails if _EMAIL.fullmatch(email.text)), ""),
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
