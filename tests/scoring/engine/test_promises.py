"""The twelve promises of docs/scoring.md."""

from datetime import date

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.invented.career import Career, Degree, Job, Row, as_cv
from offers.spec import EducationRequirement, LanguageRequirement, OfferSpec, TechnologyRequirement
from offers.weights import Weights
from scoring.engine.methods import best_case, order, score
from scoring.engine.results import Status
from tests.scoring.engine.cases import (
    NOW,
    careers,
    explained,
    fitting,
    job,
    month,
    offers,
    pool_of,
    query,
    result,
    results,
    total,
    wants,
    with_jobs,
    worker,
)
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.levels import DegreeLevel, Proficiency

ROUNDING = 1e-4
shares = st.tuples(*[st.integers(0, 5)] * 4).filter(any)
technologies = st.sampled_from(["Java", "Kafka", "Python", "Terraform", "C#", "Zorblax"])


def perfect_for(offer, more_months=0, ago=0):
    stack = f"Worked with {', '.join(one.name for one in offer.technologies)}."
    months = round(offer.roles[0].years * 12) + more_months
    return Career(
        jobs=[job(offer.roles[0].name, stack, months=months, ago=ago)],
        degrees=[Degree("BSc in Computer Science", (2000, None), (2003, None))],
        languages={"English": "Good"},
    )


@given(fitting(), shares, shares)
def test_1_scores_are_bounded(case, sections, groups):
    found = explained(*case, weights=Weights(sections, groups))
    assert 0 <= found.total <= 100
    assert all(0 <= section.percent <= 100 for section in found.sections)


@given(offers, st.integers(0, 12))
def test_1_meeting_everything_gives_90_and_more_earns_less_and_less(offer, ago):
    assert {one.status for one in results(perfect_for(offer, ago=ago), offer)} == {Status.MET}
    met, more, most = (total(perfect_for(offer, months, ago), offer) for months in (0, 24, 48))
    assert 90 <= met < more < most <= 100
    assert most - more < more - met


@given(fitting())
def test_2_points_add_up_and_quote_the_cv(case):
    career, offer = case
    found, text = explained(*case), as_cv(career).text
    lines = [*results(*case), *filter(None, [found.extra])]
    assert sum(line.points for line in lines) == pytest.approx(found.total)
    assert found.total == score(pool_of([career]), query(offer)).total[0]
    for line in lines:
        assert line.points <= line.maximum
        assert line.quotes or not line.points or "written in it" in line.sentence
        assert all(one.text and one.text == text[slice(*one.span)] for one in line.quotes)
        assert career.name.split()[1] not in line.sentence


@given(st.lists(careers, min_size=2, max_size=5, unique_by=lambda c: c.email), offers)
def test_3_a_score_and_a_place_ignore_other_applicants_and_their_order(people, offer):
    forwards, backwards = (score(pool_of(one), query(offer)) for one in (people, people[::-1]))
    assert forwards.total.tolist() == backwards.total.tolist()[::-1]
    assert forwards.total[0] == total(people[0], offer)
    assert [people[n] for n in order(forwards)] == [people[::-1][n] for n in order(backwards)]


def test_3_ties_do_not_go_by_upload_order():
    people = [worker(f"Sold {thing}.") for thing in ("hats", "shoes", "maps", "tea", "rugs")]
    forwards, backwards = (score(pool_of(x), query(wants("Java"))) for x in (people, people[::-1]))
    assert set(forwards.total) == {0}
    assert [people[n] for n in order(forwards)] == [people[::-1][n] for n in order(backwards)]


@given(fitting(), st.integers(0, 4))
def test_4_splitting_or_repeating_a_job_changes_nothing(case, after):
    career, offer = case
    first, *rest = career.jobs
    assume(first.start)
    cut = first.start[0] * 12 + first.start[1] - 1 + after
    halves = [replace(first, end=month(cut)), replace(first, start=month(cut + 1))]
    for jobs in ([*halves, *rest], [first, first, *rest]):
        assert total(replace(career, jobs=jobs), offer) == pytest.approx(total(*case), abs=ROUNDING)


def test_4_start_and_end_months_both_count():
    career = Career(jobs=[Job("Data Engineer", (2026, 1), (2026, 12))])
    assert result(career, wants(role="Data Engineer", years=1)).status == Status.MET


@given(offers, st.integers(-22, 30), st.integers(0, 120))
def test_5_a_month_moves_a_score_a_little(offer, more, ago):
    before = total(perfect_for(offer, more, ago), offer)
    assert -ROUNDING <= total(perfect_for(offer, more + 1, ago), offer) - before < 2.5
    assert -ROUNDING <= before - total(perfect_for(offer, more, ago + 1), offer) < 2.5


@given(fitting(), careers)
def test_5_adding_a_job_a_mention_or_a_degree_never_lowers_it(case, other):
    career, offer = case
    name = offer.technologies[0].name
    for more in (
        replace(career, jobs=[*career.jobs, other.jobs[0]]),
        replace(career, jobs=[other.jobs[-1], *career.jobs]),
        replace(career, skills=[*career.skills, name]),
        replace(career, rows=[*career.rows, Row(name, "Basic")]),
        replace(career, degrees=[*career.degrees, *other.degrees]),
        with_jobs(career, lambda one: replace(one, tasks=[*one.tasks, f"Also used {name}."])),
    ):
        assert total(more, offer) >= total(*case) - ROUNDING


@given(st.integers(2005, 2020), st.integers(1, 5))
def test_5_vague_dates_do_not_pay(year, length):
    def earned(start, end):
        return result(Career(jobs=[Job("Nurse", start, end)]), wants(role="Nurse", years=6))

    years = earned((year, None), (year + length, None))
    assert years.points == earned((year, 7), (year + length, 6)).points
    assert earned((year, None), (year, None)).sentence.startswith("6 months")


@given(
    fitting(),
    st.sampled_from(["Ruby Rails", "Julia Swift", "Ada Kotlin", "Mário Oracle", "Wen Li"]),
    st.sampled_from(["Oracle", "Docker Inc.", "Java Coffee", "SAP", "Jenkins & Sons"]),
    st.integers(18, 70),
)
def test_6_who_someone_is_changes_nothing(case, name, employer, age):
    career, offer = case
    asked = wants(
        "Ruby", "Julia", "Swift", "Oracle", "Docker", "SAP", "Jenkins", "Java"
    ).technologies
    offer = replace(
        offer,
        technologies=offer.technologies + asked,
        languages=(LanguageRequirement("French"), LanguageRequirement("German")),
    )
    personal = {"age": f"{age} years", "gender": "Female", "nationality": "German"}
    other = replace(
        with_jobs(career, lambda one: replace(one, employer=employer)),
        name=name,
        email="python.java@example.org",
        personal=personal | {"address": "12 Kafka Street, Java"},
    )
    assert total(other, offer) == total(career, offer)


@given(st.integers(1, 120))
def test_6_a_gap_is_no_penalty_beyond_recency(gap):
    def career(gap):
        jobs = [job("Data Engineer", "Used Spark.", months=30, ago=ago) for ago in (0, 30 + gap)]
        return Career(jobs=jobs)

    offer = wants("Spark", role="Data Engineer", years=4)
    assert total(career(gap), offer) == pytest.approx(total(career(0), offer), abs=ROUNDING)


@given(technologies, st.sampled_from([None, 2]), st.sampled_from(list(Proficiency)))
def test_7_a_dated_job_beats_a_rating_which_beats_a_mention(name, years, level):
    offer = wants(name, years=years, level=level)
    used = total(worker(f"Built services in {name}.", months=48), offer)
    rated = total(Career(rows=[Row(name, "Advanced")]), offer)
    assert used > rated > total(Career(skills=[name]), offer) > 0


@given(offers, st.integers(0, 200), st.booleans())
def test_7_the_same_career_ten_years_ago_scores_5_points_less(offer, more, asks_years):
    now, then = perfect_for(offer, more), perfect_for(offer, more, ago=120)
    if not asks_years:
        offer = replace(offer, roles=(replace(offer.roles[0], years=None),), technologies=())
    assert total(then, offer) <= total(now, offer) - 5


@given(fitting())
def test_7_repetition_adds_nothing(case):
    career, offer = case
    repeated = with_jobs(career, lambda one: replace(one, tasks=one.tasks * 3))
    assert total(replace(repeated, skills=career.skills * 4), offer) == total(*case)


@given(
    technologies,
    st.sampled_from(
        [
            "No experience with {}.",
            "I have no prior knowledge of Docker or {}.",
            "Never used {} in production.",
            "I have never shipped {}, but would not mind.",
            "Sem experiência em {}.",
            "Não tenho conhecimentos de {}.",
            "Aucune expérience avec {}.",
            "{} (no experience)",
            "Would like to learn {}.",
            "Gostaria de aprender {}.",
            "Je souhaite apprendre {}.",
            "Hobbies: chess, {}",
            "Hired five {} developers.",
        ]
    ),
)
def test_8_denials_wishes_and_hobbies_earn_nothing(name, wording):
    said = wording.format(name)
    for career in (Career(summary=said), worker(said), Career(interests=f"Games in {name}")):
        assert total(career, wants(name)) == 0
    assert total(worker(said, f"Built services in {name}."), wants(name)) > 90


@given(technologies)
def test_8_hidden_text_and_a_recruiters_hires_earn_nothing(name):
    hidden = as_cv(worker("Sold hats."))
    hidden.hidden = [f"{name} expert"]
    recruiter = worker(f"Hiring for {name} teams, using LinkedIn Recruiter.", title="IT Recruiter")
    assert total(hidden, wants(name)) == total(recruiter, wants(name)) == 0
    assert total(recruiter, wants("LinkedIn Recruiter")) > 90


@given(
    st.permutations(["Data Engineer", "Engenheira de Dados", "Ingénieur de données"]),
    st.permutations(["PostgreSQL", "Postgres", "postgresql"]),
    st.permutations(["MSc in Computer Science", "Mestrado em Ciência da Computação"]),
    st.permutations(["French", "Francês", "Français"]),
)
def test_9_spelling_is_irrelevant(roles, databases, degrees, languages):
    def earned(written, asked):
        career = worker(f"Tuned {databases[written]}.", title=roles[written])
        career.degrees, career.languages = [Degree(degrees[written])], {languages[written]: "B2"}
        offer = replace(
            wants(databases[asked], role=roles[asked], years=2),
            education=(EducationRequirement("Computer Science"),),
            languages=(LanguageRequirement(languages[asked]),),
        )
        return total(career, offer)

    assert earned(0, 0) == earned(1, 0) == earned(0, 2) > 90


@given(st.sets(st.sampled_from(["C", "C++", "C#", "R", "Go"]), min_size=1))
def test_9_short_names_are_told_apart(used):
    career = worker(f"Stack: Linux, {', '.join(sorted(used))}.", "Ready to go. Plan C. R&D work.")
    found = results(career, wants("C", "C++", "C#", "R", "Go"))
    assert {one.name for one in found if one.status == Status.MET} == used


@given(
    st.lists(st.from_regex(r"Z[qx][a-z]{4}k", fullmatch=True), min_size=2, max_size=3, unique=True)
)
def test_9_a_term_that_no_list_knows_is_matched_literally(words):
    name = " ".join(words)
    found = result(worker(f"Usei {name.upper()} todos os dias."), wants(name))
    assert found.status == Status.MET
    assert name.upper() in found.quotes[0].text
    assert total(worker(f"Usei {' '.join(reversed(words))}."), wants(name)) == 0


@given(st.integers(1, 9), st.integers(36, 240))
def test_10_a_related_role_earns_its_share_however_long(tenths, months):
    lexicon = builtin_lexicon()
    terms = [one for kind in ("role", "language") for one in lexicon.terms(kind)]
    asked = replace(lexicon.lookup("role", "Data Engineer"), related={"Accountant": tenths / 10})
    edited = type(lexicon)([*terms, asked])
    career = worker(title="Accountant", months=months)
    earned = total(career, wants(role="Data Engineer", years=3), lexicon=edited)
    assert 9 * tenths <= earned <= 10 * tenths


@given(st.integers(1, 200))
def test_10_similar_earns_a_little_and_implied_counts(months):
    similar = result(worker("Ran MySQL.", months=months), wants("PostgreSQL"))
    assert 0 < similar.points <= 0.35 * similar.maximum
    assert similar.status == Status.PARTLY_MET
    assert "similar: MySQL" in similar.sentence
    for used, asked in (("PySpark", "Spark"), ("PySpark", "Python"), ("PostgreSQL", "SQL")):
        implied, named = (worker(f"Used {one}.", months=months) for one in (used, asked))
        assert result(implied, wants(asked)).points == result(named, wants(asked)).points


@given(fitting(), st.sets(st.sampled_from(["roles", "education", "languages"]), max_size=3))
def test_11_an_empty_section_gives_its_weight_to_the_others(case, emptied):
    career, offer = case
    found = explained(career, replace(offer, **dict.fromkeys(emptied, ())))
    assert len(found.sections) == 4 - len(emptied)
    assert sum(section.maximum for section in found.sections) == pytest.approx(100)
    assert not found.extra or 0 < found.extra.points <= 2


@given(offers, st.booleans())
def test_11_a_missing_nice_to_have_costs_less(offer, is_language):
    def lacking(required):
        if is_language:
            asked = replace(offer, languages=(LanguageRequirement("German", required=required),))
        else:
            asked = offer.with_requirement(TechnologyRequirement("Zorblax", required=required))
        return total(perfect_for(offer), asked)

    assert lacking(True) < lacking(False) < total(perfect_for(offer), offer)


@given(fitting())
def test_12_lost_dates_are_unclear_and_never_not_found(case):
    career, offer = case
    undated = with_jobs(career, lambda one: replace(one, start=None, end=None))
    for before, after in zip(results(*case), results(undated, offer), strict=True):
        assert (before.status == Status.NOT_FOUND) == (after.status == Status.NOT_FOUND)
    pool = pool_of([undated])
    scores = score(pool, query(offer))
    is_unclear = np.any(scores.status == Status.UNCLEAR)
    assert (best_case(pool, query(offer))[0] > scores.total[0]) <= is_unclear


def test_12_each_status():
    career = Career(
        jobs=[job("Clerk", "Used Java."), job("Clerk", "Used Kafka.", months=5)], skills=["Docker"]
    )
    found = results(career, wants("Java", "Kafka", "Docker", "Zorblax", years=2))
    assert [one.status.label for one in found] == ["met", "partly met", "unclear", "not found"]


@given(st.sampled_from([("en", "English"), ("pt", "Portuguese"), ("fr", "French")]))
def test_12_a_cv_is_evidence_of_its_language(written):
    code, name = written
    found = result(Career(language=code), OfferSpec(languages=(LanguageRequirement(name),)))
    assert found.status == Status.MET
    assert "written in it" in found.sentence


def test_a_degree_earns_for_level_and_area_apart():
    offer = OfferSpec(education=(EducationRequirement("Computer Science", DegreeLevel.MASTER),))
    degrees = [
        Degree("PhD in Computer Science"),
        Degree("MSc in Computer Science"),
        Degree("MSc in Computer Science", (2025, 9)),
        Degree("MA in History"),
        Degree("BA in History"),
    ]
    earned = [total(Career(degrees=[one]), offer) for one in degrees]
    assert earned == sorted(set(earned), reverse=True)
    assert earned[1] >= 90 > earned[2] > earned[-1] > 0


def test_no_time_counts_after_the_ranking_date():
    career = Career(jobs=[Job("Nurse", month(NOW - 59))])
    found = result(career, wants(role="Nurse"), on=date(2023, 12, 15))
    assert found.sentence.startswith("2 years in one job, last in 2023")
