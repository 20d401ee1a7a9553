"""The models of the `semantic` extra."""

import pytest

from offers.spec import OfferSpec
from scoring.engine.text import models
from scoring.engine.text.methods import VECTORISERS, Vectoriser, is_installed
from scoring.engine.text.related import TitleIndex, best_models, meanings
from tests.needs import missing
from tests.scoring.engine.text.people import DESCRIPTION, cv_text, parsed
from tests.scoring.engine.text.scoring import score_texts
from vocabulary.lexicon.builtin import builtin_lexicon


@pytest.fixture(autouse=True)
def semantic_extra():
    if not is_installed("mpnet"):
        missing("the semantic extra")


@pytest.mark.parametrize("name", ["mpnet", "bert", "multilingual", "use"])
def test_the_trade_asked_for_comes_first(name):
    cvs = [parsed(cv_text("java")), parsed(cv_text("pastry"))]
    java, pastry = score_texts(name, OfferSpec("Developer", DESCRIPTION), cvs)
    assert java > pastry


def test_onnx_gives_the_vectors_of_sentence_transformers(monkeypatch):
    named = Vectoriser("Named", "sentence-transformers", "sentence-transformers/all-MiniLM-L6-v2")
    monkeypatch.setitem(VECTORISERS, "named", named)
    texts = [DESCRIPTION, cv_text("pastry") * 5]
    ours, theirs = (models.embed(models.load(name), texts) for name in ("minilm", "named"))
    for one, other in zip(ours, theirs, strict=True):
        assert one == pytest.approx(other, abs=1e-4)


def test_titles_are_related_across_languages():
    titles = ["Accountant", "Nurse", "Welder"]
    role, *vectors = meanings(["Enfermeira chefe", *titles], builtin_lexicon(), best_models())
    index = TitleIndex(titles, models.unit(vectors))
    assert index.closest("Enfermeira chefe", role)[0].title == "Nurse"
