"""Fits the three classifiers. Each learns from the last one's answers on adverts that it did not
see, since those are the answers that it will be given."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, compress, groupby
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from offers.drafting.advert_line import Line
from offers.drafting.classifiers import Chances, Classifier, Classifiers, Features
from offers.drafting.headings import Part, Topic
from offers.drafting.line_features import context_features, wording_features
from offers.drafting.lines import told
from offers.drafting.outline import placed_lines
from offers.drafting.phrase_features import phrase_features
from offers.drafting.phrases import Phrase
from offers.drafting.reading import Reading
from offers.drafting.segments import without_markup
from offers.drafting.skills import candidates
from training.drafting.labelled import Labelled
from training.drafting.other_trades import lexicon_without_trades
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.folding import fold
from vocabulary.text.language import advert_language

FOLDS = 5
_FREEDOM = {"wording": 1.5, "context": 0.5, "phrase": 0.4}  # scikit-learn's C
_UNHEADED_WEIGHT = 0.3
_LEAST_ADVERTS = 2  # that have a feature, so that no name or sentence can be recovered


class Example(NamedTuple):
    advert: int
    features: Features
    label: str  # empty where it is not known
    weight: float = 1


@dataclass
class Fitted:
    whole: Classifier
    without: list[Classifier]  # each fold of the adverts

    def unseen(self, example: Example) -> Chances:
        return self.without[example.advert % FOLDS].chances(example.features)


def fit(adverts: list[Labelled]) -> tuple[Classifiers, list[Classifiers]]:
    """The classifiers from all adverts, and those from all but each fold."""
    # An advert's rewordings share its name, and so its fold.
    numbers = {name: at for at, name in enumerate(dict.fromkeys(one.name for one in adverts))}
    bodies = [
        [one for one in placed_lines(without_markup(advert.text), _lexicon(advert)) if one.is_body]
        for advert in adverts
    ]
    worded = [
        list(_worded(numbers[advert.name], advert, body))
        for advert, body in zip(adverts, bodies, strict=True)
    ]
    is_original = [not advert.is_rearranged for advert in adverts]
    wording = _fitted("wording", list(chain(*compress(worded, is_original))))
    placed, unheaded = [], []
    for advert, body, lines in zip(adverts, bodies, worded, strict=True):
        guesses = [wording.unseen(one) for one in lines]
        placed.append(_placed(body, lines, guesses))
        unheaded += _placed(list(_without_headings(body)), lines, guesses) * advert.is_whole
    whole = (lines for lines, advert in zip(placed, adverts, strict=True) if advert.is_whole)
    unheaded = [one._replace(weight=_UNHEADED_WEIGHT) for one in unheaded]
    context = _fitted("context", [*chain(*whole), *unheaded])
    phrases = [
        one
        for advert, body, lines in compress(zip(adverts, bodies, placed, strict=True), is_original)
        for line, example in zip(body, lines, strict=True)
        for one in _phrases(example.advert, advert, told(line, context.unseen(example)))
    ]
    stages = wording, context, _fitted("phrase", phrases)
    folds = [Classifiers(*(one.without[fold] for one in stages)) for fold in range(FOLDS)]
    return Classifiers(*(one.whole for one in stages)), folds


def _lexicon(advert: Labelled) -> Lexicon:
    return builtin_lexicon() if advert.has_listed_trade else lexicon_without_trades()


def _worded(number: int, advert: Labelled, body: list[Line]) -> Iterator[Example]:
    for line in body:
        language = advert_language(line.text, advert.language)
        kind = advert.kind_at(min(line.start + 2, line.end - 1)).replace("title", "ignored")
        features = wording_features(line, language, _lexicon(advert))
        yield Example(number, features, kind, advert.weight)


def _placed(body: list[Line], lines: list[Example], guesses: list[Chances]) -> list[Example]:
    return [
        one._replace(features=context_features(body, guesses, at)) for at, one in enumerate(lines)
    ]


def _without_headings(body: list[Line]) -> Iterator[Line]:
    """As if no heading were known, of which the adverts have too few examples."""
    earlier = Part.INTRODUCTION
    for part, lines in groupby(body, lambda line: line.part):
        lead_in = "" if part is Part.INTRODUCTION else "unknown"
        yield from (replace(one, part=earlier, topic=Topic.ANY, lead_in=lead_in) for one in lines)
        earlier = part


def _phrases(number: int, advert: Labelled, line: Line) -> Iterator[Example]:
    reading = Reading(line, _lexicon(advert), advert.language)
    for phrase, listed in candidates(reading):
        features = phrase_features(phrase, listed, reading)
        yield Example(number, features, _label(phrase, advert, line), advert.weight)


def _label(phrase: Phrase, advert: Labelled, line: Line) -> str:
    def is_among(names: list[str]) -> bool:
        own = _spaced(phrase.text)
        is_part = (own in _spaced(one) and _spaced(one) in _spaced(line.text) for one in names)
        return any(_spaced(one) in own for one in names) or any(is_part)

    kinds = {one["kind"] for one in advert.truth["requirements"] if is_among(one["any"])}
    if kinds:
        # A duty that repeats a requirement says nothing about how requirements are worded.
        is_asked = advert.kind_at(line.end - 1) not in ("duty", "ignored", "")
        return ("licence" if "licence" in kinds else "skill") if is_asked else ""
    return "" if is_among(advert.truth.get("tolerated", [])) else "neither"


def _spaced(text: str) -> str:
    return f" {' '.join(''.join(c if c.isalnum() else ' ' for c in fold(text)).split())} "


def _fitted(name: str, examples: list[Example]) -> Fitted:
    examples = [one for one in examples if one.label]
    seen = Counter(name for _, name in {(one.advert, n) for one in examples for n in one.features})
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform(
        {name: value for name, value in one.features.items() if seen[name] >= _LEAST_ADVERTS}
        for one in examples
    )
    folds = np.array([one.advert % FOLDS for one in examples])
    labels = np.array([one.label for one in examples])
    weights = np.array([one.weight for one in examples])

    def without(fold: int | None) -> Classifier:
        rows = folds != fold
        model = LogisticRegression(C=_FREEDOM[name], fit_intercept=False, tol=1e-3, max_iter=500)
        model.fit(table[rows], labels[rows], weights[rows])
        return Classifier(model.classes_.tolist(), vectoriser.feature_names_, model.coef_.T)

    return Fitted(without(None), [without(fold) for fold in range(FOLDS)])
