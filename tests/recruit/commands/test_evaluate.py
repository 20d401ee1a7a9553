import json
import shutil

import pytest

from recruit.cli import main
from tests.recruit.commands.test_rank import write_cv


@pytest.fixture
def evaluate(tmp_path, sample, capsys):
    for part in ("offers", "cvs"):
        (tmp_path / part).mkdir()
    for name in ("java-backend.json", "frontend.json"):
        shutil.copy(sample / "offers" / name, tmp_path / "offers")
    write_cv(tmp_path / "cvs" / "a.txt", "Baker", "flour")
    write_cv(tmp_path / "cvs" / "b.txt", "Backend Developer", "Java and Docker")
    write_cv(tmp_path / "cvs" / "c.txt", "Frontend Developer", "Angular")

    def run(labels, *options):
        (tmp_path / "qrels.tsv").write_text(labels)
        status = main(["evaluate", str(tmp_path), "--method", "evidence", *options])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "labels",
    [
        "java-backend\tb.txt\t3\nfrontend\tc.txt\t2\n",
        "Our labels\r\noffer;cv;grade\r\n\r\nJava-Backend.json;B.txt;3\r\nfrontend;c;2\r\n",
    ],
)
def test_each_method_beside_the_keyword_count(evaluate, labels):
    status, out, _ = evaluate(labels, "--method", "bm25", "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, [line["method"] for line in lines]) == (0, ["evidence", "bm25", "keywords"])
    assert lines[0]["nDCG@10"] == {"mean": 1, "low": 1, "high": 1}
    assert lines[0]["P@5"]["mean"] == 0.2


def test_the_table_and_an_offer_without_labels(evaluate):
    status, out, error = evaluate("frontend\tc.txt\t2\n", "--by-offer")
    assert status == 0
    assert "1.000 (1.000-1.000)" in out
    assert "java-backend.json has no relevant CV" in error


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        ("frontend\tz.txt\t2\n", "line 1: z.txt names no files in cvs/"),
        ("frontend\tc.txt\tgood\n", "line 1: expected an offer, a CV and a grade"),
        ("frontend\tc.txt\t2\nfrontend\tc.txt\t1\n", "line 2: c.txt already has another grade"),
        ("frontend\tc.txt\t0\n", "grades no CV above 0"),
    ],
)
def test_bad_labels_are_named(evaluate, labels, cause):
    status, _, error = evaluate(labels)
    assert status == 2
    assert cause in error
