"""Words that nobody marked for translation: in the templates, and on every page."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.contrib.auth.models import Permission
from django.db import models
from django.utils import translation

from audit.models import Event
from candidates.models import Profile
from tests.privacy.routes import admin_addresses, populate, readable_addresses
from tests.world import make_offer
from vocabulary.lexicon.builtin import builtin_files

ROOT = Path(__file__).parents[2]
READ_OUT = ("aria-label", "title", "placeholder", "alt", "data-confirm", "data-label")
LOCALISED_ATTRIBUTE = re.compile(
    r' (?:[xy][12]?|width|height|min|max|step)="-?\d+,\d|type="(?:number|range)"[^>]* value="\d+,\d'
)
SHOWS_ITS_ARGUMENTS = re.compile(
    r"messages\.\w+|(forms\.)?ValidationError|UnreadableFile|Flag|record(_each)?|MethodUnavailable"
)
SAME_IN_ALL = {"Recruit", "Syone", "JSON", "Resume"}
WORD = re.compile(r"[^\W\d_]{2,}")
# Placeholders, names of models, words cut short, addresses, a language's code and tags.
NOT_WORDS = re.compile(r"%\(\w+\)|\{\w+\}|\S+-\S+-\S+|\S+…|\S+://\S+|\bPT\b|<[^>]+>")
OUR_WORDS = (Event, Permission)
NOT_TEXT = re.compile(
    r"\{% blocktranslate.*?endblocktranslate %\}|\{% comment.*?endcomment %\}|\{%.*?%\}|\{\{.*?\}\}"
    r"|\{#.*?#\}",
    re.DOTALL,
)


def shown_texts(html: str) -> Iterator[str]:
    page = BeautifulSoup(html, "html.parser")
    for unread in page.select("script, style, kbd, code, pre, textarea, [translate=no]"):
        unread.decompose()
    yield from page.stripped_strings
    for element in page.find_all():
        yield from (element[name] for name in READ_OUT if element.has_attr(name))


def test_no_template_has_words_outside_a_translation_tag():
    unmarked = [
        (path.name, text)
        for path in (ROOT / "templates").rglob("*.html")
        for text in shown_texts(NOT_TEXT.sub(" ", path.read_text()))
        if set(WORD.findall(text)) - SAME_IN_ALL and not text.startswith("data-")
    ]
    assert not unmarked, unmarked


def test_no_script_or_style_sheet_shows_words_of_its_own():
    shown = re.compile(
        r"""(?:textContent =|ariaLabel =|confirm\(|[^-]content:) ?["`]([^"`]*)["`](?! in )"""
    )
    paths = [*(ROOT / "static" / "js").rglob("*.js"), *(ROOT / "static" / "css").glob("*.css")]
    texts = [text for path in paths for text in shown.findall(path.read_text())]
    unmarked = [text for text in texts if WORD.search(re.sub(r"\$\{.*?\}|\\\w+", "", text))]
    assert not unmarked, unmarked


def test_no_message_flag_or_log_entry_is_a_bare_string():
    packages = ("audit", "candidates", "careers", "offers", "privacy", "reports", "scoring")
    paths = [path for name in (*packages, "vocabulary") for path in (ROOT / name).rglob("*.py")]
    unmarked = [
        f"{path.relative_to(ROOT)}:{argument.lineno}"
        for path in paths
        if "migrations" not in path.parts and path.name != "batch.py"  # the command line's
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call) and SHOWS_ITS_ARGUMENTS.fullmatch(ast.unparse(call.func))
        for argument in [*call.args, *(keyword.value for keyword in call.keywords)]
        if isinstance(argument, ast.Constant | ast.JoinedStr)
        and re.search(r"[A-Za-z]{2} [a-z]{2}", re.sub(r"\{.*?\}", "", ast.unparse(argument)))
    ]
    assert not unmarked, unmarked


def words_of(texts) -> set[str]:
    return {word.lower() for text in texts for word in WORD.findall(NOT_WORDS.sub("", text))}


def typed_words() -> set[str]:
    """Of what people wrote, which stands as they wrote it."""
    texts = [profile.cv.text for profile in Profile.objects.all()]
    for model in apps.get_models():
        if model._meta.app_label not in ("vocabulary", "contenttypes") and model not in OUR_WORDS:
            for field in model._meta.fields:
                if isinstance(field, models.CharField | models.TextField) and not field.choices:
                    texts += map(str, model._base_manager.values_list(field.name, flat=True))
    return words_of(texts)


def english_only(language: str) -> set[str]:
    """The words of the marked sentences that no translation uses."""
    catalogue = translation.trans_real.translation(language)._catalog
    sentences = [(key if isinstance(key, str) else key[0], text) for key, text in catalogue.items()]
    return words_of(key for key, _ in sentences) - words_of(text for _, text in sentences)


@pytest.mark.parametrize("language", ["pt", "fr"])
def test_no_page_has_english_or_a_decimal_comma_for_a_machine(client, admin, language):
    ids = populate(make_offer(), admin)
    client.force_login(admin)
    english, found = english_only(language) - typed_words(), {}
    not_in_lists = english - words_of(
        path.read_text().replace("-", " ") for path in builtin_files()
    )
    for address in [*readable_addresses(ids), *admin_addresses()]:
        answer = client.get(address, headers={"Accept-Language": language})
        if "html" not in answer.get("Content-Type", "") or address.startswith("/api/"):
            continue
        found |= dict.fromkeys(LOCALISED_ATTRIBUTE.findall(answer.text), address)
        suspect = not_in_lists if "/vocabulary/" in address else english
        for text in shown_texts(answer.text):
            if words_of([text]) & suspect:
                found.setdefault(text, address)
    assert not found, found
