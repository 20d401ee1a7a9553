"""Whole careers, their CVs and offers for them. The same seed gives the same ones."""

from collections.abc import Iterable, Iterator
from random import Random

from candidates.parsing.document import CV
from offers import spec
from training.generator.career import DATED, Career, Degree, Job, Row, When, as_cv
from training.generator.files import as_docx, as_pdf, as_text
from training.generator.trades import LANGUAGES, TRADES, VAGUE_TITLES
from training.generator.wording import Wording
from vocabulary.text.levels import DegreeLevel, Proficiency

_SPOKEN_LEVELS = ("A2", "B1", "B2", "C1", "C2")
_SKILL_LEVELS = ("Basic", "Average", "Good", "Very Good", "Advanced")


def career(number: int, seed: int = 0) -> Career:
    """Any one of them can be made without the others. Each has an e-mail address of its own."""
    random = Random(seed << 32 | number)
    language = random.choices(LANGUAGES, (5, 4, 1))[0]
    say = Wording(random, language, {})
    titles, usual = random.choice(TRADES)
    title = titles[LANGUAGES.index(language)]
    stack = [name for n, name in enumerate(usual) if n < 1 or say.chance(0.9 - 0.04 * n)]
    stack += random.sample(random.choice(TRADES)[1], 2)
    name = say.expand("{given} {family} {family}")
    jobs, began = _jobs(say, title, stack)
    summary = say("career_summary") % (title, max(2, DATED.year - began), *random.sample(stack, 2))
    spoken = say.several("language", 1, 2, 3, 5)
    rated = say.chance(0.15)
    return Career(
        name=name,
        email=f"{name.lower().replace(' ', '.')}.{seed}.{number}@example.org",
        headline=title if say.chance(0.7) else "",
        summary=summary if say.chance(0.6) else "",
        jobs=jobs,
        degrees=[
            Degree(degree, (began - 3 * n, None), (began - 3 * n + 3, None), say("school"))
            for n, degree in enumerate(say.several("degree", 0, 1, 1, 1, 2), 1)
        ],
        languages={one: random.choice(_SPOKEN_LEVELS) for one in spoken} | {spoken[0]: "C2"},
        skills=[] if rated else list(dict.fromkeys(stack)),
        rows=[Row(one, random.choice(_SKILL_LEVELS)) for one in stack] if rated else [],
        interests=", ".join(say.several("hobby", 0, 1, 2, 3)),
        language=language,
    )


def _month(number: int) -> When:
    return number // 12, number % 12 + 1


def _jobs(say: Wording, title: str, stack: list[str]) -> tuple[list[Job], int]:
    """The newest first, and the year in which the oldest began."""
    random, column = say.random, LANGUAGES.index(say.language)
    has_dates, is_employed = say.chance(0.93), say.chance(0.75)
    end = DATED.year * 12 + DATED.month - 1 - (0 if is_employed else random.randint(1, 40))
    jobs = []
    for n in range(random.randint(1, 6)):
        start = end - random.randint(5, 50)
        other = random.choice(TRADES)[0][column]
        held = random.choices((title, VAGUE_TITLES[column], other), (6, 2, n))[0]
        tasks = [_task(say, stack) for _ in range(random.randint(2, 6))]
        job = Job(held, tasks=tasks, employer=say("own_employer"))
        if has_dates:
            job.start, job.end = _month(start), None if is_employed and not n else _month(end)
        jobs.append(job)
        end = start - random.randint(-2, 5)
    return jobs, end // 12


def _task(say: Wording, stack: list[str]) -> str:
    tools = ", ".join(say.random.sample(stack, say.random.choice((0, 1, 1, 2))))
    return say("own_duty") + (f" {say('with')} {tools}." if tools else ".")


def documents(count: int, seed: int = 0, start: int = 0) -> Iterator[CV]:
    """As a perfect parser would give them, dated DATED."""
    return (as_cv(career(number, seed)) for number in range(start, start + count))


def files(cvs: Iterable[CV]) -> Iterator[tuple[str, bytes]]:
    """Names and contents. Of each ten, six are PDFs (two with a sidebar), three DOCX, one text."""
    for number, cv in enumerate(cvs):
        turn = number % 10
        if turn == 9:
            yield f"cv{number:06}.txt", as_text(cv)
        elif turn % 3 == 1:
            yield f"cv{number:06}.docx", as_docx(cv)
        else:
            yield f"cv{number:06}.pdf", as_pdf(cv, sidebar=turn in (2, 6))


def offers(count: int, seed: int = 0) -> Iterator[spec.OfferSpec]:
    random = Random(seed)
    for _ in range(count):
        (title, *_), usual = random.choice(TRADES)
        names = [usual[0], *random.sample(usual[1:], min(len(usual) - 1, random.randint(4, 7)))]
        years = random.randint(2, 5)
        yield spec.OfferSpec(
            title=title,
            description=f"Wanted: {title}, with {years} years of {', '.join(names)}.",
            roles=(spec.RoleRequirement(title, years),),
            education=(spec.EducationRequirement("Computer Science", DegreeLevel.BACHELOR),),
            languages=(spec.LanguageRequirement("English", Proficiency.GOOD),),
            technologies=tuple(
                spec.TechnologyRequirement(name, years=2 if n < 2 else None, required=n < 4)
                for n, name in enumerate(names)
            ),
        )
