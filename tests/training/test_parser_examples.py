"""The examples that the parser's model learns from."""

import pytest

from candidates.parsing.freeform.labeller import shipped_labeller
from candidates.parsing.freeform.labels import Field, Opens
from training.generator.compose import invent
from training.parser.alignment import Alignment
from training.parser.examples import invented_examples
from training.parser.typed import document
from training.parser.written import careers


@pytest.mark.parametrize("seed", range(20))
def test_an_invented_cv_is_repeatable_and_labelled_throughout(seed):
    page = invent(seed)
    assert page.document == invent(seed).document
    example, *_ = invented_examples(page, shipped_labeller().numbers)
    assert len(example.tokens) == len(example.fields) == len(example.opens)
    assert len(example.cells) == len(example.sections) == len(page.cells)


def test_labels_find_a_wrapped_title_and_a_shared_employer():
    source = document(
        "# Experience\n**Orlo**\nHead of\nBuying >> 2019 - 2021\nClerk >> 2016 - 2019"
        "\n- Filed for Orlo"
    )
    jobs = [("Head of Buying", "2019", "2021"), ("Clerk", "2016", "2019")]
    truth = {
        "name": None,
        "education": [],
        "experience": [{"title": t, "company": "Orlo", "start": s, "end": e} for t, s, e in jobs],
    }
    found = Alignment(source, truth, shipped_labeller().numbers)
    titles = [
        word
        for word, field in zip(found.words, found.fields, strict=True)
        if field == 1 << Field.ROLE
    ]
    assert titles == ["head", "of", "buying", "clerk"]
    assert found.opens[found.words.index("clerk")] == 1 << Opens.SHARING_ENTRY


def test_the_labels_of_a_written_career_are_taken_out_and_stand_in_its_text():
    for name, markup, truth in careers():
        assert not set(markup.replace(" >> ", "")) & set("~^[]{}<>"), name
        text = markup.replace("*", "").replace("__", "")
        assert truth["experience"], name
        for job in truth["experience"]:
            assert (job["title"] or job["company"]) in text, name
