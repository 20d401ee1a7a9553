"""Adverts as job boards show them, each under a line with its model-labelled answer."""

import re
from pathlib import Path

from offers.drafting.advert import draft_offer
from vocabulary.lexicon.builtin import builtin_lexicon

ADVERTS = Path(__file__).parents[2] / "fixtures" / "job-board-adverts.txt"
lexicon = builtin_lexicon()


def skill(name):
    is_language = lexicon.lookup("language", name)
    return frozenset(lexicon.alternatives("language" if is_language else "technology", name))


def role(name):
    return "role", *lexicon.alternatives("role", name)


def labelled(answer):
    """Each requirement, and whether it is a must-have."""
    fields = dict(field.split("=") for field in answer.split("; "))
    wanted = {
        skill(n): kind == "must" for kind in ("must", "nice") for n in fields[kind].split("|")
    }
    wanted[role(fields["role"].split(":")[0])] = True
    if "degree" in fields:
        wanted["degree", fields["degree"]] = True
    return wanted


def drafted(text):
    spec = draft_offer(text, lexicon)
    found = {skill(one.name): one.required for one in (*spec.technologies, *spec.languages)}
    found |= {role(one.name): one.required for one in spec.roles}
    return found | {("degree", one.level.name.lower()): one.required for one in spec.education}


def test_precision_recall_and_must_haves():
    parts = re.split(r"^=== (.+)\n", ADVERTS.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    pairs = list(zip(map(labelled, parts[::2]), map(drafted, parts[1::2]), strict=True))
    both = [want[key] == got[key] for want, got in pairs for key in want.keys() & got.keys()]
    assert len(both) / sum(len(got) for _, got in pairs) >= 0.96
    assert len(both) / sum(len(want) for want, _ in pairs) >= 0.99
    assert sum(both) / len(both) >= 0.98


def test_an_unforeseen_heading_is_told_by_its_list():
    spec = draft_offer(
        "Tester\nThe human we picture:\n- 2 years of experience\n- Cypress\n"
        "You would delight us with:\n- JMeter\n"
        "Sweeteners:\n- Private insurance\n- A Linux workstation",
        lexicon,
    )
    found = [(one.name, one.required) for one in spec.technologies]
    assert found == [("Cypress", True), ("JMeter", False)]


def test_a_licence_is_drafted_from_a_line_that_stands_over_a_list():
    advert = "Courier\nQualified applicants must have a valid driver's license{}\n- Excel\n- SAP"
    assert [one.name for one in draft_offer(advert.format("."), lexicon).licences] == [
        "Driver's license"
    ]
    assert len(draft_offer(advert.format(":"), lexicon).technologies) == 2
