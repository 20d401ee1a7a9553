import json

import pytest

from benchmarks.related_titles import average_precisions
from recruit.cli import main
from scoring.engine.text.glossary import in_english
from scoring.engine.text.related import DEFAULT_MODELS

TITLES = ["Truck Driver", "Registered Nurse", "Contabilista Sénior", "Site Reliability Engineer"]


@pytest.fixture
def among(tmp_path, monkeypatch):
    monkeypatch.setattr("recruit.commands.related.best_models", lambda: DEFAULT_MODELS)
    path = tmp_path / "titles.txt"
    path.write_bytes("\r\n\r\n".join([*TITLES, TITLES[0]]).encode("utf-8-sig"))
    return str(path)


@pytest.mark.parametrize(
    ("title", "english"),
    [
        ("Engenheira de Dados", "data engineer"),
        ("Directrice des ressources humaines", "human resources director"),
        ("Nutricionista clínica", "clinical nutritionist"),
        ("Head of Sales", "head of sales"),
    ],
)
def test_titles_in_english(title, english):
    assert in_english(title) == english


def test_related_by_meaning_translation_and_alias(among, capsys):
    roles = ["Chauffeur poids lourd", "Enfermeira", "Accountant", "SRE"]
    assert main(["related", *roles, "--among", among, "--limit", "0", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["role"] for line in lines] == roles
    assert [line["related"][0]["title"] for line in lines] == TITLES
    scores = [one["score"] for one in lines[0]["related"]]
    assert scores == sorted(scores, reverse=True)
    assert len(scores) == len(TITLES)


def test_without_the_model_spelling_still_works(among, capsys, tmp_path, monkeypatch):
    (tmp_path / "all-MiniLM-L6-v2").mkdir()
    monkeypatch.setenv("RECRUIT_MODEL_DIR", str(tmp_path))
    assert main(["related", "Nursing aide", "--among", among, "--limit", "1"]) == 0
    output = capsys.readouterr()
    assert "Registered Nurse" in output.out
    assert "spelling alone" in output.err


@pytest.mark.parametrize("more", [["--among", "absent.txt"], ["--limit", "-1"], [" "]])
def test_bad_input_gets_a_message(more, capsys):
    assert main(["related", "Nurse", *more]) == 2
    assert capsys.readouterr().err.startswith("recruit: ")


@pytest.mark.parametrize(("language", "target"), [("en", 0.52), ("pt", 0.36)])
def test_quality_on_avatures_titles(outside_data, language, target):
    folder = outside_data / "job-titles" / language
    assert average_precisions(folder, DEFAULT_MODELS).mean() >= target
