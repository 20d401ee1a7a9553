"""Walking the pieces of wording in a CV."""

from collections.abc import Iterator

from candidates.parsing.document import Part, Value
from vocabulary.text.dates.values import Dates


def wordings(part: object) -> Iterator[Value | Dates]:
    """Every value and date in a CV, or in any part of one."""
    if isinstance(part, Value | Dates):
        yield part
    elif isinstance(part, list):
        for item in part:
            yield from wordings(item)
    elif isinstance(part, Part):
        for name in part.__struct_fields__:
            if isinstance(inner := getattr(part, name), Part | list):
                yield from wordings(inner)
