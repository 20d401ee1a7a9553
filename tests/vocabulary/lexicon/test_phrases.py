"""Skills and licences."""

import random

import pytest

from vocabulary.lexicon.builtin import builtin_lexicon

lexicon = builtin_lexicon()


def found(kind, text):
    return {mention.name for mention in lexicon.find(kind, text)}


@pytest.mark.parametrize(
    "text",
    [
        "Month-end close",
        "month end closing",
        "Ran the monthly closings for three entities",
        "Closed the books every month",
        "Responsável pelo fecho mensal",
        "Fechamentos mensais",
        "Clôtures mensuelles",
        "Supported the month-end and year-end close",
        "Prepared entries for the monthly\nclose",
    ],
)
def test_one_skill_in_many_wordings(text):
    assert "Month-end close" in found("skill", text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Reconciled all bank accounts", "Bank reconciliation"),
        ("Administered oral medications", "Medication administration"),
        ("Led a cross-functional team of five", "Team management"),
        ("Geri equipas de 12 pessoas", "Team management"),
        ("Gestion des stocks", "Inventory management"),
        ("Controle de estoque", "Inventory management"),
        ("Welded steel frames", "Welding"),
        ("Managed a group of 16 employees", "Team management"),
        ("Led six team members", "Team management"),
        ("Liaised with architects and negotiated contracts", "Contract negotiation"),
        ("Ran the payroll system", "Payroll"),
        ("unloading and loading", "Loading and unloading"),
        ("Full P&L ownership", "P&L management"),
        ("door to door", "Door-to-door sales"),
        ("Skills: Excel, Training, Payroll", "Training"),
        ("Marketing digital", "Digital marketing"),
    ],
)
def test_word_forms_and_order(text, name):
    assert name in found("skill", text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Designed a data warehouse", "Warehousing"),
        ("Data warehousing and ETL", "Warehousing"),
        ("Full-time manager of a shop", "Time management"),
        ("Managed high risk patients", "Risk management"),
        ("Sales and management", "Sales management"),
        ("Responded to security events", "Crowd control"),
        ("Completed the training last year", "Training"),
        ("Made vital changes", "Vital signs"),
        ("Customer\nService Desk", "Customer service"),
        ("Wrote the project. Management approved it", "Project management"),
        ("Weekly reporting", "Journalism"),
        ("Closing gaps in sales", "Closing sales"),
        ("Técnico de soldagem", "Sales"),
        ("Coordinated team events", "Team management"),
        ("Managed all employee records", "Team management"),
        ("Oversaw the relocation of employees", "Team management"),
        ("Met the management and design teams", "Team management"),
        ("Coached children on the development of their game", "Child development"),
        ("Wrote stored procedures", "Policy development"),
        ("Reports used by the sales team", "Sales"),
        ("Liaised with Accounts Payable", "Accounts payable"),
        ("Built a new payroll system", "Payroll"),
        ("Cared for patients with special needs", "Special education"),
    ],
)
def test_words_that_only_look_like_a_skill(text, name):
    assert name not in found("skill", text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Maria Lee, BSN, RN", {"Registered nurse licence"}),
        ("Licensed as a Registered Nurse in Ohio", {"Registered nurse licence"}),
        ("Certified forklift operator", {"Forklift certification"}),
        ("Licensed to operate forklifts", {"Forklift certification"}),
        ("CDL-A", {"CDL Class A"}),
        ("Valid Class A CDL", {"CDL Class A"}),
        ("BLS/ACLS", {"BLS", "ACLS"}),
        ("Permis B", {"Car licence (B)"}),
        ("CNH categoria D", {"Bus licence (D)"}),
        ("Carta de condução\nB", {"Car licence (B)"}),
        ("Carta de condução: B e C+E", {"Car licence (B)", "Articulated lorry licence (CE)"}),
        ("CAM válido até 2029", {"Driver CPC"}),
        ("CRC/SP 123456", {"Conselho Regional de Contabilidade"}),
        ("Membro da OCC", {"Ordem dos Contabilistas Certificados"}),
        ("Five years in practice. CPA candidate.", {"CPA"}),
        ("I am currently studying for the CPA", {"CPA"}),
        ("John Smith, CPA", {"CPA"}),
        ("A valid driver's license", {"Driving licence"}),
        ("Driving licence and English C1", {"Driving licence"}),
        ("Driving licence: A, B", {"Car licence (B)"}),
        ("Driver's license\nA motivated worker", {"Driving licence"}),
        ("CDL\nA motivated worker", {"CDL"}),
        ("Forklift licence 1 year ago", {"Forklift certification"}),
        ("Sales Assistant cpr certified", {"CPR certification"}),
        ("Drove forklifts daily", set()),
        ("Assisted the RN with dressings", set()),
        ("Worked under the supervision of an RN", set()),
        ("Prepared schedules for the CPA firm", set()),
        ("Natal - RN", set()),
        ("Certified in CAD/CAM", set()),
        ("Computed the CRC of each frame", set()),
        ("Cut CPA by a third", set()),
        ("CompTIA A+ certification", set()),
        ("A Certified Coach", set()),
        ("Certified Family Life Educator", set()),
        ("Family Life Educator Certification", set()),
        ("Met my pals", set()),
    ],
)
def test_licences(text, names):
    assert found("licence", text) == names


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Active RN license", "Registered nurse licence"),
        ("BLS certification", "BLS"),
        ("Valid forklift licence", "Forklift certification"),
        ("Forklift", "Forklift certification"),
        ("permis b", "Car licence (B)"),
        ("Inscrição na OCC", "Ordem dos Contabilistas Certificados"),
    ],
)
def test_a_licence_as_an_offer_names_it(text, name):
    assert lexicon.lookup("licence", text).name == name


def test_a_licence_in_another_order_needs_a_word_for_holding_it():
    assert not found("licence", "Experienced human resources professional")
    assert found("licence", "Professional in Human Resources") == {"PHR certification"}


@pytest.mark.parametrize("text", ["Onboarding", "Payroll, On-boarding", "On-boarding process"])
def test_a_hyphen_after_a_prefix_changes_nothing(text):
    assert "Onboarding" in found("skill", text)


def test_implications_cross_the_kinds_and_have_a_direction():
    assert {"BLS", "CPR certification"} <= lexicon.implies("ACLS")
    assert "CDL Class A" in lexicon.implied_by("CDL")
    assert "Forklift certification" in lexicon.implied_by("Forklift operation")
    assert "Forklift certification" not in lexicon.implies("Forklift operation")


def test_a_product_or_a_national_licence_shows_its_kind_but_not_its_rivals():
    assert "Electronic health records" in lexicon.implies("Cerner")
    assert "Meditech" not in lexicon.implied_by("Cerner")
    assert 0 < lexicon.related("skill", "Cerner")["Meditech"] < 1
    assert "Series 65" not in lexicon.implied_by("Series 63")


def test_a_listed_skill_is_found_among_any_others():
    chance = random.Random(1)
    skills = lexicon.terms("skill")
    for _ in range(200):
        chosen = chance.sample(skills, 5)
        text = chance.choice([", ", "; ", " | ", "\n• "]).join(
            chance.choice(term.spellings) for term in chosen
        )
        assert {term.name for term in chosen} <= found("skill", text), text


def test_a_word_after_a_portuguese_name_only_qualifies_it():
    assert "Medication administration" in found("skill", "administração de terapêutica prescrita")
