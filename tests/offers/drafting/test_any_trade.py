"""One sentence at a time. "?" marks a nice-to-have, "!" a licence and "y" the years."""

import pytest

from offers.drafting.advert import draft, draft_offer
from offers.spec import EducationRequirement, LicenceRequirement
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.levels import DegreeLevel

lexicon = builtin_lexicon()
OPENINGS = {
    "en": "Glassblower\nThe shop is by the river.\nRequirements\n- ",
    "pt": "Vidreiro\nA vaga é para uma das nossas lojas.\nRequisitos\n- ",
    "fr": "Verrier\nLe poste est dans une de nos usines.\nProfil\n- ",
}


def drafted(sentence, language="en"):
    return draft_offer(OPENINGS[language] + sentence, lexicon)


def outline(offer):
    return "; ".join(
        "?" * (not one.required)
        + "!" * isinstance(one, LicenceRequirement)
        + one.name
        + (f" {one.years:g}y" if getattr(one, "years", None) else "")
        for one in offer.requirements[1:]
    )


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("en", "Experience with kiln casting and sandblasting", "Kiln casting; Sandblasting"),
        ("en", "Kiln casting or lampworking experience is a plus", "?Kiln casting or lampworking"),
        ("en", "Knowledge of hydraulic and pneumatic presses",
         "Hydraulic presses; Pneumatic presses"),
        ("en", "Experience of finishes such as etching, gilding and frosting",
         "Etching or gilding or frosting"),
        ("en", "Excellent communication skills and an eye for detail", ""),
        ("en", "Able to lift 25 kg and work weekends", ""),
        ("en", "Ability to reach common objectives", ""),
        ("en", "Solid track record with Autodesk Vault", "Autodesk Vault"),
        ("en", "Pension administration", "Pension administration"),
        ("en", "Customs clearance", "Customs clearance"),
        ("en", "Java 5+ years", "Java 5y"),
        ("en", "No PhD required", ""),
        ("en", "Must pass a drug screen and hold a valid driver's license", "!Driver's license"),
        ("en", "QXT and ZBR certification", "!QXT; !ZBR certification"),
        ("en", "Kiln operator license preferred but not required", "?!Kiln operator license"),
        ("en", "A professional certification such as CPA or CIA", "!CPA or CIA"),
        ("en", "Kiln casting would be lovely, as would lampworking experience",
         "?Kiln casting; ?Lampworking"),
        ("en", "English is essential, and an advantage if you speak Dutch", "English; ?Dutch"),
        ("en", "Forklift ticket useful but training can be given", "?!Forklift ticket"),
        ("en", "Kiln casting (E)\n- Sandblasting (D)\n- Glass cutting (E)",
         "Kiln casting; ?Sandblasting; Glass cutting"),
        ("en", "Experience in the repair of\n  stained glass", "Repair of stained glass"),
        ("pt", "Dá-se preferência a quem tenha experiência em lapidação", "?Lapidação"),
        ("fr", "Excel n'a plus de secret pour vous", "Excel"),
        ("fr", "Permis BE", "!Permis BE"),
        ("fr", "Permis B\nCe serait bien d'avoir aussi :\n- CACES 3", "!Permis B; ?!CACES 3"),
        ("pt", "Experiência em vidro soprado e lapidação", "Vidro soprado; Lapidação"),
        ("pt", "Vivência em manutenção preventiva e corretiva",
         "Manutenção preventiva; Manutenção corretiva"),
        ("pt", "Será valorizado conhecimento de fornos de recozimento", "?Fornos de recozimento"),
        ("pt", "CNH categoria D ou E", "!CNH categoria D or CNH categoria E"),
        ("pt", "Organizado, pontual, resiliente e com garra", ""),
        ("fr", "Vous maîtrisez le soufflage à la canne et la taille du cristal.",
         "Soufflage à la canne; Taille du cristal"),
        ("fr", "Le permis B est obligatoire, le CACES 3 serait un plus.", "!Permis B; ?!CACES 3"),
        ("fr", "Vous êtes dynamique et aimez le travail en équipe.", ""),
    ],
)  # fmt: skip
def test_requirements_keep_the_adverts_words(language, sentence, expected):
    assert outline(drafted(sentence, language)) == expected


@pytest.mark.parametrize(
    ("language", "sentences", "years"),
    [
        ("en", "2 years of mentoring others\n- 8+ years in a similar role", 8),
        ("en", "At least six months of experience", 0.5),
        ("en", "3 - 4 years of experience is a plus", None),
        ("en", "Must be 18 years or older", None),
        ("en", "A degree or two years of experience", None),
        ("pt", "Mínimo 2 anos na função", 2),
        ("pt", "Carta de condução há mais de 2 anos", None),
        ("fr", "Vous comptez 3 à 4 ans d'expérience", 3),
    ],
)
def test_the_years_of_the_role(language, sentences, years):
    assert drafted(sentences, language).roles[0].years == years


@pytest.mark.parametrize(
    "advert",
    [
        "Welder\nWith over 12 years of experience in ships, we are growing.\nRequirements\n- TIG",
        "Soldador\nEmpresa com 12 anos de experiência contrata soldador com experiência em TIG.",
    ],
)
def test_the_employers_years_are_not_asked_for(advert):
    assert draft_offer(advert, lexicon).roles[0].years is None


def test_levels_of_study():
    asked = drafted("Diplômé Bac+5, vous avez la maîtrise d'Excel.", "fr").education
    assert asked == (EducationRequirement("", DegreeLevel.MASTER),)


@pytest.mark.parametrize(
    ("language", "sentence", "is_required"),
    [
        ("en", "Bachelor's degree or equivalent experience", False),
        ("en", "BS in Physics or 4 years of relevant experience", False),
        ("en", "A bachelor's degree, or an equivalent combination of study and experience", False),
        ("pt", "Licenciatura em Gestão ou experiência equivalente", False),
        ("fr", "Bac+2 ou expérience équivalente", False),
        ("en", "Bachelor's degree or equivalent, and 3 years of experience", True),
        ("en", "BSc in Physics and 2 years of lab or research experience", True),
    ],
)
def test_a_degree_that_experience_can_replace_is_no_must_have(language, sentence, is_required):
    assert [one.required for one in drafted(sentence, language).education] == [is_required]


def test_a_long_list_of_what_is_in_use_is_no_list_of_must_haves():
    tools = "Jira, Git, Jenkins, Docker, Kubernetes, Kafka, Redis, React and Linux"
    assert [one.required for one in drafted(f"Our tools include {tools}").technologies] == [
        False
    ] * 9


@pytest.mark.parametrize("heading", ["Requisitos de candidatura", "Condições de admissão"])
def test_no_heading_or_item_drops_a_list(heading):
    advert = f"Técnico\n{heading}\nSalary processing\nConhecimentos de arquivo\nCarta de condução"
    assert outline(draft_offer(advert, lexicon)) == "Salary processing; Arquivo; !Carta de condução"


@pytest.mark.parametrize(
    ("title", "role"),
    [
        ("Sr. Financial Analyst II (Hybrid)", "Financial Analyst"),
        ("Manager, Accounts Payable", "Accounts Payable Manager"),
        ("Acme Motors - Payroll Clerk", "Payroll Clerk"),
        ("VAGA: Vendedor(a) Externo(a)", "Vendedor Externo"),
        ("Chauffeur / Chauffeuse de bus (H/F)", "Chauffeur de bus"),
        ("Come and grow with us!\nWe are looking for a reliable cask cooper.", "Cask cooper"),
    ],
)
def test_the_role_is_in_the_titles_words(title, role):
    assert draft_offer(title, lexicon).roles[0].name.split(" or ")[0] == role


def test_lines_that_gave_nothing_are_reported():
    found = draft(
        OPENINGS["en"] + "Experience in etching\n- A positive attitude\n- Weekends", lexicon
    )
    assert [line.text for line in found.unused] == ["A positive attitude", "Weekends"]


@pytest.mark.parametrize("repeated", ["3 years ", "(x ", "requirements: ", "a/b/"])
def test_repetition_gives_no_endless_search(repeated):
    assert draft_offer("Cook\nRequirements\n" + repeated * 300, lexicon).roles


@pytest.mark.parametrize(
    ("line", "licences"),
    [
        ("Series 7 and 63 licenses", ["Series 7", "Series 63"]),
        ("Tanker and hazmat endorsements", ["Tanker endorsement", "Hazmat endorsements"]),
        ("Licensed to practice in Texas as a Registered Nurse", ["Registered nurse licence"]),
        ("Two years as a Registered Nurse", []),
        ("Agile delivery and the PMP are preferred", ["PMP"]),
    ],
)
def test_which_phrases_are_licences(line, licences):
    offer = draft_offer(OPENINGS["en"] + line, lexicon)
    assert [one.name for one in offer.licences] == licences


@pytest.mark.parametrize(
    "line",
    [
        "Admitted to practice in New York",
        "Three years with English language learners",
        "Payroll, Kronos and a TWIC card are all pluses",
        "Two years in a 200-bed hospital",
    ],
)
def test_no_false_must_have_is_drafted(line):
    offer = draft_offer(OPENINGS["en"] + line, lexicon)
    asked = (*offer.skills, *offer.languages, *offer.technologies, *offer.education)
    assert not {one.name for one in asked if one.required} & {"New York", "English", "Kronos", ""}


def test_a_level_after_one_name_is_not_the_next_names():
    offer = draft_offer(OPENINGS["pt"] + "Excel avançado, SQL será valorizado", lexicon)
    assert [(one.name, one.level) for one in offer.technologies] == [("Excel", 5), ("SQL", 3)]


def test_a_verb_that_no_cv_need_repeat_is_left_out():
    offer = draft_offer(OPENINGS["en"] + "Has run a budget", lexicon)
    assert [one.name for one in offer.skills] == ["Budgeting"]


@pytest.mark.parametrize(
    ("advert", "role"),
    [
        ("TOWN OF ELMWICK\ninvites applications for the post of:\nKILN OPERATOR", "Kiln operator"),
        ("Verrerie Aubin recrute son/sa futur·e Maître verrier", "Maître verrier"),
        ("Do you love glass?\nAs Hot Shop Coordinator you will lead six.", "Hot Shop Coordinator"),
        ("A position as Furnace Technician is open at our works.", "Furnace Technician"),
    ],
)
def test_the_role_is_found_without_a_plain_title(advert, role):
    assert draft_offer(advert, lexicon).roles[0].name.split(" or ")[0] == role
