import json

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from django.utils import translation

from localisation import stored
from localisation.sentences import number, storable, storable_plural

PAGES = ("%(count)s page was left out.", "%(count)s pages were left out.")
FRENCH = {
    PAGES: ("%(count)s page omise.", "%(count)s pages omises."),
    "Job %(number)d has no dates.": "Le poste %(number)d est sans dates.",
    "“%(words)s” is 5%% sure. Check it.": "« %(words)s » : sûr à 5 %%. Vérifiez.",
    "Its attachment failed: %(phrase)s": "Pièce jointe : %(phrase)s",
}


@pytest.fixture(autouse=True)
def french(tmp_path, settings):
    catalogue = Catalog("fr", fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for english, string in FRENCH.items():
        catalogue.add(english, string)
    (folder := tmp_path / "fr" / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "django.mo").open("wb") as file:
        write_mo(file, catalogue)
    forms = [one if isinstance(one, tuple) else [one] for one in FRENCH]
    (tmp_path / "storable.json").write_text(json.dumps(forms))
    settings.LOCALE_PATHS = [tmp_path]
    stored._wordings.cache_clear()
    with translation.override("fr"):
        yield
    stored._wordings.cache_clear()


def test_what_is_stored_is_english_whoever_asks():
    assert storable_plural(*PAGES, 1200) == "1,200 pages were left out."
    assert storable("Job %(number)d has no dates.", number=2) == "Job 2 has no dates."
    assert number(1234.5, ",.1f") == "1\xa0234,5"


@pytest.mark.parametrize(
    ("english", "shown"),
    [
        ("1 page was left out.", "1 page omise."),
        ("0 pages were left out.", "0 page omise."),
        ("1,200 pages were left out.", "1\xa0200 pages omises."),
        ("“100%s. Or\nso” is 5% sure. Check it.", "« 100%s. Or\nso » : sûr à 5 %. Vérifiez."),
        ("Its attachment failed: Job 3 has no dates.", "Pièce jointe : Le poste 3 est sans dates."),
        ("Job 3 has no dates. An older sentence.", "Le poste 3 est sans dates. An older sentence."),
        ("Job three has no dates.", "Job three has no dates."),
    ],
)
def test_a_stored_sentence_is_read_in_the_readers_language(english, shown):
    assert stored.translated(english) == shown
