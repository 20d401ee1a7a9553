"""The share of real job titles in which the built-in lists find a role, general ones aside.

Run with RECRUIT_TEST_DATA set to the folder that holds job-titles/ and graded/.
"""

import os
from pathlib import Path

from benchmarks.related_titles import rows
from candidates.intake.batch import parse_paths
from vocabulary.lexicon.builtin import builtin_lexicon


def is_known(title: str) -> bool:
    lexicon = builtin_lexicon()
    roles = (lexicon.lookup("role", one.name) for one in lexicon.find("role", title))
    return any(role and role.group != "General" for role in roles)


def title_sets(folder: Path) -> dict[str, list[str]]:
    sets = {
        f"Avature, {code}": [
            row[1] for row in rows(folder / f"job-titles/{code}/corpus_documents.tsv")
        ]
        for code in ("en", "pt", "fr")
    }
    outcomes = parse_paths([folder / "graded/trades/cvs"], progress=False)
    jobs = (job for outcome in outcomes if outcome.value for job in outcome.value.cv.jobs)
    return sets | {"CVs outside IT": [job.title.text for job in jobs if job.title]}


def main() -> None:
    for name, titles in title_sets(Path(os.environ["RECRUIT_TEST_DATA"])).items():
        print(f"{name}: {sum(map(is_known, titles)) / len(titles):.2f} of {len(titles)}")


if __name__ == "__main__":
    main()
