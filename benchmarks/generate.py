"""Varied, invented CVs and offers. The same seed gives the same ones.

python -m benchmarks.generate FOLDER [--count N] [--seed N]
"""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from benchmarks.invented import material
from benchmarks.invented.career import DATED, Career, Degree, Job, Row, When, as_cv
from benchmarks.invented.files import as_docx, as_pdf, as_text
from candidates.parsing.document import CV
from offers import spec
from vocabulary.text.folding import fold
from vocabulary.text.levels import DegreeLevel, Proficiency


def career(number: int, seed: int = 0) -> Career:
    """Any one of them can be made without the others. Each has an e-mail address of its own."""
    random = Random(seed << 32 | number)
    language = random.choices(material.LANGUAGES, (5, 4, 1))[0]
    titles, usual = random.choice(material.TRADES)
    title = titles[material.LANGUAGES.index(language)]
    stack = [name for n, name in enumerate(usual) if n < 1 or random.random() < 0.9 - 0.04 * n]
    stack += random.sample(random.choice(material.TRADES)[1], 2)
    name = f"{random.choice(material.FIRST_NAMES)} {_word(random)} {_word(random)}"
    jobs, began = _jobs(random, language, title, stack)
    first, second = random.sample(stack, 2)
    years = max(2, DATED.year - began)
    summary = material.SUMMARIES[language].format(
        title=title, years=years, first=first, second=second
    )
    degrees = random.sample(material.DEGREES[language], random.choice((0, 1, 1, 1, 2)))
    spoken = material.SPOKEN[language][: random.randint(1, 4)]
    rated = random.random() < 0.15
    return Career(
        name=name,
        email=f"{fold(name).replace(' ', '.')}.{seed}.{number}@example.org",
        headline=title if random.random() < 0.7 else "",
        summary=summary if random.random() < 0.6 else "",
        jobs=jobs,
        degrees=[
            Degree(degree, (began - 3 * n, None), (began - 3 * n + 3, None), _school(random))
            for n, degree in enumerate(degrees, 1)
        ],
        languages={one: random.choice(material.SPOKEN_LEVELS) for one in spoken}
        | {spoken[0]: "C2"},
        skills=[] if rated else list(dict.fromkeys(stack)),
        rows=[Row(one, random.choice(material.SKILL_LEVELS)) for one in stack] if rated else [],
        interests=", ".join(random.sample(material.INTERESTS, random.randint(0, 3))),
        language=language,
    )


def _word(random: Random) -> str:
    return "".join(random.choices(material.SYLLABLES, k=3)).capitalize()


def _school(random: Random) -> str:
    return f"{_word(random)} University"


def _month(number: int) -> When:
    return number // 12, number % 12 + 1


def _jobs(random: Random, language: str, title: str, stack: list[str]) -> tuple[list[Job], int]:
    """The newest first, and the year in which the oldest began."""
    column = material.LANGUAGES.index(language)
    has_dates, is_employed = random.random() < 0.93, random.random() < 0.75
    end = DATED.year * 12 + DATED.month - 1 - (0 if is_employed else random.randint(1, 40))
    jobs = []
    for n in range(random.randint(1, 6)):
        start = end - random.randint(5, 50)
        other = random.choice(material.TRADES)[0][column]
        held = random.choices((title, material.VAGUE_TITLES[column], other), (6, 2, n))[0]
        tasks = [_task(random, language, stack) for _ in range(random.randint(2, 6))]
        job = Job(held, tasks=tasks)
        job.employer = f"{_word(random)} {random.choice(material.COMPANY_ENDINGS)}"
        if has_dates:
            job.start, job.end = _month(start), None if is_employed and not n else _month(end)
        jobs.append(job)
        end = start - random.randint(-2, 5)
    return jobs, end // 12


def _task(random: Random, language: str, stack: list[str]) -> str:
    first, second = random.choices(stack, k=2)
    return random.choice(material.TASKS[language]).format(
        verb=random.choice(material.VERBS[language]),
        thing=random.choice(material.THINGS[language]),
        first=first,
        second=second,
        number=random.randint(3, 90),
        name=_word(random),
    )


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
        (title, *_), usual = random.choice(material.TRADES)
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


def main() -> None:
    parser = argparse.ArgumentParser(description="Write invented CVs to a folder.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name, data in files(documents(options.count, options.seed)):
        (options.folder / name).write_bytes(data)


if __name__ == "__main__":
    main()
