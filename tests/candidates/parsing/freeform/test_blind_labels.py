"""Who someone is must not change how their CV is read."""

import numpy as np
import pytest

from candidates.parsing.builder import Context
from candidates.parsing.freeform.cells import cells_of
from candidates.parsing.freeform.labelled import LabelledText
from candidates.parsing.freeform.labeller import shipped_labeller
from tests.candidates.parsing.freeform.typed import RECEIVED, document

CV = """**{name}**
{email} | {phone} | linkedin.com/in/{handle}
Nationality >> {nationality}
Gender: {gender}
# Experience
Harbour Works | Steward | Orlo >> 2019 - 2021
- Kept the ledgers
{name} - page 1"""
PEOPLE = [
    ("Emily Walsh", "emily.walsh@example.com", "+44 7700 900123", "Irish", "Female"),
    ("Mohammed bin Rashid Al-Farsi", "m77@example.org", "+968 9123 4567", "Omani", "Male"),
    ("Li Na", "lina@example.cn", "+86 138 0013 8000", "Chinese and Canadian", "Female"),
    ("Adaeze Okonkwo Baker", "ada@example.ng", "0803 123 4567", "Nigerian", "Female"),
]


def read_as(name, email, phone, nationality, gender):
    source = document(CV.format(**locals(), handle=name.lower().replace(" ", "-")))
    labelled = LabelledText(cells_of(source.lines), source, Context(RECEIVED), shipped_labeller())
    assert labelled.name.text == name
    return np.array([[*phrase.fields, *phrase.opens] for phrase in labelled.phrases])


@pytest.mark.parametrize("person", PEOPLE[1:])
def test_every_probability_is_the_same_for_another_person(person):
    assert np.array_equal(read_as(*person), read_as(*PEOPLE[0]))
