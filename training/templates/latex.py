"""CV classes from TeX Live, set by pdflatex."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from training.templates.career import Resume

_PARTS = re.split(
    r"(?m)^\[(\w+)\]\n", Path(__file__).with_name("latex_classes.txt").read_text("utf-8")
)
_CLASSES = dict(zip(_PARTS[1::2], map(str.splitlines, _PARTS[2::2]), strict=True))
_MODERNCV = ("classic", "casual", "banking", "oldstyle", "fancy")
TEMPLATES = [*(f"moderncv-{style}" for style in _MODERNCV), *list(_CLASSES)[1:]]
_BABEL = {"en": "english", "pt": "portuges", "fr": "french", "es": "spanish"}
_FONTS = r"\usepackage[T1]{fontenc}\usepackage{lmodern}\begin{document}"


def _escaped(text: str) -> str:
    return re.sub(r"[&%$#_]", r"\\\g<0>", re.sub(r"[\\^~\[\]]|[^ -ſ–—’•]", "", text))


def _filled(form: str, values: dict[str, str], **code: str) -> str:
    def value(key: re.Match[str]) -> str:
        return code[key[1]] if key[1] in code else _escaped(values.get(key[1], ""))

    return re.sub(r"<(\w+)>", value, form) + "\n"


def _source(resume: Resume, template: str) -> str:
    name, _, style = template.partition("-")
    opening, section, job, course, line, close = _CLASSES[name]
    words, basics = resume["meta"], resume["basics"]
    months = words["months"].split("|")

    def date(day: str | None) -> str:
        if not day:
            return words["present"]
        numeric = len(basics["name"]) % 2
        return f"{day[5:7]}/{day[:4]}" if numeric else f"{months[int(day[5:7]) - 1]} {day[:4]}"

    def entry(form: str, one: Resume) -> str:
        duties = [_escaped(duty) for duty in one.get("highlights", [])]
        items = r"\begin{itemize}\item " + r"\item ".join(duties) + r"\end{itemize}"
        dates = {"start": date(one["startDate"]), "end": date(one.get("endDate"))}
        return _filled(form, one | dates, list=items * bool(duties), prose=". ".join(duties))

    def labelled(key: str, value: str) -> str:
        return _filled(line, {"key": key, "value": value})

    bodies = {
        "experience": [entry(job, one) for one in resume["work"]],
        "education": [entry(course, one) for one in resume["education"]],
        "skills": [labelled(one["name"], ", ".join(one["keywords"])) for one in resume["skills"]],
        "languages": [labelled(one["language"], one["fluency"]) for one in resume["languages"]],
    }
    given, _, family = basics["name"].rpartition(" ")
    person = basics | basics["location"] | {"given": given, "family": family}
    text = _filled(opening, person, style=style, babel=_BABEL[words["language"]])
    for kind, body in bodies.items():
        text += _filled(section, {"heading": words[kind]}, body="".join(body))
    return text.replace(r"\begin{document}", _FONTS) + close


def print_latex(resume: Resume, template: str) -> bytes:
    with TemporaryDirectory() as folder:
        Path(folder, "cv.tex").write_text(_source(resume, template), "utf-8")
        for _ in range(2):  # long tables find their widths on the second run
            command = ["pdflatex", "-interaction=nonstopmode", "cv.tex"]
            subprocess.run(command, cwd=folder, capture_output=True, check=False, timeout=120)
        return Path(folder, "cv.pdf").read_bytes()
