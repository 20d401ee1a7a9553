import pytest
from hypothesis import given
from hypothesis import strategies as st

from offers.drafting.lines import classify
from vocabulary.lexicon.builtin import builtin_lexicon

lexicon = builtin_lexicon()

ADVERT = """**Night Baker**

Crumb & Co is a family-owned business with four shops.

What you'll do
- Mix and shape doughs; run the deck oven
Requirements: two years in a bakery
- Able to lift 25 kg

We offer a staff discount. Send your CV to jobs@crumb.example."""


def kinds(text):
    return [(one.kind, text[one.start : one.end]) for one in classify(text, lexicon)]


def test_each_sentence_has_its_place_and_kind():
    assert kinds(ADVERT) == [
        ("title", "Night Baker"),
        ("ignored", "Crumb & Co is a family-owned business with four shops."),
        ("ignored", "What you'll do"),
        ("duty", "Mix and shape doughs"),
        ("duty", "run the deck oven"),
        ("ignored", "Requirements: "),
        ("requirement", "two years in a bakery"),
        ("condition", "Able to lift 25 kg"),
        ("ignored", "We offer a staff discount."),
        ("ignored", "Send your CV to jobs@crumb.example."),
    ]


def test_a_description_without_headings_is_duties():
    text = "Close the books each month. Prepare VAT returns for three entities."
    assert [kind for kind, _ in kinds(text)] == ["duty", "duty"]


@given(st.lists(st.sampled_from(ADVERT.split()) | st.text(max_size=4) | st.just("\n")))
def test_lines_are_in_order_and_never_overlap(words):
    text = " ".join(words)
    edges = [edge for one in classify(text, lexicon) for edge in (one.start, one.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize(
    ("sentence", "is_duty"),
    [
        ("Pay for this role is in equity.", False),
        ("You will be paid weekly.", False),
        ("La rémunération de ce poste comprend une part variable.", False),
        ("Pay suppliers and reconcile statements.", True),
        ("You will run the weekly payroll.", True),
    ],
)
def test_the_applicants_pay_is_no_duty(sentence, is_duty):
    advert = f"Accountant\nResponsibilities:\nPrepare the monthly accounts.\n{sentence}"
    assert (classify(advert, lexicon)[-1].kind == "duty") is is_duty
