"""Europass since 2020: the Candidate XML, bare or attached to its PDF."""

from candidates.parsing.builder import Context
from candidates.parsing.document import CV, SectionKind
from candidates.parsing.structured.composer import Composer
from candidates.parsing.structured.european_scales import eqf_level, speaking_level
from candidates.parsing.structured.language_codes import language_name
from candidates.parsing.structured.periods import between
from candidates.parsing.structured.tree import Node, xml_root
from candidates.reading.document import Document
from vocabulary.text.dates.values import Dates

_NOTES: dict[str, SectionKind] = {
    "skills": "skills",
    "communicationandinterpersonalskills": "skills",
    "organisationalskills": "skills",
    "managementandleadershipskills": "skills",
    "publicationhistory": "publications",
    "voluntaryworks": "volunteering",
    "hobbiesandinterests": "interests",
    "employmentreferences": "references",
}
# Read on their own, or no part of the wording.
_NOT_NOTES = {
    "id", "languagecode", "executivesummary", "employmenthistory", "educationhistory", "projects",
    "personqualifications", "digitalskills", "certifications", "coursecertifications", "attachment",
}  # fmt: skip


def parse(document: Document, context: Context) -> CV | None:
    root = xml_root(context.xml, "Candidate")
    person, profile = root.one("CandidatePerson"), root.one("CandidateProfile")
    if not person:
        return None
    composer = Composer("europass", language=profile.text("languageCode"))
    _person(composer, person)
    composer.summary(profile.prose("ExecutiveSummary"))
    for employer in profile.all("EmploymentHistory/EmployerHistory"):
        for job in employer.all("PositionHistory") or [Node()]:
            composer.job(
                title=job.text("PositionTitle"),
                employer=employer.text("OrganizationName"),
                dates=_dates(job.one("EmploymentPeriod")),
                location=job.text("City")
                or employer.text("OrganizationContact/Communication/Address/CityName"),
                description=job.prose("Description"),
            )
    for course in profile.all("EducationHistory/EducationOrganizationAttendance"):
        composer.education(
            degree=course.text("EducationDegree/DegreeName"),
            institution=course.text("OrganizationName"),
            dates=_dates(course.one("AttendancePeriod")),
            other=eqf_level(course.text("EducationLevelCode")),
            subjects=course.one("EducationDegree").prose("OccupationalSkillsCovered", "Thesis"),
        )
    _languages(composer, person, profile)
    for name in profile.one("DigitalSkills").texts(
        "DigitalSkill", "DigitalSkillsGroup/DigitalSkill"
    ):
        composer.skill(name)
    _remainder(composer, profile)
    return composer.finish()


def _dates(period: Node) -> Dates | None:
    start = period.text("StartDate/FormattedDateTime")
    if period.is_true("CurrentIndicator", "Ongoing"):
        return between(start, "", current=True)
    return between(start, period.text("EndDate/FormattedDateTime") or start)


def _person(composer: Composer, person: Node) -> None:
    emails, phones, links = [], [], []
    for channel in person.all("Communication"):
        kind = channel.text("ChannelCode").lower()
        if number := channel.text("DialNumber"):
            country = channel.text("CountryDialing").lstrip("+")
            phones.append(f"+{country} {number}" if country else number)
        elif kind == "email":
            emails.append(channel.text("URI"))
        elif kind != "instantmessage":
            links.append(channel.text("URI"))
    address = person.one("Communication/Address")
    composer.person(
        name=" ".join(person.texts("PersonName/GivenName", "PersonName/FamilyName")),
        emails=emails,
        phones=phones,
        links=links,
        address=", ".join(address.texts("AddressLine", "PostalCode", "CityName")),
        birth_date=person.text("BirthDate"),
        gender=person.text("GenderCode"),
        nationality=", ".join(person.texts("NationalityCode")).upper(),
    )


def _languages(composer: Composer, person: Node, profile: Node) -> None:
    for code in person.texts("PrimaryLanguageCode"):
        composer.language(language_name(code), level="Mother tongue")
    for competency in profile.all("PersonQualifications/PersonCompetency"):
        if competency.text("TaxonomyID").lower() != "language":
            composer.skill(competency.text("CompetencyName", "CompetencyID"))
            continue
        grid = {
            part.text("CompetencyDimensionTypeCode").removeprefix("CEF-"): part.text(
                "Score/ScoreText"
            )
            for part in competency.all("CompetencyDimension")
        }
        composer.language(
            language_name(competency.text("CompetencyID")),
            listening=grid.get("Understanding-Listening", ""),
            reading=grid.get("Understanding-Reading", ""),
            speaking=speaking_level(
                grid.get("Speaking-Interaction", ""), grid.get("Speaking-Production", "")
            ),
            writing=grid.get("Writing-Production", ""),
        )


def _remainder(composer: Composer, profile: Node) -> None:
    for entry in profile.all(
        "Certifications/Certification", "CourseCertifications/CourseCertification"
    ):
        composer.certification(
            name=entry.text("Title", "CertificationName") or "\n".join(entry.leaves()),
            dates=_dates(entry.one("Date")),
            description=entry.prose("Description"),
        )
    for entry in profile.all("Projects/Project"):
        composer.project(
            name=entry.text("Title"),
            dates=_dates(entry.one("Date")),
            description=entry.prose("Description"),
        )
    for name, nodes in profile.children.items():
        if name not in _NOT_NOTES:
            wording = [leaf for node in nodes for leaf in node.leaves()]
            composer.note(
                _NOTES.get(name, "other"), *(t for t in wording if t not in ("true", "false"))
            )
