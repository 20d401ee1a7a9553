"""The twelve promises of docs/scoring.md."""

from datetime import date

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from offers.spec import EducationRequirement, LanguageRequirement, OfferSpec, TechnologyRequirement
from offers.weights import Weights
from scoring.engine.evidence.credit import EXCEEDING
from scoring.engine.methods import best_case, order, score
from scoring.engine.results import Status
from tests.scoring.engine.cases import (
    NOW,
    careers,
    explained,
    fitting,
    job,
    line,
    lines,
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
from training.generator.career import Career, Degree, Job, Row, as_cv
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


@given(fitting(), shares, shares, shares)
def test_1_scores_are_bounded(case, sections, groups, parts):
    found = explained(*case, weights=Weights(sections, groups, parts))
    assert 0 <= found.total <= 100
    assert all(0 <= section.percent <= 100 + ROUNDING for section in found.sections)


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
    assert sum(one.points for one in lines(*case)) == pytest.approx(found.total)
    assert found.total == score(pool_of([career]), query(offer)).total[0]
    for shown in lines(*case):
        assert shown.points <= shown.maximum + ROUNDING
        assert shown.quotes or not shown.points or "written in it" in shown.sentence
        assert all(one.text and one.text == text[slice(*one.span)] for one in shown.quotes)
        assert career.name.split()[1] not in shown.sentence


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


@given(fitting(), st.integers(1, 60))
def test_5_more_of_the_work_asked_for_never_lowers_it(case, months):
    career, offer = case
    name, asked = offer.technologies[0].name, perfect_for(offer).jobs[0]
    for more in (
        replace(career, jobs=[job(asked.title, *asked.tasks, months=months), *career.jobs]),
        replace(career, skills=[*career.skills, name]),
        with_jobs(career, lambda one: replace(one, tasks=[*one.tasks, f"Also {name}."])),
    ):
        assert total(more, offer) >= total(*case) - ROUNDING


@given(offers, careers, st.integers(0, 24))
def test_5_only_other_work_of_the_last_five_years_lowers_focus(offer, other, ago):
    career, was = perfect_for(offer), other.jobs[0]
    before = replace(career, jobs=[*career.jobs, job(was.title, *was.tasks, ago=60 + ago)])
    assert total(before, offer) >= total(career, offer) - ROUNDING
    earlier = perfect_for(offer, ago=18)
    since = replace(earlier, jobs=[job("Waiter", "Served tables.", months=18), *earlier.jobs])
    assert line("Focus", since, offer).points < line("Focus", earlier, offer).points


@given(offers, st.integers(1, 90), st.integers(0, 240))
def test_5_an_undated_job_does_not_beat_the_same_job_with_its_dates(offer, months, ago):
    asked = perfect_for(offer).jobs[0]
    dated = Career(jobs=[job(asked.title, *asked.tasks, months=months, ago=ago)])
    undated = with_jobs(dated, lambda one: replace(one, start=None, end=None))
    assert total(undated, offer) <= total(dated, offer) + ROUNDING


@given(offers, st.integers(6, 48))
def test_5_leaving_out_the_dates_of_other_work_does_not_pay(offer, months):
    other = job("Pastry Chef", "Baked bread and cakes for the morning trade.", months=months)
    dated = perfect_for(offer, ago=months)
    undated = replace(dated, jobs=[replace(other, start=None, end=None), *dated.jobs])
    dated = replace(dated, jobs=[other, *dated.jobs])
    focus = line("Focus", undated, offer)
    assert focus.points <= line("Focus", dated, offer).points + ROUNDING
    assert "other work without dates" in focus.sentence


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
    assert total(career(gap), offer) == pytest.approx(total(career(0), offer), abs=0.5)


@given(st.sampled_from(["Junior Data Engineer", "Data Engineer"]), st.integers(1, 30))
def test_6_a_long_career_and_an_early_graduation_never_count_against_anyone(title, years):
    def earned(more):
        career = worker("Used Spark.", title="Data Engineer", months=12 + 12 * more)
        career.degrees = [Degree("BSc in Physics", (2021 - more, None), (2024 - more, None))]
        return total(career, replace(wants("Spark", role="Data Engineer"), title=title))

    assert earned(years) >= earned(0) - ROUNDING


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


def test_7_several_duties_and_tools_of_a_stack_beat_one_passing_mention():
    others = "Built services in Java with Spring and Hibernate.", "Ran Kafka and Oracle."
    passing = worker(*others, "Wrote a script in Python.", title="Backend Developer")
    several = replace(
        passing.jobs[0], tasks=[*others, "Built APIs in Django.", "Wrote Python jobs."]
    )
    offer = wants("Python", role="Backend Developer", years=2)
    assert total(Career(jobs=[several]), offer) > total(passing, offer) + 2


def test_7_a_cv_that_pastes_the_advert_gains_nothing_and_is_flagged():
    duties = [
        "Reconcile bank and balance sheet accounts every month",
        "Prepare journal entries, accruals and depreciation schedules",
        "Support external auditors and file quarterly sales tax returns in Excel",
    ]
    offer = replace(wants("Excel", role="Accountant"), description=".\n".join(duties))
    waiter = worker("Served tables.", title="Waiter")
    pasting = worker("Served tables.", *duties, title="Waiter")
    working = worker("Kept the ledger in Excel and reconciled accounts.", title="Accountant")
    scores = score(pool_of([waiter, pasting, working]), query(offer))
    assert scores.total[1] <= scores.total[0] < scores.total[2]
    assert scores.copies_advert.tolist() == [False, True, False]
    assert "repeats the advert" in line("Duties", pasting, offer).sentence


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
            "In my spare time I play with {}.",
            "Hired five {} developers.",
        ]
    ),
)
def test_8_denials_wishes_and_hobbies_earn_nothing(name, wording):
    said = wording.format(name)
    for career in (Career(summary=said), worker(said), Career(interests=f"Games in {name}")):
        assert total(career, wants(name)) == 0
    assert total(worker(said, f"Built services in {name}."), wants(name)) > 80


@given(technologies)
def test_8_hidden_text_and_a_recruiters_hires_earn_nothing(name):
    hidden = as_cv(worker("Sold hats."))
    hidden.hidden = [f"{name} expert"]
    recruiter = worker(f"Hiring for {name} teams, using LinkedIn Recruiter.", title="IT Recruiter")
    assert total(hidden, wants(name)) == total(recruiter, wants(name)) == 0
    assert result(recruiter, wants("LinkedIn Recruiter")).status == Status.MET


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
def test_9_a_term_that_no_list_knows_is_matched_by_its_words(words):
    name = " ".join(words)
    found = result(worker(f"Usei {name.upper()} todos os dias."), wants(name))
    assert found.status == Status.MET
    assert name.upper() in found.quotes[0].text
    assert result(worker(f"Usei {words[0]} todos os dias."), wants(name)).status != Status.MET


@given(st.integers(1, 9), st.integers(36, 240))
def test_10_a_related_role_earns_its_share_however_long(tenths, months):
    lexicon = builtin_lexicon()
    terms = [one for kind in ("role", "language") for one in lexicon.terms(kind)]
    asked = replace(lexicon.lookup("role", "Data Engineer"), related={"Accountant": tenths / 10})
    edited = type(lexicon)([*terms, asked])
    career = worker(title="Accountant", months=months)
    found = result(career, wants(role="Data Engineer", years=3), lexicon=edited)
    assert 0.09 * tenths <= found.points / found.maximum <= 0.1 * tenths + EXCEEDING
    assert found.status != Status.MET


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
    assert len([one for one in found.sections if one.section != "fit"]) == 4 - len(emptied)
    assert sum(section.maximum for section in found.sections) == pytest.approx(100)


@given(st.sampled_from(["Python", "Kafka", "Zorblax"]), st.integers(6, 60))
def test_11_the_core_decides(name, months):
    offer = replace(
        wants(name, "Git", "Excel", "Jira", "Linux", role="Backend Developer"),
        title=f"Backend Developer ({name})",
        education=(EducationRequirement("Computer Science"),),
        languages=(LanguageRequirement("French"),),
    )
    in_it = worker(f"Built services with {name}.", title="Backend Developer", months=months)
    the_rest = worker("Git, Excel, Jira and Linux.", title="Office Manager", months=120)
    the_rest.degrees, the_rest.languages = [Degree("PhD in Computer Science")], {"French": "Native"}
    assert total(in_it, offer) > total(the_rest, offer)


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
        assert before.status == Status.NOT_FOUND or after.status != Status.NOT_FOUND
    pool = pool_of([undated])
    scores = score(pool, query(offer))
    is_unclear = np.any(scores.status == Status.UNCLEAR)
    assert (best_case(scores, query(offer))[0] > scores.total[0]) <= is_unclear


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
    assert found.sentence.startswith("2 years in this role, last in 2023")
