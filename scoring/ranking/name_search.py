"""Find people by what they are called."""

import re

from django.db.models import Q

from vocabulary.text.folding import fold

_ALIAS = re.compile(r"applicant ([0-9]{1,18})", re.IGNORECASE)


def named(text: str, candidate: str = "") -> Q:
    """Names that hold every word, case and accents aside, or exactly this e-mail address.

    `candidate` is the lookup path to the person, such as "candidate__".
    """
    if "@" in text:
        return Q(**{f"{candidate}email__iexact": text})
    return Q(*((f"{candidate}search_name__contains", word) for word in fold(text).split()))


def alias_number(text: str) -> int | None:
    """The application that a blind-review label stands for."""
    found = _ALIAS.fullmatch(text)
    return int(found[1]) if found else None
