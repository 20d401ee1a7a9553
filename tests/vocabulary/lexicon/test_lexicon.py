import pytest
from msgspec import structs

from benchmarks.degree_levels import accuracy, read_degrees
from vocabulary.lexicon.builtin import builtin_lexicon, builtin_terms
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import name_key
from vocabulary.rows import LINK_FIELDS
from vocabulary.text.levels import DegreeLevel

lexicon = builtin_lexicon()


def test_every_builtin_spelling_finds_its_own_term_and_no_other():
    owners = {}
    for term in lexicon.every_term:
        for spelling in term.spellings:
            assert owners.setdefault((term.kind, name_key(term.kind, spelling)), term) is term
            assert lexicon.lookup(term.kind, spelling) is term
            assert [one.name for one in lexicon.find(term.kind, spelling)] == [term.name], spelling


def test_every_builtin_link_names_a_term():
    names = {(term.kind, term.name) for term in builtin_terms()}
    for term in builtin_terms():
        assert {(term.kind, name) for name in term.related} <= names
        for field, kinds in LINK_FIELDS.items():
            for name in getattr(term, field):
                assert sum((kind, name) in names for kind in kinds) == 1, name


@pytest.mark.parametrize(
    ("kind", "text", "names"),
    [
        ("technology", "aws or Microsoft Azure", ["AWS", "Azure"]),
        ("technology", "CI/CD", ["CI/CD"]),
        ("technology", "C/C++", ["C", "C++"]),
        ("technology", "PL/SQL/T-SQL", ["PL/SQL", "T-SQL"]),
        ("technology", "Zorblax ou Java 17", ["Zorblax", "Java"]),
        ("technology", "I/O", ["I/O"]),
        ("role", "MLE/DE", ["Machine Learning Engineer", "Data Engineer"]),
        ("role", "ML/Data Engineer", ["Machine Learning Engineer", "Data Engineer"]),
        ("role", "Programador Java ou Python", ["Java Developer", "Python Developer"]),
        ("role", "Enfermeiro/a (m/f)", ["Nurse"]),
        ("role", "Senior UX/UI Designer", ["UX/UI Designer"]),
        ("area", "", []),
    ],
)
def test_alternatives(kind, text, names):
    assert lexicon.alternatives(kind, text) == names


def test_implication_is_transitive_and_has_a_direction():
    assert {"Spark", "Python"} <= lexicon.implies("pyspark")
    assert "PostgreSQL" in lexicon.implied_by("SQL")
    assert "SQL" not in lexicon.implied_by("PostgreSQL")


def test_a_family_is_similar_and_a_stated_share_overrides_it():
    similar = lexicon.related("technology", "Postgres")
    assert (similar["Oracle"], similar["MySQL"]) == (0.5, 0.7)
    assert "PostgreSQL" not in similar


def test_given_lists_replace_the_builtin_ones():
    listed = lexicon.with_related({"MLE/DE": ["Data Scientist", "Number Cruncher"]}, {})
    assert listed.keywords("role", "MLE/DE") == ["Data Scientist", "Number Cruncher"]
    kinds = [t.name for t in lexicon.every_term if t.broader in ("Data Engineer", "Data Scientist")]
    named = ["Data Scientist", "Number Cruncher", *kinds]
    assert listed.related("role", "DE") == dict.fromkeys(named, 1)
    assert listed.keywords("role", "Backend Developer") == ["Backend Developer"]
    assert listed.related("role", "Backend Developer") == {}


def test_only_a_change_of_names_changes_the_alias_digest():
    first, *others = builtin_terms()
    relinked = Lexicon([*others, structs.replace(first, related={})])
    renamed = Lexicon([*others, structs.replace(first, aliases=("Zorblax",))])
    assert relinked.alias_digest == lexicon.alias_digest != renamed.alias_digest
    assert relinked.digest != lexicon.digest


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Licenciatura em Gestão", DegreeLevel.BACHELOR),
        ("Mestrado Integrado em Física", DegreeLevel.MASTER),
        ("CTeSP em Redes", DegreeLevel.SHORT_CYCLE),
        ("BTS SIO", DegreeLevel.SHORT_CYCLE),
        ("Diplôme d’ingénieure", DegreeLevel.MASTER),
        ("b.tech", DegreeLevel.BACHELOR),
        ("B.F.A. in Painting", DegreeLevel.BACHELOR),
        ("Bac +5", DegreeLevel.MASTER),
        ("Pós-graduação", DegreeLevel.POST_GRADUATION),
        ("High School Diploma", DegreeLevel.SECONDARY),
        ("BSc and Ph.D.", DegreeLevel.DOCTORATE),
        ("Some College (No Degree)", DegreeLevel.SECONDARY),
        ("Coursework in Accounting, no degree", None),
        ("GED", DegreeLevel.SECONDARY),
        ("Associate's in Nursing", DegreeLevel.SHORT_CYCLE),
        ("Associate Degree", DegreeLevel.SHORT_CYCLE),
        ("Sales Associate", None),
        ("Miller & Associates", None),
        ("CAP Cuisine", DegreeLevel.SECONDARY),
        ("BEP Électrotechnique", DegreeLevel.SECONDARY),
        ("CAP de Formador", None),
        ("Bac+1", DegreeLevel.SECONDARY),
        ("Bac + 2", DegreeLevel.SHORT_CYCLE),
        ("Técnico em Enfermagem", DegreeLevel.SECONDARY),
        ("Juris Doctor", DegreeLevel.MASTER),
        ("Forklift licence", None),
        ("Titulaire d'une licence de droit", DegreeLevel.BACHELOR),
        ("2019 Licence en biologie", DegreeLevel.BACHELOR),
        ("Licença de condução", None),
        ("Études de marché, March 2020", None),
        ("M.Arch", DegreeLevel.MASTER),
        ("JD Edwards", None),
        ("High school, Grade 12", DegreeLevel.SECONDARY),
        ("Grado en Derecho", DegreeLevel.BACHELOR),
        ("Apoio aos clientes dessa empresa", None),
        ("Certified Scrum Master", None),
        ("Master Data Management", None),
        ("MS Office", None),
        ("Biology, BA", DegreeLevel.BACHELOR),
        ("2012 BS Computer Science", DegreeLevel.BACHELOR),
        ("Hill College, Boston, MA", None),
        ("Bonne maîtrise de Java", None),
        ("Driving licence", None),
        ("but they asked me", None),
    ],
)
def test_degree_levels(text, level):
    assert lexicon.degree_level(text) == level


def test_degree_levels_on_public_data(outside_data):
    assert accuracy(read_degrees(outside_data)) >= 0.90


@pytest.mark.parametrize(
    ("written", "asked", "is_shown"),
    [
        ("Angular", "TypeScript", False),
        ("React Native", "HTML", False),
        ("Office 365", "Excel", False),
        ("Oracle", "SQL", False),
        ("Kubernetes", "CKA", False),
        ("CKA", "Kubernetes", True),
        ("OSHA Certified", "OSHA 10", False),
        ("OSHA 30", "OSHA certification", True),
        ("ACSM", "NASM", False),
        ("NASM", "Fitness instructor certification", True),
    ],
)
def test_the_narrower_shows_the_broader_and_never_the_reverse(written, asked, is_shown):
    held = lexicon.competence(written).name
    assert (lexicon.competence(asked).name in {held, *lexicon.implies(held)}) is is_shown


CV_OF_ANOTHER_TRADE = "Answered the phone and greeted visitors at the front desk.\n" * 20


@pytest.mark.parametrize(
    ("kind", "text", "name"),
    [
        ("technology", "Skills: Excel, ADA, FMLA", "Ada"),
        ("technology", "Skills: Active Directory, RDS, Exchange", "Amazon RDS"),
        ("technology", "Assisted residents with ADLs", "Azure Data Lake Storage"),
        ("technology", "Trained the sales force every quarter", "Salesforce"),
        ("technology", "Ten years in design work", "InDesign"),
        ("technology", "Measured air flow in the server room", "Airflow"),
        ("technology", "Welded pipe to AWS D1.1", "AWS"),
        ("technology", "Holds a TS/SCI clearance", "TypeScript"),
        ("technology", "Made C&I loans", "CI/CD"),
        ("licence", "Security+ certified", "Security guard licence"),
        ("licence", "AWS Certified Solutions Architect", "Architect registration"),
        ("licence", "Certified medical biller", "Medical licence"),
        ("licence", "Defensive driving certificate", "Driving licence"),
        ("licence", "Issued each hot work permit", "Work permit"),
        ("skill", "Reported to the management team.", "Team management"),
        ("skill", "Sealed the envelopes", "Sealing"),
        ("skill", "Skills: tax filings, initiatives", "Initiative"),
    ],
)
def test_another_trades_words_name_no_term(kind, text, name):
    assert name not in {one.name for one in lexicon.find(kind, CV_OF_ANOTHER_TRADE + text)}


@pytest.mark.parametrize(
    ("kind", "text", "name"),
    [
        ("technology", "AWS: EC2, RDS", "Amazon RDS"),
        ("technology", "Made slides in Power Point daily", "PowerPoint"),
        ("licence", "Licensed in real estate since 2010", "Real estate licence"),
        ("licence", "Serv-Safe Manager Certified", "ServSafe Manager"),
        ("licence", "Texas teaching certificate", "Teaching licence"),
    ],
)
def test_the_same_words_count_where_they_are_meant(kind, text, name):
    assert name in {one.name for one in lexicon.find(kind, CV_OF_ANOTHER_TRADE + text)}
