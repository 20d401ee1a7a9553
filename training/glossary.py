"""Builds vocabulary/text/glossary.tsv: Portuguese, French and Spanish working words in English.

The words are aligned over ESCO's parallel labels and descriptions (European Commission, CC BY 4.0).
The model-written glossary_corrections.tsv overrides and extends the result. ESCO's Spanish is not
used: a Spanish word takes the translation of the Portuguese word that it is a respelling of.

Run with RECRUIT_TEST_DATA set to the folder that holds taxonomies/.
"""

import csv
import gzip
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import numpy as np
import simplemma

from vocabulary.text.folding import fold
from vocabulary.text.glossary import GLOSSARY_FILE
from vocabulary.text.stop_words import STOP_WORDS
from vocabulary.text.tokens import words_of

CORRECTIONS = Path(__file__).with_name("glossary_corrections.tsv")
ROUNDS = 8
LEAST_AGREEMENT = 0.3  # the part of a word's occurrences that its translation accounts for
FEWEST_OCCURRENCES = 3  # unless the two words look alike
COGNATE_LIKENESS = 0.6
COGNATE_WEIGHT = 4
SPANISH_SPELLINGS = (
    ("ção$", "ción"), ("são$", "sión"), ("dade$", "dad"), ("agem$", "aje"), ("eiro$", "ero"),
    ("vel$", "ble"), ("mento$", "miento"), ("ário$", "ario"), ("ório$", "orio"), ("ia$", "ía"),
    ("ência$", "encia"), ("ância$", "ancia"), ("ss", "s"), ("ç", "z"), ("lh", "j"), ("nh", "ñ"),
    ("qu(?=[ao])", "cu"), ("ê", "é"), ("â", "á"),
)  # fmt: skip

Pair = tuple[list[str], list[str]]


@cache
def _lemma(word: str, language: str) -> str:
    return simplemma.lemmatize(word, language).lower()


def _content(text: str, language: str) -> list[str]:
    words = (word for word in words_of(text) if word not in STOP_WORDS[language])
    lemmas = (_lemma(word, language) for word in words if len(word) > 2)
    return list(dict.fromkeys(lemma for lemma in lemmas if lemma.isalpha()))


def _concepts(path: Path) -> dict[str, dict[str, str]]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    rows = csv.DictReader(data.decode("utf-8-sig").splitlines(keepends=True))
    lowered = ({column.lower(): cell for column, cell in row.items()} for row in rows)
    return {row.get("concepturi") or row["originuri"]: row for row in lowered}


def _parallel(foreign: Path, english: Path, language: str) -> Iterator[Pair]:
    originals = _concepts(english)
    for uri, row in _concepts(foreign).items():
        for column in ("preferredlabel", "description"):
            texts = row.get(column, ""), originals.get(uri, {}).get(column, "")
            sentences = [re.split(r"(?<=\.)\s+", text) for text in texts]
            are_parallel = len(sentences[0]) == len(sentences[1])
            for ours, theirs in zip(*sentences, strict=True) if are_parallel else [texts]:
                pair = _content(ours, language), _content(theirs, "en")
                if all(pair):
                    yield pair


@cache
def _are_cognates(word: str, english: str) -> bool:
    word = fold(word)
    shares_start = word[:2] == english[:2] or word[1:4] in english[:4]
    return shares_start and SequenceMatcher(None, word, english).ratio() >= COGNATE_LIKENESS


def align(pairs: list[Pair]) -> dict[str, str]:
    """IBM model 1 in both directions at once; a link counts as far as the two agree on it."""
    links: dict[tuple[str, str], int] = {}
    cells, left_tokens, right_tokens = [], [], []
    left_seen = right_seen = 0
    for foreign, english in pairs:
        for row, word in enumerate(foreign, left_seen):
            for column, other in enumerate(english, right_seen):
                cells.append(links.setdefault((word, other), len(links)))
                left_tokens.append(row)
                right_tokens.append(column)
        left_seen, right_seen = left_seen + len(foreign), right_seen + len(english)
    link = np.array(cells)
    tokens = np.array(left_tokens), np.array(right_tokens)
    words = [np.unique(side, return_inverse=True)[1] for side in zip(*links, strict=True)]
    prior = np.array([COGNATE_WEIGHT if _are_cognates(*one) else 1.0 for one in links])
    counts = np.ones(len(links))
    for _ in range(ROUNDS):
        agreed = np.ones(len(link))
        for given, explained in zip(words, reversed(tokens), strict=True):
            chance = (prior * counts / np.bincount(given, counts)[given])[link]
            agreed *= chance / np.bincount(explained, chance)[explained]
        counts = np.bincount(link, np.sqrt(agreed)) + 1e-9

    occurrences = Counter(word for foreign, _ in pairs for word in foreign)
    best: dict[str, tuple[float, str]] = defaultdict(lambda: (0.0, ""))
    for (word, english), count in zip(links, counts, strict=True):
        best[word] = max(best[word], (count, english))
    return {
        word: best[word][1]
        for word, seen in occurrences.most_common()
        if best[word][0] >= LEAST_AGREEMENT * seen
        and (seen >= FEWEST_OCCURRENCES or _are_cognates(word, best[word][1]))
    }


def _in_spanish(portuguese: dict[str, str]) -> dict[str, str]:
    spanish: dict[str, str] = {}
    for word, english in portuguese.items():
        forms = [word]
        for old, new in SPANISH_SPELLINGS:
            forms += [re.sub(old, new, form) for form in forms if re.search(old, form)]
        for form in forms:
            if simplemma.is_known(form, "es") and _lemma(form, "es") == form:
                spanish.setdefault(form, english)
    return spanish


def _unlike_english(words: dict[str, str]) -> dict[str, str]:
    """A word is read without its language, so French "cabinet" must not translate the English."""
    return {
        word: english
        for word, english in words.items()
        if word == english or not simplemma.is_known(word, "en") or not word.isascii()
    }


def _corrections() -> dict[str, dict[str, str]]:
    """An empty translation takes a word out."""
    by_language: dict[str, dict[str, str]] = defaultdict(dict)
    with CORRECTIONS.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            english = row.pop("en")
            for language, words in row.items():
                by_language[language] |= dict.fromkeys(filter(None, words.split(", ")), english)
    return by_language


def _aligned_words(folder: Path) -> dict[str, dict[str, str]]:
    occupations, esco = folder / "esco-1.2.0-occupations_en.csv", folder / "esco"
    french = [
        *_parallel(esco / "occupations_fr.csv.gz", occupations, "fr"),
        *_parallel(esco / "skills_fr.csv.gz", esco / "skills_en.csv.gz", "fr"),
    ]
    portuguese = list(_parallel(esco / "occupations_pt.csv.gz", occupations, "pt"))
    return {"pt": align(portuguese), "fr": align(french)}


def main() -> None:
    corrections = _corrections()
    aligned = _aligned_words(Path(os.environ["RECRUIT_TEST_DATA"]) / "taxonomies")
    glossary = {code: _unlike_english(words) | corrections[code] for code, words in aligned.items()}
    glossary["es"] = _unlike_english(_in_spanish(glossary["pt"])) | corrections["es"]
    lines = [
        f"{language}\t{word}\t{english}\n"
        for language, words in glossary.items()
        for word, english in sorted(words.items())
        if english
    ]
    GLOSSARY_FILE.write_text("".join(lines), "utf-8")
    print(Counter(line[:2] for line in lines))


if __name__ == "__main__":
    main()
