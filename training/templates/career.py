"""An invented career, as JSON Resume data and as the truth that a parser should find."""

from random import Random
from typing import Any

from training.generator.sources import Lists
from training.generator.wording import Wording

Resume = dict[str, Any]

_HEADINGS = ("summary", "experience", "education", "skills", "languages", "interests", "present")


def invent_resume(seed: str, language: str, public: Lists) -> Resume:
    """`meta` holds the wording that a template needs in the CV's language."""
    random = Random(seed)
    say = Wording(random, language, public)
    say.be(name := say("person"))
    month = 12 * random.randint(2019, 2025) + random.randrange(12)

    def period() -> dict[str, str]:
        nonlocal month
        end, start = month, month - random.randint(12, 50)
        month = start - random.randint(1, 6)
        days = [f"{one // 12}-{one % 12 + 1:02}-15" for one in (start, end)]
        return {"startDate": days[0], "endDate": days[1]}

    placed, summed = say.chance(0.6), say.chance(0.35)
    work = [
        {"name": employer, "company": employer, "position": say("title"), **period()}
        | {"highlights": say.several("duty", 0, 1, 2, 3, 4)}
        | ({"location": say("place")} if placed else {})
        | ({"summary": say("duty") + "."} if summed else {})
        for employer in say.several("employer", 2, 3, 3, 4, 5)
    ]
    if say.chance(0.5):
        del work[0]["endDate"]
    return {
        "basics": {
            "name": name,
            "label": say("title"),
            "email": say.handle + "@example.com",
            "phone": say("phone"),
            "summary": ". ".join(say.several("about", 1, 2, 3)) + ".",
            "location": {"city": say("town")},
            "profiles": [],
        },
        "work": work,
        "education": [
            {"institution": school, "studyType": say("degree"), "area": say("subject"), **period()}
            for school in say.several("school", 1, 2, 2, 3)
        ],
        "skills": [
            {"name": group, "keywords": say.several("tool", 2, 4, 6)}
            for group in say.several("skill_group", 1, 2, 3)
        ],
        "languages": [
            {"language": one, "fluency": say("own_level")}
            for one in say.several("language", 1, 2, 3)
        ],
        "interests": [{"name": hobby, "keywords": []} for hobby in say.several("hobby", 1, 3)],
        "meta": {key: say(key) for key in (*_HEADINGS, "months")} | {"language": language},
    }


def truth_of(resume: Resume, template: str, precision: int) -> dict[str, Any]:
    """`precision` is how many characters of an ISO date the template prints."""
    return {
        "layout": template,
        "language": resume["meta"]["language"],
        "name": resume["basics"]["name"],
        "email": resume["basics"]["email"],
        "experience": [
            {
                "title": job["position"],
                "company": job["name"],
                "start": job["startDate"][:precision],
                "end": job.get("endDate", "")[:precision] or "present",
            }
            for job in resume["work"]
        ],
        "education": [{"institution": course["institution"]} for course in resume["education"]],
    }
