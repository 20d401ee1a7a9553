"""The default method on CVs as people write them, through the real parser."""

from datetime import date

import pytest
from msgspec.structs import replace

from candidates.features.extract import extract
from candidates.parsing.builder import new_cv
from candidates.parsing.document import Section, Value
from candidates.parsing.masking import masked
from candidates.parsing.pipeline import parse_bytes
from offers.spec import EducationRequirement, LanguageRequirement, OfferSpec
from scoring.engine.methods import explain, order, score
from scoring.engine.results import Status
from tests.scoring.engine.cases import (
    credit,
    job,
    pool_of,
    query,
    result,
    results,
    total,
    wants,
    worker,
)
from training.generator.career import DATED, Career, Job, Row, as_cv
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import KINDS, Term


def parsed(lines, dated=DATED):
    text = "Ana Exemplo\nana@example.org\n\n" + lines.replace(" / ", "\n")
    return parse_bytes(text.encode(), received=dated, as_of=dated).cv


def unparsed(text):
    return new_cv("freeform", "Ana Exemplo\n" + text, dated=DATED)


def test_overlapping_jobs_count_once():
    cv = parsed(
        "Experience / QA Engineer, Alfa, 01/2020-12/2022 / QA Engineer, Beta, 01/2021-12/2021"
    )
    found = result(cv, wants(role="QA Engineer", years=3))
    assert found.sentence.startswith("3 years in this role, last in 2022")
    assert (found.status, found.jobs) == (Status.MET, [0, 1])


def test_present_ends_at_the_date_of_the_cv():
    cv = parsed("Experiência / Programador Java, Alfa, 2019 – presente", date(2021, 6, 10))
    found = result(cv, wants(role="Java Developer"), on=date(2027, 1, 1))
    assert found.sentence.startswith("2 years in this role, last in 2021")


def test_jobs_without_dates_are_unclear():
    career = Career(jobs=[Job("Backend Developer", tasks=["Built services in Java."])])
    found = results(career, wants("Java", role="Backend Developer", years=3))
    assert [one.status for one in found] == [Status.UNCLEAR] * 2
    assert all(one.points > one.maximum / 4 for one in found)


def test_studies_are_no_work():
    cv = parsed("Formação / Mestrado em Estatística, Universidade Exemplo set 2019 – jul 2021")
    offer = replace(wants(role="Statistician"), education=(EducationRequirement("Statistics"),))
    role, degree = results(cv, offer)
    assert (role.points, degree.status) == (0, Status.MET)


def test_levels_of_languages():
    cv = parsed("Idiomas / Português (materna); Inglês: C1; Francês: noções")
    offer = OfferSpec(
        languages=tuple(map(LanguageRequirement, ("Portuguese", "English", "French")))
    )
    stated = [one.sentence.partition(";")[0] for one in results(cv, offer)]
    assert stated == ["Stated as Native", "Stated as Very Good", "Stated as Basic"]


def test_a_stack_names_neither_c_nor_go():
    career = worker("Stack: C#, C++, .NET, Node.js. Ready to go.")
    found = results(career, wants("C#", "C++", ".NET", "Node.js", "C", "Go"))
    assert [one.status == Status.MET for one in found] == [True] * 4 + [False] * 2


def test_a_worker_ranks_above_a_bare_list():
    lister = parsed("Skills / Java Spring Kafka AWS")
    user = worker("Built services with Java, Spring and Kafka.", months=48)
    offer = wants("Java", "Spring", "Kafka", "AWS")
    assert total(user, offer) > total(lister, offer)
    assert all(one.sentence.startswith("Listed only") for one in results(lister, offer))


def test_either_alternative_meets_and_their_time_is_joined():
    offer = wants("AWS or Azure", years=3)
    both = Career(jobs=[job("Clerk", "Ran AWS.", months=20), job("Clerk", "Ran Azure.", ago=20)])
    assert result(worker("Ran Azure."), offer).status == Status.MET
    assert result(both, offer).sentence.startswith("4 years 8 months in two jobs")


@pytest.mark.parametrize(
    "summary",
    ["5 years of Java.", "Java (5 years), Kafka (1 year)", "Cinco anos de experiência em Java."],
)
def test_stated_years_count(summary):
    offer = wants("Java", years=4)
    found = result(Career(summary=summary), offer)
    assert (found.status, found.sentence[:21]) == (Status.MET, "The CV states 5 years")
    assert (
        total(Career(skills=[one for one in ("Java", "Kafka") if one in summary]), offer)
        < total(Career(summary=summary), offer)
        < total(worker("Java", months=60), offer)
    )


@pytest.mark.parametrize("summary", ["I am 35 years old and use Java.", "Used Java 9 years ago."])
def test_other_years_do_not(summary):
    assert result(Career(summary=summary), wants("Java", years=4)).status == Status.UNCLEAR


def test_a_table_row_gives_time_and_level():
    dated = Career(rows=[Row("Java", "Very Good", start=(2020, 1))])
    assert credit(dated, wants("Java", years=4)) >= 0.9
    assert (
        result(Career(rows=[Row("Java", "Good", "4Y")]), wants("Java", years=4)).status
        == Status.MET
    )
    assert (
        credit(Career(rows=[Row("Java", "Basic", start=(2020, 1))]), wants("Java", years=4)) < 0.7
    )


def test_a_denial_ends_where_the_sentence_turns():
    career = worker("No experience with Kafka, but built the platform in Java.")
    assert [one.status for one in results(career, wants("Kafka", "Java"))] == [0, Status.MET]


def test_a_vague_title_earns_by_the_work_described():
    offer = wants("Java", "Spring Boot", role="Backend Developer", years=3)
    backend, games = (
        result(worker(task, title="Software Engineer"), offer).points
        for task in ("Built APIs with Java and Spring Boot.", "Made games in Unity.")
    )
    assert backend > 1.25 * games > 0


def test_colleagues_roles_are_not_ones_own():
    career = Career(summary="6 years of experience supporting front-end developers.")
    assert result(career, wants(role="Frontend Developer")).status == Status.NOT_FOUND


def test_a_trade_that_no_list_knows():
    no_lists = Lexicon([])
    offer = replace(
        wants("wound care", role="Registered Nurse", years=2),
        education=(EducationRequirement("Nursing"),),
    )
    people = [
        worker("Wrote billing software.", title="Java Developer", months=100),
        worker("Ward rounds and triage.", title="Staff Nurse"),
        worker("Wound care and triage.", title="Senior Registered Nurse"),
    ]
    other, near, exact = (total(one, offer, lexicon=no_lists) for one in people)
    assert other < near < exact


def test_a_strong_cv_that_was_not_parsed_beats_a_tidy_poor_fit():
    offer = replace(
        wants("Java", "Kafka", role="Backend Developer", years=4),
        education=(EducationRequirement("Computer Science"),),
        languages=(LanguageRequirement("French"),),
    )
    jumbled = unparsed(
        "Java Kafka Docker Backend Developer Alfa 03/2018 - present payment services "
        "French: fluent MSc in Computer Science"
    )
    tidy = worker("Wrote Selenium tests in Java.", title="QA Engineer", months=80)
    assert order(score(pool_of([tidy, jumbled]), query(offer))).tolist() == [1, 0]


def test_a_nationality_or_a_market_is_no_language():
    cv = unparsed("Built the portal of a French bank for the German market.")
    offer = OfferSpec(languages=(LanguageRequirement("French"), LanguageRequirement("German")))
    assert total(cv, offer) == 0


def test_a_correction_replaces_the_old_wording():
    cv = as_cv(worker("Used Kafka.", title="Tester"))
    old, start = cv.jobs[0].description, len(cv.text)
    cv.text += "Used Java."
    cv.jobs[0].description = Value("Used Java.", (start, len(cv.text)))
    cv.sections += [Section("superseded", old.span), Section("corrections", (start, len(cv.text)))]
    java, kafka = results(cv, wants("Java", "Kafka"))
    assert (java.status, java.quotes[0].text, kafka.points) == (Status.MET, "Used Java", 0)


def test_a_new_term_matches_before_the_pool_is_tagged_again():
    lexicon = builtin_lexicon()
    terms = [term for kind in KINDS for term in lexicon.terms(kind)]
    wider = Lexicon([*terms, Term("technology", "Zorblax")])
    pool = pool_of([worker("Usei Zorblax.")])
    assert score(pool, query(wants("Zorblax"), lexicon=wider)).status[0, 0] == Status.MET


def test_a_masked_copy_has_the_same_explanation():
    cv = as_cv(worker("Ana Exemplo built services in Java."))
    asked, features = query(wants("Java")), extract(cv, builtin_lexicon())
    found = explain(masked(cv), asked, features)
    assert found.total == explain(cv, asked).total
    assert "Exemplo" not in found.sections[0].requirements[0].quotes[0].text


@pytest.mark.parametrize(
    ("asked", "status"),
    [
        ("Python programming", Status.MET),
        ("zor-blax", Status.MET),
        ("Python Zorb", Status.PARTLY_MET),
    ],
)
def test_names_as_recruiters_type_them(asked, status):
    assert result(worker("Used Python and Zorblax."), wants(asked)).status == status


def test_a_title_does_not_run_on_into_the_employer():
    offer = wants(role="Backend Developer", years=2)
    at_oracle, elsewhere = (
        Career(jobs=[job("Software Engineer", employer=name)]) for name in ("Oracle", "Alfa")
    )
    assert total(at_oracle, offer) == total(elsewhere, offer)


def test_a_bare_title_earns_by_the_work_described():
    offer = wants("Java", "Kafka", role="Backend Developer", years=2)
    software = result(worker("Services in Java and Kafka.", title="Staff Engineer"), offer)
    assert software.points > 0.7 * software.maximum
    assert total(worker("Bridges and dams.", title="Staff Engineer"), offer) == 0


@pytest.mark.parametrize("head", ["Ana Exemplo Senior Data Engineer", "Data Engineer"])
def test_a_title_at_the_head_of_a_cv_is_not_masked_as_the_name(head):
    text = f"{head}\n\nExperience\nData Engineer, Alfa, 01/2020 - present\n- Built pipelines."
    cv = parse_bytes(text.encode(), received=DATED, as_of=DATED).cv
    assert result(cv, wants(role="Data Engineer", years=3)).status == Status.MET


@pytest.mark.parametrize(
    "summary", ["Accountant, fluent in French.", "Accountant. Languages: French (C1), German."]
)
def test_a_language_under_no_heading_of_its_own_counts(summary):
    cv = parsed(f"Summary / {summary} / Experience / Accountant, Alfa, 01/2020 - present")
    assert result(cv, OfferSpec(languages=(LanguageRequirement("French"),))).status == Status.MET


def test_less_than_a_year_is_not_a_year():
    found = result(Career(summary="Java (less than 1 year)"), wants("Java", years=1))
    assert found.status == Status.PARTLY_MET


def test_a_degree_that_only_the_summary_states_counts():
    cv = parsed(
        "Summary / Developer with an MSc in Computer Science and five years of Java. / "
        "Experience / Developer, Alfa, 2019 - present"
    )
    found = result(cv, OfferSpec(education=(EducationRequirement("Computer Science"),)))
    assert (found.status, found.quotes[0].text) == (Status.MET, "MSc in Computer Science")
    studying = parsed("Summary / Currently pursuing an MSc in Physics. / Skills / Java, SQL")
    assert [one.unfinished for one in studying.education] == [True]


@pytest.mark.parametrize(
    ("wording", "status"),
    [
        ("Bachelor of Business Administration : Accounting, Tarn College", Status.MET),
        ("B.S : Business Administration Accounting, Tarn College", Status.MET),
        ("BA in Accounting, minor in History, Tarn College", Status.MET),
        ("BA in History, minor in Accounting, Tarn College", Status.NOT_FOUND),
        ("BA in History, Tarn School of Accounting", Status.NOT_FOUND),
    ],
)
def test_an_area_that_follows_the_degree_is_its_major(wording, status):
    cv = parsed(f"Experience / Clerk, Alfa, 2019 - present / Education / {wording}, 2015")
    offer = OfferSpec(education=(EducationRequirement("Accounting"),))
    assert result(cv, offer).status == status


@pytest.mark.parametrize(
    ("wording", "rating"),
    [
        ("At home in Word and Excel (Advanced), and careful.", "self-rated advanced"),
        ("A careful clerk with intermediate MS Excel skills.", "self-rated average"),
        ("Sou rigorosa, e tenho Excel avançado e Word básico.", "self-rated advanced"),
        ("A careful clerk who knows Visual Basic Excel and Word.", None),
        ("A careful clerk who knows Word (basic) Excel and SAP.", None),
    ],
)
def test_a_level_that_the_summary_states_counts(wording, rating):
    cv = parsed(f"Summary / {wording} / Experience / Clerk, Alfa, 2019 - present")
    said = result(cv, wants("Excel")).sentence.lower()
    assert rating in said if rating else "self-rated" not in said


def test_a_quotation_does_not_open_with_the_comma_after_a_rated_skill():
    career = Career(summary="Excel (advanced), QuickBooks and other accounting software")
    (quote,) = result(career, wants("QuickBooks")).quotes
    assert quote.text.startswith("QuickBooks")
