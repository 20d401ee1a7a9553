"""The names of the text methods. Light to import: the libraries load when a method runs.

A method is a vectoriser and any options, in any order: `tfidf`, `minilm:manhattan:raw:sections`.
"""

import importlib.util
import os
import re
from pathlib import PurePath
from typing import Literal

from msgspec import Struct, structs

from localisation.sentences import gettext, gettext_noop, storable
from offers.spec import OfferSpec

ENCODING_VERSION = "2"  # raise it when a change in this package outdates cached vectors or scores


class MethodUnavailable(Exception):
    """The method cannot run here or on this offer; the message says why."""


class Vectoriser(Struct, frozen=True):
    label: str
    runs_on: Literal["words", "onnx", "sentence-transformers"] = "words"
    model: str = ""  # a name on the Hugging Face hub, or a folder
    revision: str | None = None  # pinned, so that scores do not move with the hub
    takes_measure: bool = True
    library: str = ""  # one that not every installation has


def _semantic(name: str, revision: str | None, owner: str = "sentence-transformers/") -> Vectoriser:
    label, library = PurePath(name).name, "sentence_transformers"
    return Vectoriser(label, "sentence-transformers", owner + name, revision, library=library)


def _named_by_admin() -> dict[str, Vectoriser]:
    names = (name.strip() for name in os.environ.get("RECRUIT_TEXT_MODELS", "").split(","))
    return {
        "model-" + re.sub(r"[^\w.]+", "-", PurePath(name).name.lower()): _semantic(name, None, "")
        for name in names
        if name
    }


VECTORISERS = {
    "jaccard": Vectoriser("Jaccard", takes_measure=False),
    "tfidf": Vectoriser("TF-IDF"),
    "bm25": Vectoriser("BM25", takes_measure=False),
    "doc2vec": Vectoriser("Doc2Vec", library="gensim"),
    "minilm": Vectoriser(
        "all-MiniLM-L6-v2",
        "onnx",
        "Xenova/all-MiniLM-L6-v2",
        "751bff37182d3f1213fa05d7196b954e230abad9",
        library="onnxruntime",
    ),
    "mpnet": _semantic("all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130"),
    "bert": _semantic("bert-base-nli-mean-tokens", "160a52b38a51ae87295ec3eabcf11755e5d27a8d"),
    "multilingual": _semantic(
        "paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
    "use": _semantic(
        "distiluse-base-multilingual-cased-v2", "bfe45d0732ca50787611c0fe107ba278c7f3f889"
    ),
    **_named_by_admin(),
}
TEXT_METHODS = {name: vectoriser.label for name, vectoriser in VECTORISERS.items()}
MEASURES = {
    "cosine": gettext_noop("Cosine"),
    "euclidean": gettext_noop("Euclidean"),
    "manhattan": gettext_noop("Manhattan"),
    "chebyshev": gettext_noop("Chebyshev"),
}
PREPARATIONS = {"preprocessed": gettext_noop("Preprocessed text"), "raw": gettext_noop("Raw text")}
SCOPES = {"whole": gettext_noop("Whole document"), "sections": gettext_noop("Mean over sections")}
OPTIONS = {"measure": MEASURES, "preparation": PREPARATIONS, "scope": SCOPES}


class TextMethod(Struct, frozen=True):
    vectoriser: str
    measure: str
    preparation: str
    scope: str

    @property
    def name(self) -> str:
        """The one spelling of this method, without the options that are its defaults."""
        return ":".join([self.vectoriser, *self._chosen().values()])

    @property
    def label(self) -> str:
        chosen = [gettext(OPTIONS[option][value]) for option, value in self._chosen().items()]
        return ", ".join([TEXT_METHODS[self.vectoriser], *chosen])

    def _chosen(self) -> dict[str, str]:
        default = _default(self.vectoriser)
        return {o: getattr(self, o) for o in OPTIONS if getattr(self, o) != getattr(default, o)}


def _default(vectoriser: str) -> TextMethod:
    # Sentence models were trained on running text; word counts gain from lemmas.
    counts_words = VECTORISERS[vectoriser].runs_on == "words"
    return TextMethod(vectoriser, "cosine", "preprocessed" if counts_words else "raw", "whole")


def is_text_method(name: str) -> bool:
    return any(part in VECTORISERS for part in _parts(name))


def parse_method(name: str) -> TextMethod:
    """Raises ValueError, with a message for the user."""
    tables = {"vectoriser": TEXT_METHODS, **OPTIONS}
    chosen: dict[str, str] = {}
    for part in _parts(name):
        option = next((option for option, table in tables.items() if part in table), None)
        if option is None:
            known = ", ".join(value for table in tables.values() for value in table)
            raise ValueError(f"“{part}” is not a text method or an option of one. Known: {known}.")
        if chosen.setdefault(option, part) != part:
            raise ValueError(f"Choose one {option}: {chosen[option]} or {part}.")
    if "vectoriser" not in chosen:
        raise ValueError(f"Name a text method: {', '.join(TEXT_METHODS)}.")
    method = structs.replace(_default(chosen["vectoriser"]), **chosen)
    vectoriser = VECTORISERS[method.vectoriser]
    if not vectoriser.takes_measure and method.measure != "cosine":
        raise ValueError(f"{vectoriser.label} is a measure itself, and takes no other.")
    return method


def _parts(name: str) -> list[str]:
    return [part.strip() for part in name.lower().split(":") if part.strip()]


def is_installed(vectoriser: str) -> bool:
    library = VECTORISERS[vectoriser].library
    return not library or importlib.util.find_spec(library) is not None


def check_installed(vectoriser: str) -> None:
    if is_installed(vectoriser):
        return
    method = TEXT_METHODS[vectoriser]
    advice = {
        "sentence_transformers": storable(
            "%(method)s needs the “semantic” extra. Install it with: python3 run.py --semantic",
            method=method,
        ),
        "gensim": storable(
            "%(method)s needs gensim, which is built only for Python 3.11 to 3.13. "
            "Delete .venv and start Recruit with one of those, such as: python3.13 run.py",
            method=method,
        ),
        "onnxruntime": storable(
            "%(method)s needs onnxruntime, which on this Mac is built only for Python 3.11 to 3.13."
            " Delete .venv and start Recruit with one of those, such as: python3.13 run.py",
            method=method,
        ),
    }
    raise MethodUnavailable(advice[VECTORISERS[vectoriser].library])


def offer_text(offer: OfferSpec) -> str:
    if not offer.description.strip():
        raise MethodUnavailable(
            storable("Text methods need a description, and this offer has none.")
        )
    return f"{offer.title}\n{offer.description}".strip()
