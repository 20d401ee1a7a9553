"""Europass until 2019: SkillsPassport in XML or JSON, and the v2.0 XML before it."""

from candidates.parsing.builder import NOT_A_CV, Context
from candidates.parsing.document import CV, SectionKind
from candidates.parsing.structured.composer import Composer
from candidates.parsing.structured.european_scales import eqf_level, speaking_level
from candidates.parsing.structured.language_codes import language_name
from candidates.parsing.structured.periods import between, day_of, from_parts
from candidates.parsing.structured.tree import Node, xml_root
from candidates.reading.document import Document
from vocabulary.text.dates.values import Dates

_ACHIEVEMENTS: dict[str, SectionKind] = {
    "publications": "publications",
    "citations": "publications",
    "references": "references",
    "projects": "projects",
    "certifications": "certifications",
    "courses": "certifications",
}
_SKILLS = ("Computer", "JobRelated", "Communication", "Organisational")
_V2_SKILLS = {"computer", "technical", "social", "organisational"}


def parse(document: Document, context: Context) -> CV | None:
    passports = (Node(content).one("SkillsPassport") for content in context.json)
    root = xml_root(context.xml, "SkillsPassport") or next(filter(None, passports), Node())
    learner = root.one("LearnerInfo") or xml_root(context.xml, "learnerinfo")
    if not root and not learner:
        return None
    root = root or learner
    jobs, courses = _listed(learner, "WorkExperience"), _listed(learner, "Education")
    # Letters and language passports share the schema, so the content decides.
    is_cv = jobs or courses or not _is_other(root, learner)
    stamp = root.text(
        "DocumentInfo/LastUpdateDate", "DocumentInfo/CreationDate", "docinfo/issuedate"
    )
    composer = Composer("europass" if is_cv else NOT_A_CV, day_of(stamp), root.text("locale"))
    _person(composer, learner)
    is_v2 = root is learner
    for job in jobs:
        composer.job(
            title=job.text("Position/Label"),
            employer=job.text("Employer/Name"),
            dates=_dates(job.one("Period"), is_v2),
            location=job.text(
                "Employer/ContactInfo/Address/Contact/Municipality", "employer/address/municipality"
            ),
            sector=job.text("Employer/Sector/Label"),
            description=job.prose("Activities"),
        )
    for course in courses:
        composer.education(
            degree=course.text("Title"),
            institution=course.text("Organisation/Name"),
            dates=_dates(course.one("Period"), is_v2),
            # In v2.0 the code is on another scale, ISCED 1997.
            other=("" if is_v2 else eqf_level(course.text("Level/Code")))
            or course.text("Level/Label"),
            subjects=course.prose("Activities", "skills", "Field/Label", "educationalfield/label"),
        )
    _languages(composer, learner)
    _remainder(composer, learner)
    if not is_cv:
        parts = ("SubjectLine", "Body/Opening", "Body/MainBody", "Body/Closing")
        composer.note("other", root.one("CoverLetter/Letter").prose(*parts))
    return composer.finish()


def _is_other(root: Node, learner: Node) -> bool:
    kind = root.text("DocumentInfo/DocumentType")
    if learner.all("Headline", "application", "Skills/Computer", "Skills/JobRelated"):
        return False
    return bool(root.one("CoverLetter/Letter/Body")) or not kind.startswith("ECV")


def _listed(parent: Node, name: str) -> list[Node]:
    """XML wraps repeated elements in a list element, and JSON does not."""
    return parent.all(name, f"{name}List/{name}")


def _dates(period: Node, is_v2: bool) -> Dates | None:
    start, end = from_parts(period.one("From")), from_parts(period.one("To"))
    if period.is_true("Current") or (is_v2 and start and not end):
        return between(start, "", current=True)
    return between(start, end or start)  # the editor prints a start alone as a single date


def _person(composer: Composer, learner: Node) -> None:
    identity = learner.one("Identification")
    contact, facts = identity.one("ContactInfo"), identity.one("Demographics")

    def contacts(name: str) -> list[str]:
        return [node.text("Contact") or node.text() for node in _listed(contact, name)]

    address = contact.one("Address/Contact") or contact.one("address")
    headline = learner.text("Headline/Description/Label", "application/label")
    is_statement = learner.text("Headline/Type/Code") == "personal_statement"
    gender = facts.one("Gender")
    composer.person(
        name=" ".join(
            identity.texts("PersonName/FirstName", "PersonName/Surname", "firstname", "lastname")
        ),
        headline="" if is_statement else headline,
        emails=contacts("Email"),
        phones=contacts("Telephone") + contacts("mobile"),
        links=contacts("Website"),
        address=", ".join(
            address.texts("AddressLine", "PostalCode", "Municipality", "Country/Label")
        ),
        birth_date=from_parts(facts.one("Birthdate")),
        gender=gender.text("Label", "Code") or gender.text().replace("NA", ""),
        nationality=", ".join(
            filter(None, (node.text("Label") for node in _listed(facts, "Nationality")))
        ),
    )
    composer.summary(learner.prose("Headline/Description/Label") if is_statement else "")


def _languages(composer: Composer, learner: Node) -> None:
    def name(language: Node) -> str:
        named = language.one("Description") or language
        return named.text("Label") or language_name(named.text("Code"))

    linguistic = learner.one("Skills/Linguistic")
    native, foreign = _listed(linguistic, "MotherTongue"), _listed(linguistic, "ForeignLanguage")
    for language in learner.all("languagelist/language"):
        (native if "mother" in language.text("type") else foreign).append(language)
    for language in native:
        composer.language(name(language), level="Mother tongue")
    for language in foreign:
        grid = language.one("ProficiencyLevel", "level")
        speaking = speaking_level(grid.text("SpokenInteraction"), grid.text("SpokenProduction"))
        composer.language(
            name(language),
            listening=grid.text("Listening").upper(),
            reading=grid.text("Reading").upper(),
            speaking=speaking.upper(),
            writing=grid.text("Writing").upper(),
        )
    for holder in (*foreign, learner.one("Skills/Computer")):
        for title in holder.texts("Certificate/Title", "VerifiedBy/Certificate/Title"):
            composer.certification(name=title)


def _remainder(composer: Composer, learner: Node) -> None:
    composer.note("skills", *(learner.prose(f"Skills/{kind}/Description") for kind in _SKILLS))
    for skill in learner.all("skilllist/skill"):
        composer.note("skills" if skill.text("type") in _V2_SKILLS else "other", skill.prose())
    composer.note("other", learner.prose("Skills/Other/Description", "misclist/misc"))
    for achievement in _listed(learner, "Achievement"):
        kind = _ACHIEVEMENTS.get(achievement.text("Title/Code"), "other")
        title = achievement.text("Title/Label") if kind == "other" else ""
        composer.note(kind, title, achievement.prose("Description"))
