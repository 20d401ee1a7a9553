import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offers.drafting.advert import draft_offer
from offers.syone import read_offer
from vocabulary.lexicon.builtin import builtin_lexicon

ADVERTS = Path(__file__).parent / "adverts"
lexicon = builtin_lexicon()

# "?" marks a nice-to-have, "@" a level other than 3 (good, or bachelor), and "y" the years.
EXPECTED = {
    "android": "Android Developer 3y; English; Kotlin 3y; MVVM; Retrofit; ?Flutter; Android;"
    " ?Jetpack Compose; ?Firebase; ?Bitrise",
    "bracketed-pt": "Consultor SAP FI/CO 3y; Gestão or Economia or Contabilidade; Inglês; "
    "?Espanhol; SAP FI/CO 3y; ?ABAP; ?S/4HANA; Excel@4; Carta de condução",
    "brazil": "Desenvolvedora Front-end 3y; Ciência da Computação or Sistemas de Informação; "
    "Inglês@2; React 3y; TypeScript@4; HTML@4; CSS@4; Jest; ?Next.js; ?GraphQL",
    "french": "Développeur Full Stack 3y; Informatique@5; Anglais@4; PHP@4; Symfony@4; ?Vue.js",
    "headed-en": "Backend Engineer 5y; Computer Science or Mathematics; English@4; ?German; "
    "Java or Kotlin@4; Spring Boot 2y; PostgreSQL or MySQL; AWS or Azure or "
    "GCP; Docker@2; Kubernetes@2; ?Kafka; ?Terraform; ?Grafana; Backend "
    "development 5y",
    "headed-pt": "Programador .NET 4y; Engenharia Informática; Inglês@4; ?Francês; C#@4; "
    "ASP.NET Core@4; SQL Server; Entity Framework; ?Angular or React; Docker@1; "
    "?Azure DevOps",
    "intern": "Data Analyst; Economics or Management; SQL@1; ?Power BI or Tableau or Qlik",
    "labelled": "Embedded Software Engineer 4y; Electrical Engineering; English; French@1; C "
    "or C++; FreeRTOS; CAN; I2C; ?Rust; ?Yocto",
    "markdown": "DevOps Engineer or SRE 3y; Kubernetes 2y; Helm; AWS; ?Amazon EC2; ?"
    "Amazon S3; Git; Terraform; Python or Go; ?Prometheus or Datadog; ?Jenkins; Zorblax",
    "months": "Registered Nurse 1.5y; Nursing; English@4; ?Polish or Romanian; ICU 1.5y; "
    "?Epic; BLS; ACLS certification",
    "nurse": "Enfermeiro Bloco Operatório 2y; Enfermagem; Português@5; ?Espanhol",
    "prose-en": "Data Scientist 3y; Statistics or Physics@5; English@4; Portuguese@4; Python;"
    " SQL; ?R; ?PyTorch or TensorFlow",
    "unknown-role": "Geotechnical Engineer 8y; Soil Science@5; ?Italian or Spanish; Excel@5; "
    "AutoCAD@5; ?Plaxis",
    "untitled": "Frontend Engineer 6y; ?; React; TypeScript; Next.js or Remix; "
    "WCAG; ?GraphQL; ?Storybook; Building web apps 6y",
    "wrapped": "QA automation engineer 2y; English@4; Cypress or Playwright or Selenium; "
    "Postman; SQL; ?JMeter; ?Appium; Test automation 2y; ISTQB certification",
}


def outline(spec):
    return "; ".join(
        ("" if one.required else "?")
        + one.name
        + (f"@{one.level:d}" if getattr(one, "level", 3) != 3 else "")
        + (f" {one.years:g}y" if getattr(one, "years", None) else "")
        for one in spec.requirements
    )


def asked(kind, requirements):
    return {
        (*lexicon.alternatives(kind, one.name), one.required, getattr(one, "years", None))
        for one in requirements
    }


@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \n\n"])
@pytest.mark.parametrize("name", EXPECTED)
def test_adverts_in_many_styles(name, line_end):
    text = (ADVERTS / f"{name}.txt").read_text("utf-8").replace("\n", line_end)
    assert outline(draft_offer(text, lexicon)) == EXPECTED[name]


def test_the_thesis_advert_gives_the_thesis_offer(outside_data):
    offer = read_offer((outside_data / "thesis" / "offer.json").read_bytes())
    draft = draft_offer((outside_data / "thesis" / "offer.txt").read_text("utf-8"), lexicon)
    assert asked("role", draft.roles) == asked("role", offer.roles)
    assert (draft.education, draft.languages) == (offer.education, offer.languages)
    assert len(offer.technologies) == 13
    assert asked("technology", offer.technologies) <= asked("technology", draft.technologies)


def test_the_sample_descriptions_give_their_offers(sample):
    paths = sorted((sample / "offers").glob("*.json"))
    assert paths
    for path in paths:
        offer = read_offer(path.read_bytes())
        draft = draft_offer(json.loads(path.read_bytes())["description"], lexicon)
        assert asked("role", draft.roles) == asked("role", offer.roles)
        assert asked("language", draft.languages) == asked("language", offer.languages)
        assert asked("technology", draft.technologies) == asked("technology", offer.technologies)


LINES = [line for path in sorted(ADVERTS.iterdir()) for line in path.read_text("utf-8").split("\n")]


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=8)), st.sampled_from(["\n", " ", "("]))
def test_any_text_gives_a_draft_of_named_requirements(lines, joint):
    draft = draft_offer(joint.join(lines), lexicon)
    assert all(one.name for one in (*draft.roles, *draft.languages, *draft.technologies))
