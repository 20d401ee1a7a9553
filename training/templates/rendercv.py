"""RenderCV's themes, set by Typst."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from training.templates.career import Resume

TEMPLATES = [
    "classic", "ember", "engineeringclassic", "engineeringresumes", "harvard", "ink", "moderncv",
    "opal", "sb2nov",
]  # fmt: skip
_LOCALES = {"en": "english", "pt": "portuguese", "fr": "french", "es": "spanish"}


def _dates(entry: Resume) -> dict[str, str]:
    return {"start_date": entry["startDate"][:7], "end_date": entry.get("endDate", "present")[:7]}


def print_rendercv(resume: Resume, template: str) -> bytes:
    words, basics = resume["meta"], resume["basics"]
    sections = {
        "summary": [basics["summary"]],
        "experience": [
            {
                key: job[key]
                for key in ("position", "location", "summary", "highlights")
                if key in job
            }
            | {"company": job["name"], **_dates(job)}
            for job in resume["work"]
        ],
        "education": [
            {"institution": course["institution"], "area": course["studyType"], **_dates(course)}
            for course in resume["education"]
        ],
        "skills": [
            {"label": one["name"], "details": ", ".join(one["keywords"])}
            for one in resume["skills"]
        ],
        "languages": [
            {"label": one["language"], "details": one["fluency"]} for one in resume["languages"]
        ],
    }
    data = {
        "cv": {
            "name": basics["name"],
            "headline": basics["label"],
            "email": basics["email"],
            "location": basics["location"]["city"],
            "sections": {words[kind]: entries for kind, entries in sections.items()},
        },
        "design": {"theme": template, "page": {"show_top_note": False}},
        "locale": {"language": _LOCALES[words["language"]]},
    }
    with TemporaryDirectory() as folder:
        Path(folder, "cv.yaml").write_text(json.dumps(data, ensure_ascii=False), "utf-8")
        command = ["rendercv", "render", "cv.yaml", "-pdf", "cv.pdf", "-nomd", "-nohtml", "-nopng"]
        subprocess.run(command, cwd=folder, capture_output=True, check=False, timeout=120)
        return Path(folder, "cv.pdf").read_bytes()
