import pytest
from hypothesis import given
from hypothesis import strategies as st

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.terms import KINDS
from vocabulary.text.folding import fold


def found(kind, text):
    return [mention.name for mention in builtin_lexicon().find(kind, text)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Stack: C#, C++, .NET, Node.js. Ready to go.", ["C#", "C++", ".NET", "Node.js"]),
        ("C/C++ and Go", ["C", "C++", "Go"]),
        ("NodeJS, node js, Node-JS", ["Node.js"] * 3),
        ("Java8, Python3, HTML5, C++17, C#8", ["Java", "Python", "HTML", "C++", "C#"]),
        ("services in Spring\nBoot", ["Spring Boot"]),
        ("Azure, DevOps", ["Azure", "DevOps"]),
        ("Azure\tDevOps", ["Azure", "DevOps"]),
        ("Java+Spring", ["Java", "Spring"]),
        ("C#.NET and ASP.NET Core", ["C#", ".NET", "ASP.NET Core"]),
        ("PL/SQL, PL SQL, plsql", ["PL/SQL"] * 3),
        ("Statistical models in R and Python", ["R", "Python"]),
        ("Wrote the firmware in C for two years", ["Embedded systems", "C"]),
        ("Serviços em Go para pagamentos", ["Go"]),
        ("python, go, rust", ["Python", "Go", "Rust"]),
        ("Ansible, Chef, Puppet", ["Ansible", "Chef", "Puppet"]),
        ("Built the app with Swift.", ["Swift"]),
        ("Relatórios em Excel", ["Excel"]),
        ("Usei no SQL Server", ["SQL Server"]),
        ("Python and go to meetings", ["Python"]),
        ("JAVA SPRING KAFKA", ["Java", "Spring", "Kafka"]),
        ("Java 17 Go", ["Java", "Go"]),
        ("Spark jobs ran every night", ["Spark"]),
        ("Developed SAS macros", ["SAS"]),
        ("Senior SAS Analyst", ["SAS"]),
        ("Statistical SAS Programmer", ["SAS"]),
        ("Wrote several SAS jobs", ["SAS"]),
        ("Python R SAS SQL", ["Python", "R", "SAS", "SQL"]),
        ("Exported the figures to Excel", ["Excel"]),
        ("Advanced Excel at work", ["Excel"]),
        ("ADVANCED EXCEL AT WORK", ["Excel"]),
        ("INTERMEDIATE EXCEL AT WORK", ["Excel"]),
        ("Used Excel in preparing budgets", ["Excel"]),
        ("SQL, Excel at an expert level", ["SQL", "Excel"]),
        ("Moved the stock from Access to SQL Server", ["Microsoft Access", "SQL Server"]),
        ("Wrote low-level C for a pump", ["C"]),
        ("2020 - 2022 ML Engineer", ["Machine learning"]),
    ],
)
def test_technologies_are_found_however_they_are_written(text, names):
    assert found("technology", text) == names


@pytest.mark.parametrize(
    "text",
    [
        "Inglês C1, Francês C2",
        "Carta de condução: B, C",
        "Reported to C-level after the Series C",
        "Maria C. Silva and Johnson, R. (2020)",
        "R&D budget of R$ 5000",
        "R. da Prata 12, R/C",
        "Led the Go-live. Go beyond.",
        "Serveur de 16 Go",
        "Exchange student, Spring 2019",
        "a swift answer to SWIFT payments",
        "I excel at teamwork. Excel at selling.",
        "I EXCEL AT WORK. HELPED LEARNERS EXCEL AT MATHS, USING ACCESS TO BOOKS",
        "Chef de projet, puis sous-chef",
        "Fan of Taylor Swift",
        "Ruby Almeida",
        "ruby@example.net, github.com/someone, www.java.example.org",
        "net profit, the rest of the team, less waste",
        "Tableau de bord mensuel",
        "Dupont Conseil SAS",
        "DUPONT SAS recrute",
        "Ability To Excel. Access to a car. Keen to excel.",
        "Spark interest among the pupils",
        "Doses of 250 ML",
        "Licenciatura em Informática",
        "Palo Alto, CA",
        "information on security and safe work",
    ],
)
def test_ordinary_words_are_no_technologies(text):
    assert found("technology", text) == []


def test_a_mention_covers_the_name_alone():
    text = "Ação: SQL\n16/10/2020, .NET 6"
    mentions = builtin_lexicon().find("technology", text)
    assert [text[one.start : one.end] for one in mentions] == ["SQL", ".NET"]


@pytest.mark.parametrize(
    ("title", "role"),
    [
        ("Engenheiro(a) de Dados", "Data Engineer"),
        ("ENGENHEIRAS DE DADOS", "Data Engineer"),
        ("Ingénieur·e Data", "Data Engineer"),
        ("Développeuse senior Java", "Java Developer"),
        ("Programador/a Back-End Pleno", "Backend Developer"),
        ("Software Engineer (Backend)", "Backend Developer"),
        ("Sr. Front End Software Engineer II", "Frontend Developer"),
        ("Ingénieure d'études Java", "Java Developer"),
        ("Chargée de recrutement IT", "IT Recruiter"),
        ("Senior Tech Lead", "Tech Lead"),
        ("Data Engineering Intern", "Data Engineer"),
        ("Estagiária de Desenvolvimento de Software", "Software Engineer"),
        ("Android Intern", "Android Developer"),
        ("MLE", "Machine Learning Engineer"),
    ],
)
def test_titles_in_any_language_gender_and_order(title, role):
    assert found("role", title) == [role]


@pytest.mark.parametrize("title", ["Intern", "CHEFE DE MISSÃO", "Chefe de missão"])
def test_titles_that_name_no_listed_role(title):
    assert found("role", title) == []


@given(st.text())
def test_folding_keeps_positions(text):
    assert len(fold(text)) == len(text)


PIECES = [
    "C",
    "++",
    "#",
    ".NET",
    "Go",
    " ",
    "\n",
    ", ",
    "İ",
    "ß",
    "(a)",
    "de",
    "Data",
    "Engineer",
    "BSc",
    "8",
]


@given(st.sampled_from(KINDS), st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_mentions_lie_in_order_inside_any_text(kind, text):
    edges = [edge for one in builtin_lexicon().find(kind, text) for edge in (one.start, one.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize(
    ("title", "role"),
    [
        ("Certified Nursing Assistant", "Nurse"),
        ("Nurse Recruiter", "Nurse"),
        ("Worked as a nurse", "Emergency Nurse"),
        ("Pharmacist Intern", "Pharmacist"),
        ("Assistant to the Dentist", "Dentist"),
        ("Estagiária de Psicóloga", "Psychologist"),
        ("Élève sage-femme", "Midwife"),
        ("Midwife (Student)", "Midwife"),
        ("Welder's Helper", "Welder"),
        ("Ajudante de Soldador", "Welder"),
        ("Personal Chef", "Personal Banker"),
        ("Data Warehouse Manager", "Warehouse Manager"),
        ("SQL Server Specialist", "Waiter"),
        ("Valid driver's license", "Driver"),
        ("Gestão da carteira de clientes", "Postal Worker"),
        ("Service de médecine", "Physician"),
        ("Soins infirmiers", "Nurse"),
        ("Saisie comptable", "Accountant"),
        ("Assistência médica", "Physician"),
    ],
)
def test_false_neighbours(title, role):
    assert role not in found("role", title)
    term = builtin_lexicon().lookup("role", title)
    assert not term or builtin_lexicon().related("role", role).get(term.name, 0) < 0.5


@pytest.mark.parametrize(
    ("title", "role"),
    [
        ("Rail Engineer", "Ruby Developer"),
        ("Securities Analyst", "Security Analyst"),
        ("Quality Assurance Manager", "QA Engineer"),
        ("Real Estate Sales Associate", "Shop Assistant"),
        ("Infirmière vétérinaire", "Nurse"),
    ],
)
def test_a_title_of_another_trade_that_holds_a_roles_words(title, role):
    assert role not in found("role", title)


def test_a_trainee_holds_the_role_unless_it_is_regulated():
    assert builtin_lexicon().lookup("role", "Trainee Buyer").name == "Buyer"
    assert builtin_lexicon().lookup("role", "Trainee Pharmacist") is None
    assert builtin_lexicon().lookup("role", "Senior Pharmacist").name == "Pharmacist"


@pytest.mark.parametrize(
    "text",
    [
        "- Sold fuel cards to Shell and BP stations",
        "Experience\nOffice Manager\nBought coffee from Java and Sumatra",
        "- Ran tours of the Apache Trail",
        "- Opened the new branch in Phoenix",
        "- Processed loan applications in Phoenix",
        "- Sold apps in Phoenix, AZ",
        "- Worked as a postman in the northern villages",
        "Prepared smoothies with a blender, and sliced cucumber for salads",
        "Maths (A), Physics (B), Chemistry (C)",
        "GCSE English, grade C",
        "Requirements: Solid track record in sales",
        "You bring a solid track record",
        "Kept the drawings in Autodesk Vault",
        "Autodesk Vault",
        "Used LAMBDA expressions",
    ],
)
def test_a_namesake_is_no_technology(text):
    assert found("technology", text) == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Rewrote the billing services in Java", "Java"),
        ("Moved the nightly jobs to Python on AWS", "Python"),
        ("Linux, Apache, MySQL", "Apache HTTP Server"),
        ("Modelled the characters in Blender", "Blender"),
        ("Elixir and Phoenix", "Phoenix Framework"),
        ("Built APIs in Phoenix", "Phoenix Framework"),
        ("Two years of experience in Phoenix and Elixir", "Phoenix Framework"),
        ("Embedded programming (C)", "C"),
    ],
)
def test_a_namesake_in_technical_company(text, name):
    assert name in found("technology", text)


@pytest.mark.parametrize(
    ("title", "roles"),
    [
        ("Payroll Representative", ["Payroll Specialist"]),
        ("Directrice d'entrepôt", ["Warehouse Manager"]),
        ("Refrigeration Fitter", ["Refrigeration Technician"]),
        ("Warehouse Director", ["Warehouse Manager"]),
        ("Nursing Specialist", []),
        ("Directeur de service", []),
        ("Directeur de l'information", []),
        ("Project Clerk", ["Project Assistant"]),
    ],
)
def test_an_unlisted_title_is_read_with_other_words_for_its_rank(title, roles):
    assert found("role", title) == roles
