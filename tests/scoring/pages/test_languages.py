import csv
import io

import pytest
from django.utils import translation

from audit.models import Event
from localisation.models import LanguageChoice
from localisation.stored import translated
from privacy.score_account import score_account
from scoring.models import Decision
from tests.scoring.pages.conftest import decide, names, url
from tests.world import bearer


@pytest.fixture
def speak(recruiter):
    return lambda language: LanguageChoice(recruiter.pk, language).save()


@pytest.mark.parametrize("method", ["evidence", "thesis"])
def test_the_language_changes_the_words_of_an_explanation_and_no_figure(
    client, offer, applicants, speak, method
):
    offer.method = method
    offer.save()
    lines = {}
    for language in ("en", "pt", "fr"):
        speak(language)
        pages = [client.get(url("explanation", one)) for one in applicants]
        lines[language] = [one for page in pages for one in page.context["shown"].explanation.lines]
    for own in zip(*lines.values(), strict=True):
        assert len({(one.points, one.status, str(one.quotes)) for one in own}) == 1
        assert len({one.sentence for one in own}) == 3


def test_a_decision_is_read_in_any_language_whoever_made_it(client, applicants, speak):
    one = applicants[0]
    speak("fr")
    told = decide(client, [one], "decline", reason="Expérience insuffisante")
    assert "Refusée à l’étape Nouvelle" in told.text
    assert one.decline_reason == "Not enough experience"
    assert Event.objects.filter(detail="Declined at New").exists()
    grounds = url("grounds", one, Decision.objects.get())
    assert "dans ce métier" in client.get(grounds).text
    speak("pt")
    assert "nesta função" in client.get(grounds).text
    page = client.get(url("application", one)).text
    assert "Recusada na fase Nova</strong>: Experiência insuficiente" in page
    with translation.override("pt"):
        assert translated("Undone: Declined at New") == "Anulado: Recusada na fase Nova"
    Decision.objects.update(translations=None)  # as release 0.1.0 stored it
    assert "in this role" in client.get(grounds).text


def test_a_spreadsheet_has_translated_words_and_plain_numbers(client, offer, applicants, speak):
    def export():
        text = client.get(url("export", offer, "csv")).content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    english = export()
    speak("pt")
    assert [(row["Pontuação (%)"], row["Fase"]) for row in export()] == [
        (row["Score (%)"], "Nova") for row in english
    ]
    assert client.get(url("export", offer, "xlsx")).status_code == 200


def test_a_search_is_typed_in_the_readers_words(client, offer, applicants, speak):
    def found(query):
        return names(client.get(offer.get_absolute_url(), {"q": query}))

    speak("fr")
    assert found("kafka ou gardener") == ["Inês Zambujal", "Duarte Vilarinho"]
    assert found("java ET postgresql") == ["Inês Zambujal"]
    assert found("java sauf kafka") == ["Bruno Quaresma"]
    offer.blind = True
    offer.save()
    assert found(label := f"Candidat {applicants[1].pk}") == [label]


def test_the_account_of_a_score_is_in_the_readers_language(applicants):
    with translation.override("pt"):
        account = score_account(applicants[0])
    assert "Como foi pontuado o seu CV para «Java Developer»" in account
    assert "- Java (obrigatório): cumprido, " in account


def test_the_api_stays_english(client, recruiter, applicants, speak):
    speak("fr")
    headers = bearer(recruiter) | {"Accept-Language": "pt"}
    assert (
        "in this role" in client.get(f"/api/applications/{applicants[0].pk}", headers=headers).text
    )
