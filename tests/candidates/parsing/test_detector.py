import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.degrading import DEGRADATIONS
from candidates.parsing.detector.model import _weights
from candidates.parsing.pipeline import parse_bytes
from candidates.reading.containers import read
from tests.candidates.parsing.parsed import RECEIVED
from training.detector.__main__ import train

AWKWARD = Path(__file__).parents[2] / "fixtures" / "kinds"
LETTER = """Dear Ms Rowe,
A friend told me that your bakery needs another pair of hands, and I would love to be considered.
I have baked for six years and I am used to early mornings. I enclose my CV, and I hope that we
can talk soon.
Yours sincerely,
Tom Ash
"""
SHORT_CV = """Tom Ash
tom@example.org
Experience
Baker, Crumb & Co, 2018 - 2024
Education
Diploma in Baking, Hill College, 2016 - 2018
"""
CVS = {
    "short": SHORT_CV,
    "behind a letter": LETTER + SHORT_CV,
    "no headings": "Rui Paz\n912 000 000\n2015-2019 Motorista, Trans Alfa\n2019-2024 Motorista de "
    "pesados, Beta\n12.º ano, Escola Gama\nInglês básico",
    "no dates": "Léa Roux\nlea@example.org\nExpérience\nServeuse, Café Alfa\nCaissière, Beta\n"
    "Formation\nCAP Cuisine\nLangues\nAnglais : notions",
    "no dates or contact, in an advert's words": "STORE MANAGER\nSummary\nThe team must be able to "
    "meet all requirements of the company.\nExperience\nStore Manager\nResponsible for the terms "
    "of each contract, the payment of each invoice and the total due.\nWill ensure that all "
    "applications are received and that we offer the required benefits.\nEducation\nHill College\n"
    "Skills\nreports, policy, payment, notice, agreement",
    "German": "Lebenslauf\nJan Berg\nBerufserfahrung\nSeit 2019 Entwickler bei der Alfa GmbH in "
    "Bonn, mit der Leitung von Projekten\nAusbildung\nStudium der Informatik an der Universität",
    "about paperwork": "Eve Lund\neve@example.org\nPROFILE\nClerk who issues invoices, receipts, "
    "certificates and contracts.\nEXPERIENCE\nRegistrar's assistant, Alfa University, 2015 - 2020\n"
    "Signed transcripts and diplomas, wrote letters of recommendation.\nSKILLS\nPayroll, VAT",
}
OTHERS = {
    "letter": LETTER,
    "advert": "Técnico de redes (m/f)\nA Alfa procura um técnico para a sua equipa do Porto.\n"
    "Requisitos: 3 anos de experiência com Cisco; inglês fluente.\nOferecemos: contrato, formação "
    "e seguro.\nEnvie a sua candidatura até sexta-feira.",
    "certificate": "Attestation\nJe soussignée, Marie Blanc, directrice du centre Alfa, atteste "
    "que M. Paul Noir a suivi le stage de secourisme du 3 au 5 mai 2021.\nFait à Lyon, pour valoir "
    "ce que de droit.",
    "invoice": "INVOICE 2231\nBill to: Alfa Ltd\nJava training\t2\t450.00\nTravel\t1\t80.00\n"
    "Total due 980.00\nPlease pay within 14 days.",
}


def judged(data):
    return parse_bytes(data, received=RECEIVED)


@pytest.mark.parametrize("name", CVS)
def test_an_unusual_cv_is_never_set_aside(name):
    assert judged(CVS[name].encode()).kind == "cv"


@pytest.mark.parametrize("name", OTHERS)
def test_other_documents_are(name):
    assert judged(OTHERS[name].encode()).kind == "other"


def verdicts(kind):
    texts = (AWKWARD / f"{kind}.txt").read_text(encoding="utf-8").split("====\n")
    return [judged(text.encode()).kind for text in texts]


def test_documents_written_to_look_like_the_other_kind():
    assert set(verdicts("cv")) == {"cv"}
    assert verdicts("other").count("other") >= 65


def test_no_anonymous_cv_is_set_aside_however_it_is_degraded():
    for file in AWKWARD.parent.glob("untidy/*/cvs/*"):
        cv = judged(file.read_bytes()).cv
        for name, degrade in DEGRADATIONS.items():
            assert judged(degrade(cv).encode()).kind == "cv", (file.name, name)


def test_in_doubt_it_is_a_cv_and_flagged():
    parsed = judged(b"Zorblax quuxly frobnicates the wibble.")
    assert (parsed.kind, parsed.kind_unsure) == ("cv", True)
    assert "kind_unsure" in [flag.code for flag in parsed.cv.flags]


def f_score(files):
    """Scans are left out: they are slow."""
    found = [
        (file.parent.name != "other", judged(file.read_bytes()).kind == "cv") for file in files
    ]
    assert (True, False) not in found, "a CV was set aside"
    right = found.count((True, True))
    return 2 * right / (2 * right + found.count((False, True)))


def test_the_sample_pool(sample):
    truth = json.loads((sample / "truth.json").read_bytes())
    cvs = [sample / "cvs" / name for name in truth if "scan" not in truth[name]["layout"]]
    assert f_score([*cvs, *sample.glob("other/*")]) >= 0.98


def test_public_samples(outside_data):
    files = outside_data.glob("cvs/*/*")
    assert f_score([file for file in files if file.parent.name != "scans"]) >= 0.98


def test_no_real_cv_is_set_aside_for_having_no_dates(outside_data):
    for file in sorted(outside_data.glob("graded/*/cvs/*"))[::3]:
        undated = re.sub(r"\d", "", "\n".join(line.text for line in read(file.read_bytes()).lines))
        assert judged(undated.encode()).kind == "cv", file.name


def test_training_gives_the_weights_that_are_shipped():
    assert train() == pytest.approx(_weights(), abs=0.002)


def test_parsing_imports_nothing_heavy(sample):
    script = (
        "import sys, datetime, pathlib; from candidates.parsing.pipeline import parse_bytes;"
        "parse_bytes(pathlib.Path(sys.argv[1]).read_bytes(), received=datetime.date.today());"
        "print(*{'sklearn', 'scipy', 'django'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, sample / "cvs" / "cv03.pdf"]
    assert subprocess.run(command, capture_output=True, check=True).stdout.strip() == b""
