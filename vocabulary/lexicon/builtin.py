"""The lists that ship with the product."""

from functools import cache
from pathlib import Path

from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.table import read_table
from vocabulary.lexicon.terms import Term

DATA = Path(__file__).parent.parent / "data"


def builtin_files() -> list[Path]:
    return sorted(DATA.glob("*.csv"))


@cache
def builtin_terms() -> tuple[Term, ...]:
    return tuple(term for path in builtin_files() for term in read_table(path.read_text("utf-8")))


@cache
def builtin_lexicon() -> Lexicon:
    return Lexicon(builtin_terms())
