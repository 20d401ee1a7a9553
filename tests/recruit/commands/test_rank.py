import json
import subprocess
import sys
from pathlib import Path

import pytest

from recruit.cli import main

THESIS = Path(__file__).parents[2] / "fixtures" / "thesis"


def write_cv(path, title, stack):
    job = f"{title}, Alfa\n01/2020 - 12/2025\n- Built the platform with {stack}."
    path.write_text(f"Ana Exemplo\nana@example.org\n\nEXPERIENCE\n\n{job}\n")


@pytest.fixture
def cvs(tmp_path):
    folder = tmp_path / "cvs"
    folder.mkdir()
    write_cv(folder / "baker.txt", "Baker", "flour")
    for name in ("currículo.txt", "copy.txt"):
        write_cv(folder / name, "Backend Developer", "Java, Spring Boot and Docker")
    return folder


@pytest.fixture
def java(sample):
    return sample / "offers" / "java-backend.json"


@pytest.fixture
def rank(capsys):
    def run(*arguments):
        status = main(["rank", "--as-of", "2026-12-01", *map(str, arguments)])
        out, err = capsys.readouterr()
        lines = out.splitlines()
        return status, [json.loads(line) for line in lines] if "--json" in arguments else lines, err

    return run


def test_every_file_is_reported_under_its_own_path(rank, cvs, java):
    (cvs / "broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    status, (line,), _ = rank("--offer", java, cvs, "--json")
    assert (status, line["offer"]) == (1, str(java))
    names = [Path(row["file"]).name for row in line["ranking"]]
    assert names == ["copy.txt", "currículo.txt", "baker.txt"]
    assert [error["file"] for error in line["errors"]] == [str(cvs / "broken.pdf")]
    best = line["ranking"][0]
    assert list(best) == ["file", "score", "sections", "fit"]
    assert list(best["sections"]) == ["experience", "education", "languages", "technologies"]
    assert 50 < best["score"] == round(best["score"], 2)


@pytest.mark.parametrize("method", ["evidence", "tfidf"])
def test_whoever_lacks_a_knockout_comes_last(rank, cvs, java, tmp_path, method):
    write_cv(cvs / "baker.txt", "Baker", "flour and Kubernetes")
    offer = json.loads(java.read_bytes())
    offer["technologies"]["tools"] = [{"name_tool": "Kubernetes", "is_knockout": True}]
    (tmp_path / "offer.json").write_text(json.dumps(offer))
    arguments = "--offer", tmp_path / "offer.json", cvs, "--method", method, "--limit", 2
    first, second = rank(*arguments, "--json")[1][0]["ranking"]
    assert first["file"].endswith("baker.txt") and "failed_knockouts" not in first
    assert second["failed_knockouts"] == ["Kubernetes: not found"]
    assert "(set apart: Kubernetes: not found)" in rank(*arguments)[1][3]


def test_a_table_with_a_limit(rank, cvs, java):
    status, lines, _ = rank("--offer", java, cvs, "--limit", 1)
    assert (status, len(lines)) == (0, 4)
    assert lines[0].startswith("Backend Developer")
    assert lines[1].split()[-2:] == ["Fit", "File"]
    assert len(lines[2].split()) == len(lines[1].split()) and lines[2].endswith("copy.txt")


def test_a_folder_of_offers(rank, cvs, sample):
    _, lines, _ = rank("--offer", sample / "offers", cvs, "--json")
    assert [line["offer"] for line in lines] == sorted(map(str, (sample / "offers").iterdir()))


@pytest.mark.parametrize("method", ["evidence", "thesis", "TFIDF"])
def test_an_advert_by_each_kind_of_method(rank, cvs, tmp_path, method):
    advert = tmp_path / "advert.txt"
    advert.write_text("Backend Developer\n\nRequirements\n- 3 years as a Backend Developer\n")
    _, (line,), _ = rank("--offer", advert, cvs, "--json", "--method", method)
    assert line["ranking"][0]["score"] > line["ranking"][-1]["score"]
    assert line["ranking"][-1]["file"].endswith("baker.txt")


def test_the_figure_of_the_thesis(rank, outside_data):
    options = ["--method", "thesis", "--related", THESIS / "related.json", "--as-of", "2022-09-30"]
    cv = outside_data / "thesis" / "cv.docx"
    _, (line,), _ = rank("--offer", THESIS / "offer.json", cv, "--json", *options)
    assert line["ranking"][0]["score"] == 71.71


@pytest.mark.parametrize("content", ["{", '{"roles": {"Baker": "Cook"}}', '{"rolez": {}}', None])
def test_a_bad_related_file_is_named(rank, cvs, java, tmp_path, content):
    related = tmp_path / "lists.json"
    if content:
        related.write_text(content)
    status, lines, error = rank("--offer", java, cvs, "--related", related)
    assert (status, lines) == (2, [])
    assert "lists.json" in error


@pytest.mark.parametrize("content", ["{", '{"title": "Empty"}', '{"languages": 3}', None])
def test_a_bad_offer_is_named(rank, cvs, tmp_path, content):
    offer = tmp_path / "job.json"
    if content:
        offer.write_text(content)
    status, lines, error = rank("--offer", offer, cvs)
    assert (status, lines) == (2, [])
    assert "job.json" in error


@pytest.mark.parametrize("option", [("--method", "magic"), ("--limit", "0"), ("--as-of", "soon")])
def test_a_bad_option_is_named(rank, cvs, java, capsys, option):
    with pytest.raises(SystemExit):
        rank("--offer", java, cvs, *option)
    assert option[1] in capsys.readouterr().err


def test_it_loads_nothing_heavy(cvs, java):
    script = "import sys; from recruit.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "rank", "--offer", java, cvs]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not {"django", "scipy", "sklearn", "docx", "PIL"} & set(loaded)


def test_the_forked_readers_inherit_one_blas_thread(cvs, java, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    code = (
        "import sys, threadpoolctl; from recruit.cli import main; main(sys.argv[1:]); "
        "pools = threadpoolctl.threadpool_info(); "
        "sys.exit(any(one['num_threads'] > 1 for one in pools if one['user_api'] == 'blas'))"
    )
    command = [sys.executable, "-c", code, "rank", cvs, "--offer", java]
    assert subprocess.run(command, capture_output=True).returncode == 0
