import subprocess
import sys

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import distance
from sklearn.feature_extraction.text import TfidfVectorizer

from offers.spec import OfferSpec
from scoring.engine.text import comparing, encoding, word_counts
from scoring.engine.text.methods import MEASURES, MethodUnavailable, parse_method
from tests.needs import need_method
from tests.scoring.engine.text.people import DESCRIPTION, cv_text, parsed
from tests.scoring.engine.text.scoring import score_texts

OFFER = OfferSpec("Backend Developer", DESCRIPTION)
TEXTS = ["red green blue blue", "red red yellow", "green blue violet violet", "black"]


@pytest.fixture(scope="module")
def cvs():
    return [parsed(cv_text(trade, number)) for trade in ("java", "pastry") for number in range(3)]


def compared(name, texts):
    offer, *others = (word_counts.hashed(text.split()) for text in texts)
    return comparing.compare(parse_method(name), offer, [[one] for one in others])


def test_options_come_in_any_order_and_have_one_spelling():
    assert parse_method("Sections:raw:tfidf:manhattan").name == "tfidf:manhattan:raw:sections"
    assert parse_method("minilm:cosine:raw::whole").name == "minilm"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("tfidf:bogus", "bogus"),
        ("raw", "Name a text method"),
        ("tfidf:bm25", "Choose one"),
        ("jaccard:manhattan", "takes no other"),
    ],
)
def test_a_wrong_name_is_explained(name, message):
    with pytest.raises(ValueError, match=message):
        parse_method(name)


def test_the_names_load_no_heavy_library_and_include_the_admins_models(monkeypatch):
    monkeypatch.setenv("RECRUIT_TEXT_MODELS", "acme/Titles-v2, /srv/models/own")
    code = (
        "import sys; from scoring.engine.text.methods import TEXT_METHODS as names;"
        "print(*list(names)[-2:], *{'scipy', 'sklearn', 'onnxruntime'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.split() == ["model-titles-v2", "model-own"]


@pytest.mark.parametrize("options", ["", ":raw", ":preprocessed:sections"])
@pytest.mark.parametrize("name", ["jaccard", "tfidf", "bm25", "minilm"])
def test_the_trade_asked_for_comes_first(cvs, name, options):
    scores = score_texts(name + options, OFFER, cvs)
    assert 100 >= scores[:3].min() > scores[3:].max() >= 0


@pytest.mark.parametrize(("method", "library"), [("doc2vec", "gensim"), ("minilm", "onnxruntime")])
def test_a_method_whose_library_is_missing_says_how_to_get_it(cvs, monkeypatch, method, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(MethodUnavailable, match=f"needs {library}, .* run.py"):
        score_texts(method, OFFER, cvs)


def test_doc2vec_learns_the_trades_whatever_the_order(cvs):
    need_method("doc2vec")
    scores = score_texts("doc2vec", OFFER, cvs)
    assert scores[:3].mean() > scores[3:].mean()
    assert scores.tolist() == score_texts("doc2vec", OFFER, cvs[::-1]).tolist()[::-1]


@pytest.mark.parametrize("measure", MEASURES)
def test_tfidf_agrees_with_scikit_learn_and_scipy(measure):
    vectors = TfidfVectorizer().fit_transform(TEXTS).toarray()
    metric = "cityblock" if measure == "manhattan" else measure
    apart = distance.cdist(vectors[:1], vectors[1:], metric)[0]
    if measure == "cosine":
        expected = 1 - apart
    else:
        expected = 1 / (1 + apart / distance.cdist(vectors[:1], 0 * vectors[:1], metric)[0])
    assert compared(f"tfidf:{measure}", TEXTS) == pytest.approx(100 * expected, abs=1e-3)
    assert 100 * comparing.MEASURE[measure](vectors) == pytest.approx(100 * expected)


def test_jaccard_and_bm25_by_hand():
    assert compared("jaccard", TEXTS).tolist() == [25, 50, 0]
    # Each of the offer's three words is in one CV, so they weigh alike. The mean length is 8/3.
    red_twice = 2 / (2 + 1.5 * (0.25 + 0.75 * 3 / (8 / 3)))
    assert compared("bm25", TEXTS)[0] == pytest.approx(100 * red_twice / 3, abs=1e-3)


def test_sections_are_averaged():
    offer, same, other = (word_counts.hashed([word]) for word in ("red", "red", "black"))
    assert comparing.compare(parse_method("jaccard:sections"), offer, [[same, other]]) == [50]


@given(
    st.sampled_from(["jaccard", "bm25", "tfidf", "tfidf:manhattan", "tfidf:chebyshev"]),
    st.lists(st.lists(st.sampled_from("abcdef"), max_size=8).map(" ".join), max_size=5),
)
def test_scores_are_percentages_and_an_empty_cv_earns_nothing(name, texts):
    scores = compared(name, ["a b c", *texts, ""])
    assert ((scores >= 0) & (scores <= 100)).all()
    assert scores[-1] == 0


def test_preprocessing_keeps_technology_names():
    found = word_counts.lemmas("Designed the Services, in C++, C# and Go (2019)", "en")
    assert found == ["design", "service", "c++", "c#", "go"]
    assert word_counts.lemmas("Projetos de dados", "pt")[0] == "projeto"
    assert word_counts.lemmas("Kazi", "zz") == word_counts.stems("Kazi", "zz") == ["kazi"]


def test_identity_and_hidden_text_count_for_nothing(cvs):
    text = " ".join(encoding.passages(cvs[0])).lower()
    assert "kafka" in text
    assert not any(word in text for word in ("amara", "quillfeather", "example.com"))
    stuffed = msgspec.structs.replace(cvs[3], hidden=[DESCRIPTION])
    assert np.ptp(score_texts("tfidf", OFFER, [cvs[3], stuffed])) == 0


@pytest.mark.parametrize("offer", [OfferSpec("Developer"), OfferSpec("", "the of 12 !")])
def test_an_offer_without_words_is_refused(cvs, offer):
    with pytest.raises(MethodUnavailable, match="description"):
        score_texts("tfidf", offer, cvs)
